"""Teaching new classes from five drawings each, and adapting to one writer, through the CLI."""

import os
import tempfile
import time
from pathlib import Path

import numpy as np

from charrec_gui.recognition import Recognizer
from charrec_gui.recognition.few_shot import FewShotLearner
from tests.benchmarks.baselines import yardstick
from tests.commands import charrec, records
from tests.shapes import SHAPES, drawn_shape
from training.datasets.exporting import export_set
from training.datasets.library import open_set
from training.datasets.samples import Sample, SetInfo
from training.datasets.storage.packing import collect
from training.datasets.synthetic.scribbles import scribble
from training.folders import RESOURCES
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


def shapes(names, rng):
    for turn in range(45):
        for name in names:
            yield Sample(drawn_shape(name, rng), name, "train" if turn < 5 else "test")


def trained(samples, folder, precision="auto"):
    """The model, and the seconds of the whole command. It is given the training samples only."""
    folder = Path(tempfile.mkdtemp(dir=folder))
    is_drawn = isinstance(samples[0].glyph, list)
    data, recipe, model = (
        folder / ("few" + ".jsonl" * is_drawn),
        folder / "r.toml",
        folder / "m.onnx",
    )
    training = [sample for sample in samples if sample.split == "train"]
    finish(export_set(finish(collect(SetInfo(name="few"), training)), data))
    quick = (RESOURCES / "recipes/quick.toml").read_text(encoding="utf-8")
    recipe.write_text(f'precision = "{precision}"\n{quick}', encoding="utf-8")
    start = time.perf_counter()
    charrec("train", "--data", data, "--recipe", recipe, "--out", model)
    return Recognizer(model), time.perf_counter() - start


def previewed(samples):
    training = [sample for sample in samples if sample.split == "train"]
    classes = {}
    for number, sample in enumerate(training):
        classes.setdefault(sample.label, []).append(number)
    return finish(FewShotLearner(lambda ids: {n: training[n].glyph for n in ids}).update(classes))


def scores(read, samples, unlike):
    tests = [sample for sample in samples if sample.split == "test"]
    answers = [read(sample.glyph) for sample in tests]
    right = np.mean([a.label == sample.label for a, sample in zip(answers, tests, strict=True)])
    text = f"{right:.1%} right, {np.mean([each.sure for each in answers]):.0%} sure"
    for kind, glyphs in unlike.items():
        text += f"; sure of {np.mean([read(glyph).sure for glyph in glyphs]):.1%} of {kind}"
    return text


def accuracy(model, data, alphabet):
    return records("evaluate", "--model", model, "--data", data, "--alphabet", alphabet)[0][
        "accuracy"
    ]


def teach(folder):
    yardstick_seconds, _ = yardstick(finish(open_set("mnist")), 0, "cpu")
    rng = np.random.default_rng(0)
    scribbles = {"scribbles": [scribble(rng) for _ in range(300)]}
    for make in (posed_digits, transposed_letters):
        for seed, precision in enumerate(("auto", "float32")):
            samples = list(make(np.random.default_rng(seed)))
            model, seconds = trained(samples, folder, precision)
            ratio = seconds / yardstick_seconds
            print(
                f"{make.__name__}, precision {precision}: {seconds:.1f} s, {ratio:.2f} yardsticks"
            )
            print("  model:", scores(model.predict, samples, scribbles))
            print("  preview:", scores(previewed(samples).read, samples, scribbles), flush=True)


def teach_shapes(folder):
    pen, rng = finish(open_set("pendigits")), np.random.default_rng(0)
    digits = [pen.glyph(row) for row in pen.rows("test")[:300] if pen.label(row) != "0"]
    for count in (2, 4, 10):
        names = rng.permutation(list(SHAPES)).tolist()
        others = [drawn_shape(name, rng) for name in names[count:] * 15]
        samples, unlike = list(shapes(names[:count], rng)), {"others": others, "digits": digits}
        print(", ".join(names[:count]))
        print("  model:", scores(trained(samples, folder)[0].predict, samples, unlike))
        print("  preview:", scores(previewed(samples).read, samples, unlike), flush=True)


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
        teach_shapes(Path(folder))
        adapt(Path(folder))
