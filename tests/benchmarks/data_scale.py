"""Importing and browsing sets of up to 600,000 samples. Needs CHARREC_MIRROR to be a folder."""

import contextlib
import os
import shutil
import struct
import subprocess
import sys
import tempfile
import time
import zipfile
from multiprocessing import get_context
from pathlib import Path

import numpy as np
import pandas as pd
from PIL import Image

from charrec_gui.ui.widgets.sample_grid import SampleGrid
from charrec_gui.ui.widgets.table import Table
from tests.benchmarks.measuring import (
    finish_work,
    longest_stall,
    megabytes,
    milliseconds,
    new_window,
)
from tests.commands import CHARREC
from tests.drawings import SEVEN, on_paper
from training.datasets import importing
from training.datasets.library import open_set
from training.datasets.readers.description import Choices
from training.datasets.storage.store import sets_folder
from training.jobs import finish


def seconds(action):
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def imported(path, name):
    finish(importing.keep(finish(importing.read_source(path, Choices())).samples, name))


def ahcd_against_pandas():
    (path,) = Path(os.environ["CHARREC_MIRROR"], "ahcd").glob("*CSV.zip")

    def read():
        with zipfile.ZipFile(path) as archive:
            for name in archive.namelist():
                pd.read_csv(archive.open(name), header=None)

    turns = [(seconds(read), seconds(lambda n=n: imported(path, f"ahcd-{n}"))) for n in range(7)]
    theirs, ours = np.median(turns, axis=0)
    print(f"AHCD: pandas {theirs:.2f} s, import {ours:.2f} s, ratio {ours / theirs:.2f}")


def import_photos(folder, count=30):
    """Pictures of 12 megapixels, with the noise of a phone's camera."""
    paper = np.asarray(on_paper(SEVEN).convert("RGB").resize((4032, 3024))) * 0.8
    noisy = (paper + np.random.default_rng(0).normal(20, 4, paper.shape)).clip(0, 255)
    (folder / "7").mkdir(parents=True)
    Image.fromarray(noisy.astype(np.uint8)).save(first := folder / "7/0.jpg", quality=90)
    for number in range(1, count):
        shutil.copyfile(first, first.with_stem(str(number)))
    took = seconds(lambda: imported(folder, "photos"))
    stored = sum(file.stat().st_size for file in (sets_folder() / "photos").iterdir())
    print(
        f"{count} photos: {took:.1f} s, {stored / count / first.stat().st_size:.2f} of their size"
    )
    samples = finish(open_set("photos"))
    print(
        "A photo's thumbnail:",
        milliseconds(lambda n=n: samples.thumbnail(n, 56) for n in range(count)),
    )


def import_copies_of_mnist(folder, copies):
    mnist = finish(open_set("mnist"))
    rows, count = mnist.rows("train"), 60_000 * copies
    parts = {
        "images-idx3": (
            struct.pack(">4I", 0x803, count, 28, 28),
            mnist.content.read(0, 60_000 * 784),
        ),
        "labels-idx1": (
            struct.pack(">2I", 0x801, count),
            bytes(mnist.index["label"][rows].tolist()),
        ),
    }
    for name, (header, body) in parts.items():
        with (folder / f"train-{name}-ubyte").open("wb") as file:
            file.writelines([header, *[body] * copies])
    command = [*CHARREC, "data", "import", folder / "train-images-idx3-ubyte", "--name", str(count)]
    start, peak = time.perf_counter(), 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as program:
        while program.poll() is None:
            with contextlib.suppress(IndexError):  # It has just ended.
                peak = megabytes("VmHWM", program.pid)
            time.sleep(0.02)
    print(f"Import of {count:,}: {time.perf_counter() - start:.1f} s, {peak} MB")


def browse(name, with_model):
    window = new_window()
    window.show_page("data")
    finish_work(window)
    state, grid = window.page("data").state, window.page("data").findChild(SampleGrid)
    with longest_stall("Opening"):
        window.page("data").selection.choose(name)
        finish_work(window)
    bar, classes = grid.verticalScrollBar(), window.page("data").findChild(Table)
    jumps = np.linspace(0, bar.maximum(), 1000).astype(int).tolist()
    print("A fresh screen:", milliseconds(lambda at=at: bar.setValue(at) for at in jumps))
    print(
        "A class filter:",
        milliseconds(lambda n=n: classes.select_records([n % 11]) for n in range(45)),
    )
    with longest_stall("Excluding a whole class"):
        classes.select_records([2])
        grid.selectAll()
        state.exclude()
    classes.select_records([0])
    if with_model:
        for title, action in {
            "The model's answers, and the map": lambda: state.show_map(True),
            "Sorting by confidence": lambda: state.refine(order="least-sure"),
            "Similar samples": lambda: state.refine(like=state.samples.glyph(0)),
        }.items():
            with longest_stall(title):
                action()
                finish_work(window)
    print(f"The window's peak memory: {megabytes('VmHWM')} MB")
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["CHARREC_HOME"] = home
        ahcd_against_pandas()
        import_photos(Path(home, "photos"))
        for copies in (1, 10):
            import_copies_of_mnist(Path(home), copies)
        # In a fresh process, whose memory is the window's alone.
        window = get_context("spawn").Process(target=browse, args=("600000", "--model" in sys.argv))
        window.start()
        window.join()
