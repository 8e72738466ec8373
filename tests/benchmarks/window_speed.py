"""The window: drawing, scrolling all of MNIST, and the wait from a click on Start."""

import resource
import time

import numpy as np
from PySide6.QtCore import QEventLoop, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from charrec_gui.widgets.theme import apply_theme
from charrec_gui.window import Window
from training.data.library import open_set
from training.jobs import finish
from training.records.runs import delete_run


def wait(condition):
    loop, timer = QEventLoop(), QTimer(interval=10)
    timer.timeout.connect(lambda: condition() and loop.quit())
    timer.start()
    loop.exec()


def milliseconds(actions):
    """The 95th percentile, with the events and painting that each action causes."""
    times = []
    for action in actions:
        start = time.perf_counter()
        action()
        for _ in range(2):
            QApplication.processEvents()
        times.append(time.perf_counter() - start)
    return f"{np.percentile(times, 95) * 1000:.1f} ms"


def drawing(window, count):
    window.show_page("draw")
    canvas, turns = window.draw.canvas, np.arange(count) / 20
    points = np.column_stack([np.cos(turns), np.sin(turns * 1.3)]) * 150 + 200
    QTest.mousePress(canvas, Qt.MouseButton.LeftButton, pos=QPoint(350, 200))
    result = milliseconds(
        lambda x=x, y=y: QTest.mouseMove(canvas, QPoint(int(x), int(y))) for x, y in points
    )
    QTest.mouseRelease(canvas, Qt.MouseButton.LeftButton)
    window.draw.tools.clear.click()
    return result


def main():
    finish(open_set("mnist"))
    app = QApplication([])
    apply_theme(app)
    window = Window()
    window.show()
    print("Pointer to painted answer:", drawing(window, 1000))

    window.show_page("data")
    window.data.choose("mnist")
    grid = window.data.browser.grid
    wait(lambda: len(grid.cells.rows) == 70_000)
    bar = grid.verticalScrollBar()
    jumps = np.linspace(0, bar.maximum(), 300).astype(int).tolist()
    print("A fresh screen of MNIST:", milliseconds(lambda at=at: bar.setValue(at) for at in jumps))

    window.show_page("train")
    trainer, setup = window.workspace.trainer, window.train.setup
    setup.choose_data(["mnist"])
    start = time.perf_counter()
    window.train.start.click()
    wait(lambda: trainer.history.steps)
    print(f"Click to first point: {time.perf_counter() - start:.1f} s")
    wait(lambda: not trainer.running)
    print(f"Click to usable model: {time.perf_counter() - start:.1f} s")
    print(
        f"Trainer's peak memory: {resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss >> 10} MB"
    )
    delete_run(trainer.run)

    setup.form.fields["epochs"].setValue(100)
    window.train.start.click()
    wait(lambda: trainer.history.steps)
    print("Pointer to painted answer, while training:", drawing(window, 1000))
    start = time.perf_counter()
    window.train.stop.click()
    wait(lambda: not trainer.learning)
    print(f"Stop to the end of learning: {time.perf_counter() - start:.1f} s")
    wait(lambda: not trainer.running)
    print(f"Stop to the best model so far: {time.perf_counter() - start:.1f} s")
    delete_run(trainer.run)
    window.close()


if __name__ == "__main__":
    main()
