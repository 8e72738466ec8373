"""The Teach page: the wait from a new sample to a preview that has learned it."""

import os
import tempfile
import time

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from charrec_gui.ui.widgets.canvas import Canvas
from tests.benchmarks.measuring import finish_work, longest_stall, new_window
from training.datasets.storage import drawn
from training.datasets.storage.drawing import Drawing
from training.datasets.synthetic.hand import distorted
from training.datasets.synthetic.scribbles import scribble


def measure(window, classes, rng):
    name, ideals = f"{classes} classes of five", [scribble(rng) for _ in range(classes)]
    samples = [
        Drawing.of(f"class {number}", distorted(ideal, rng))
        for number, ideal in enumerate(ideals)
        for _ in range(5)
    ]
    drawn.add(name, samples)
    with longest_stall(f"Opening {name}"):
        window.show_page("teach", name)
        finish_work(window)
    canvas, waits = window.page("teach").findChild(Canvas), []
    with longest_stall("Ten new samples"):
        for turn in range(10):
            canvas.take(distorted(ideals[turn % classes], rng))
            start = time.perf_counter()
            QTest.keyClick(canvas, Qt.Key.Key_Return)
            finish_work(window)
            waits.append(time.perf_counter() - start)
    assert drawn.drawn_sets()[name].samples == len(samples) + len(waits)
    print(f"Enter to the new answer: median {np.median(waits):.2f} s, longest {max(waits):.2f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["CHARREC_HOME"] = home
        window = new_window()
        window.show_page("teach")
        for classes in (2, 26, 200):
            measure(window, classes, np.random.default_rng(0))
        window.close()
