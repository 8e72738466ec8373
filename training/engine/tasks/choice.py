"""Which task trains a plan."""

from training.engine.devices import Device
from training.engine.tasks.adaptation import Adaptation
from training.engine.tasks.classification import Classification
from training.engine.tasks.task import Task
from training.runs.setup import Setup


def task_for(setup: Setup, device: Device) -> Task:
    return (Adaptation if setup.plan.keep_labels else Classification)(setup, device)
