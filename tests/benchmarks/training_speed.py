"""`quick` beside its baselines, turn about, over several seeds."""

import argparse

import numpy as np
import torch

from tests.benchmarks import baselines
from training.datasets.library import open_set
from training.engine.devices import choose_device
from training.engine.runner import carry_out
from training.jobs import finish
from training.runs.control import Control
from training.runs.recipe import load_recipe, with_changes
from training.runs.run import create_run, delete_run

BASELINES = {"mnist": baselines.yardstick, "ahcd": baselines.arabic_cnn}


def ours(data, recipe, seed, device):
    run = create_run([data], with_changes(recipe, seed=seed), device=device)
    end = carry_out(run, Control(), lambda _: None)
    delete_run(run)
    return end.train_seconds, end.test_accuracy


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", default="cpu")
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--data", nargs="+", default=list(BASELINES), choices=BASELINES)
    parser.add_argument("--precision", choices=["auto", "float32"])
    options = parser.parse_args()
    quick = with_changes(load_recipe("quick"), precision=options.precision)
    device = choose_device(options.device)
    print(f"{device.name}, torch {torch.__version__}")
    for data in options.data:
        samples, baseline = finish(open_set(data)), BASELINES[data]
        # A turn that is not timed loads the kernels for both.
        baselines.yardstick(finish(open_set("mnist")), 0, device.kind)
        ours("starter-digits", quick, 0, device.kind)
        turns = [
            (*baseline(samples, seed, device.kind), *ours(data, quick, seed, device.kind))
            for seed in range(options.seeds)
        ]
        their_time, their_score, our_time, our_score = np.mean(turns, axis=0)
        print(f"{data}: {baseline.__name__} {their_time:.3f} s, {their_score:.2%}")
        print(f"{data}: quick {our_time:.3f} s, {our_score:.2%}")
        print(f"{data}: time ratio {our_time / their_time:.2f}")


if __name__ == "__main__":
    main()
