"""One glyph, a large photo, and `charrec predict FOLDER --csv` beside its bare minimum."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from charrec_gui.recognition import Recognizer
from tests.commands import CHARREC
from tests.drawings import BEH, DIGITS, on_paper
from tests.papers import photographed, ruled, saved

# Decode each file and run the model, in batches on every core, with no ink extraction.
BARE = """
import os, sys, numpy as np, onnxruntime
from PIL import Image
session = onnxruntime.InferenceSession(sys.argv[2], providers=["CPUExecutionProvider"])
names, shape = sorted(os.listdir(sys.argv[1])), session.get_inputs()[0].shape[1:]
for first in range(0, len(names), 64):
    batch = [np.asarray(Image.open(f"{sys.argv[1]}/{name}")) for name in names[first : first + 64]]
    session.run(None, {"frames": np.ones((len(batch), *shape), np.float32)})
"""


def median_seconds(action, repeats):
    def once():
        start = time.perf_counter()
        action()
        return time.perf_counter() - start

    return np.median([once() for _ in range(repeats)])


def process_cost(command):
    """Seconds, and peak memory in MB (Linux)."""
    start = time.perf_counter()
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def batches(recognizer, side, kind):
    glyphs = [
        on_paper(each, (side, side), side / 150, (side / 6,) * 2, max(2, side / 60))
        for each in DIGITS.values()
    ]
    files = [saved(glyph.convert("RGB" if kind == "JPEG" else "L"), kind) for glyph in glyphs]
    for count in (1000, 10_000, 100_000) if side < 50 else (10_000,):
        with tempfile.TemporaryDirectory() as folder:
            for number in range(count):
                Path(folder, f"{number}.{kind}").write_bytes(files[number % 10])
            seconds, memory = process_cost([*CHARREC, "predict", folder, "--csv"])
            bare, _ = process_cost([sys.executable, "-c", BARE, folder, recognizer.model.path])
        print(
            f"{count:,} {kind} of {side} px: {seconds:.2f} s, "
            f"{seconds / bare:.2f} of bare, {memory:.0f} MB"
        )


def main():
    recognizer = Recognizer()
    batches(recognizer, 28, "PNG")
    batches(recognizer, 300, "JPEG")
    frames = recognizer.predict(BEH).frame[None]
    large = on_paper(BEH, (4000, 3000), 15, (1200, 700), 30)
    photo, ruled_photo = photographed(large), photographed(ruled(large, width=8, tilt=0.03))
    for name, action, repeats in (
        ("The model alone", lambda: recognizer.model.logits(frames), 1000),
        ("Strokes to answer", lambda: recognizer.predict(BEH), 1000),
        ("12-megapixel photo", lambda: recognizer.predict(photo), 5),
        ("12-megapixel photo of ruled paper", lambda: recognizer.predict(ruled_photo), 5),
    ):
        print(f"{name}: {median_seconds(action, repeats) * 1000:.2f} ms")


if __name__ == "__main__":
    main()
