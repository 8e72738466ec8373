"""Which task trains a plan."""

from training.engine.devices import Device
from training.engine.tasks.adaptation import Adaptation
from training.engine.tasks.classification import Classification
from training.engine.tasks.few_shot import FewShot
from training.engine.tasks.task import Task
from training.runs.setup import Setup


def task_for(setup: Setup, device: Device) -> Task:
    if setup.plan.keep_labels:
        return Adaptation(setup, device)
    return (FewShot if setup.plan.head == "distance" else Classification)(setup, device)
