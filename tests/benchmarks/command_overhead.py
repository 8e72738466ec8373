"""All that `charrec train --data mnist` does outside its loop, beside a bare import of torch."""

import os
import subprocess
import sys
import tempfile
import time

import numpy as np

from tests.commands import charrec, records


def import_torch():
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", "import torch"], check=True)
    return time.perf_counter() - start


def overhead():
    start = time.perf_counter()
    loop = records("train", "--data", "mnist")[-1]["train_seconds"]
    return time.perf_counter() - start - loop


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["CHARREC_HOME"] = home
        charrec("data", "get", "mnist")
        turns = np.array([(import_torch(), overhead()) for _ in range(7)])
    theirs, ours = np.median(turns, axis=0)
    print(f"import torch {theirs:.2f} s; outside the loop {ours:.2f} s, ratio {ours / theirs:.2f}")
    print(f"The first run after the download: ratio {turns[0, 1] / theirs:.2f}")
