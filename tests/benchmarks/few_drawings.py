"""Teaching new classes from five drawings each, and adapting to one writer, through the CLI."""

import os
import tempfile
import time
from pathlib import Path

import numpy as np

from tests.commands import charrec, records
from training.datasets.exporting import export_set
from training.datasets.library import open_set
from training.datasets.samples import Sample, SetInfo
from training.datasets.storage.packing import collect
from training.jobs import finish

POSES = {
    "left": [[0, -1], [1, 0]],
    "right": [[0, 1], [-1, 0]],
    "mirrored": [[-1, 0], [0, 1]],
    "flipped": [[1, 0], [0, -1]],
    "transposed": [[0, 1], [1, 0]],
    "across": [[0, -1], [-1, 0]],
    "turned": [[-1, 0], [0, -1]],
}
UNSEEN = {
    "2": "left transposed mirrored",
    "3": "left right mirrored",
    "4": "left right mirrored flipped transposed",
    "5": "turned flipped",
    "6": "left right mirrored transposed across",
    "7": "left right mirrored flipped transposed across",
    "8": "left",
    "9": "mirrored",
}


def five_writers_against_the_rest(samples, rows, rng):
    writers = samples.index["writer"][rows]
    five = rng.permutation(np.unique(writers))[:5]
    yield from ((rng.choice(rows[writers == writer]), "train") for writer in five)
    yield from ((row, "test") for row in rng.permutation(rows[~np.isin(writers, five)])[:80])


def posed_digits(rng):
    pen = finish(open_set("pendigits"))
    for digit, poses in UNSEEN.items():
        for pose in poses.split():
            for row, split in five_writers_against_the_rest(pen, pen.rows("test", digit), rng):
                yield Sample(
                    [stroke @ POSES[pose] for stroke in pen.glyph(row)], digit + pose, split
                )


def transposed_letters(rng):
    """Drawn on a screen. The set names no writers, so these may overlap."""
    letters = finish(open_set(f"{os.environ['CHARREC_MIRROR']}/strangers/canvas-letters.zip"))
    for place, label in enumerate(letters.info.labels[:26]):
        for turn, row in enumerate(rng.permutation(letters.rows(label=label))):
            yield Sample(letters.glyph(row).T, f"new{place}", "train" if turn < 5 else "test")


def slanted_writer(writer, degrees):
    """A writer whom the model has not seen, made hard to read. Three of each digit are taught."""
    pen, angle = finish(open_set("pendigits")), np.radians(degrees)
    habit = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]]) * (1.3, 1)
    writer = np.unique(pen.index["writer"][pen.rows("test")])[writer]
    for digit in pen.info.labels:
        rows = pen.rows("test", digit)
        for turn, row in enumerate(rows[pen.index["writer"][rows] == writer]):
            strokes = [stroke @ habit for stroke in pen.glyph(row)]
            yield Sample(strokes, digit, "train" if turn < 3 else "test")


def trained(samples, path, *options):
    finish(export_set(finish(collect(SetInfo(name="few"), samples)), path))
    start = time.perf_counter()
    end = records("train", "--data", path, *options)[-1]
    return end, time.perf_counter() - start


def accuracy(model, data, alphabet):
    return records("evaluate", "--model", model, "--data", data, "--alphabet", alphabet)[0][
        "accuracy"
    ]


def teach(folder):
    for make, suffix in ((posed_digits, ".jsonl"), (transposed_letters, "")):
        for seed in range(2):
            path = folder / f"{make.__name__}{seed}{suffix}"
            end, seconds = trained(make(np.random.default_rng(seed)), path)
            print(f"{make.__name__}: {end['test_accuracy']:.2%} in {seconds:.1f} s", flush=True)


def adapt(folder):
    """It trains in an empty home, as on a first start, with no catalogue set to rehearse."""
    others = {"pendigits": "digits", "mnist": "digits", "ahcd": "arabic"}
    before = {name: accuracy("shipped", name, alphabet) for name, alphabet in others.items()}
    for writer, degrees in ((5, 40), (6, -40)):
        path, model = folder / f"writer{writer}.jsonl", folder / "mine.onnx"
        finish(
            export_set(finish(collect(SetInfo(name="few"), slanted_writer(writer, degrees))), path)
        )
        start, empty = time.perf_counter(), os.environ | {"CHARREC_HOME": str(folder / "empty")}
        charrec("train", "--data", path, "--recipe", "adapt", "--out", model, env=empty)
        seconds = time.perf_counter() - start
        wrong = " to ".join(
            f"{1 - accuracy(each, path, 'digits'):.1%}" for each in ("shipped", model)
        )
        cost = {
            name: f"{100 * (accuracy(model, name, others[name]) - before[name]):+.2f}"
            for name in others
        }
        print(
            f"Adapted in {seconds:.1f} s: mistakes from {wrong}; points for others {cost}",
            flush=True,
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        teach(Path(folder))
        adapt(Path(folder))
