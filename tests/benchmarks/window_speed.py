"""The window: drawing, resting, long work, and the wait from a click on Start."""

import os
import resource
import tempfile
import time
from pathlib import Path

import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from tests.benchmarks.measuring import (
    finish_work,
    longest_stall,
    megabytes,
    milliseconds,
    new_window,
    rest,
    wait,
)
from tests.commands import charrec

LEFT = Qt.MouseButton.LeftButton


def drawing(window, count):
    """The last 500 movements of one long stroke."""
    window.show_page("draw")
    canvas, turns = window.page("draw").canvas, np.arange(count) / 20
    points = np.column_stack([np.cos(turns), np.sin(turns * 1.3)]) * 120 + 150
    moves = [lambda x=x, y=y: QTest.mouseMove(canvas, QPoint(int(x), int(y))) for x, y in points]
    QTest.mousePress(canvas, LEFT, pos=QPoint(270, 150))
    for move in moves[:-500]:
        move()
    result = milliseconds(moves[-500:])
    QTest.mouseRelease(canvas, LEFT)
    window.page("draw").tools.clear.trigger()
    return result


def many_drawings(window, count):
    canvas, rng = window.page("draw").canvas, np.random.default_rng(0)
    for points in rng.integers(20, 280, (count, 4, 2)).tolist():
        first, *others = (QPoint(*point) for point in points)
        QTest.mousePress(canvas, LEFT, pos=first)
        for point in others:
            QTest.mouseMove(canvas, point)
        milliseconds([lambda point=point: QTest.mouseRelease(canvas, LEFT, pos=point)])
        window.page("draw").tools.clear.trigger()
    return megabytes()


def at_the_canvas(window):
    for count in (500, 5000):
        print(f"Pointer to painted answer, up to point {count}:", drawing(window, count))
    print(f"Memory after 500 drawings: {many_drawings(window, 500)} MB")
    print(f"Memory after 10,000 more: {many_drawings(window, 10_000)} MB")
    switches = [window.page("draw").explanations.commands[name] for name in ("heat", "inside")]
    for switch in switches:
        switch.trigger()
    print("Pointer to painted answer, with the heat map and Inside:", drawing(window, 500))
    rest(1)
    start = time.process_time()
    rest(5)
    print(f"Processor time in 5 s of rest: {(time.process_time() - start) * 1000:.1f} ms")
    for switch in switches:
        switch.trigger()


def at_long_work(window, folder):
    window.show_page("data")
    for name in ("mnist", "hijja"):
        window.page("data").selection.choose(name)
        finish_work(window)
        with longest_stall(f"Getting {name}"):
            window.page("data").download.trigger()
            finish_work(window)
    charrec("data", "export", "mnist", folder / "table.csv")
    with longest_stall("Importing MNIST as CSV"):
        dialog = window.page("data").import_path(folder / "table.csv")
        keep = next(each for each in dialog.findChildren(QPushButton) if each.text() == "Import")
        wait(keep.isEnabled)
        keep.click()
        wait(lambda: window.page("data").selection.chosen.name == "table")
    window.show_page("report")
    rest(0.3)
    with longest_stall("Evaluating"):
        window.workspace.go_to("report", "shipped")
        finish_work(window)


def at_training(window):
    window.show_page("train")
    trainer, state = window.workspace.trainer, window.page("train").state
    state.choose(data=("mnist",))
    rest(5)
    with longest_stall("Click to usable model"):
        start = time.perf_counter()
        window.page("train").start.trigger()
        wait(lambda: trainer.history.steps)
        print(f"Click to first point: {time.perf_counter() - start:.2f} s")
        wait(lambda: trainer.history.steps[-1].step == trainer.history.started.steps)
        start = time.perf_counter()
        wait(lambda: not trainer.running)
        print(f"Last step to usable model: {time.perf_counter() - start:.2f} s")
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    print(f"Trainer's peak memory: {peak // 1000} MB")

    state.set("epochs", 100)
    window.page("train").start.trigger()
    wait(lambda: trainer.history.steps)
    print("Pointer to painted answer, while training:", drawing(window, 1000))
    start = time.perf_counter()
    trainer.stop()
    wait(lambda: not trainer.learning)
    print(f"Stop to the end of learning: {time.perf_counter() - start:.1f} s")
    wait(lambda: not trainer.running)
    print(f"Stop to the best model so far: {time.perf_counter() - start:.1f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["CHARREC_HOME"] = home
        window = new_window()
        at_the_canvas(window)
        at_long_work(window, Path(home))
        at_training(window)
        window.close()
