"""Make the pictures in docs/images from the real window: `python scripts/screenshots.py`."""

import os
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
from PIL import Image
from PySide6.QtCore import QEventLoop, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTabWidget, QTreeWidget

from charrec_gui.ui.application import open_window
from charrec_gui.ui.models.confusion_matrix import ConfusionMatrix
from charrec_gui.ui.shell.jobs.worker import Worker
from charrec_gui.ui.shell.preferences import Preferences
from charrec_gui.ui.shell.window import Window
from charrec_gui.ui.widgets.canvas import Canvas
from charrec_gui.ui.widgets.pictures import to_array
from training.datasets.storage import drawn
from training.datasets.synthetic.hand import curve, distorted
from training.ink.glyph import densified

IMAGES = Path(__file__).parent.parent / "docs/images"
# Strokes, with a bar between them, as x and y in hundredths of the canvas's height.
SHEEN = (
    "82 38 83 50 76 54 71 50 70 42 67 52 61 55 56 51 54 41 56 62 50 76 35 79 24 70 25 52"
    "|64 30|73 30|68 22"
)
MEEM = "46 36 52 24 64 23 69 33 60 39 44 39 38 46 39 64 40 84"
SEEN = SHEEN.split("|")[0]
HEART = "50 76 30 54 27 35 38 27 50 40|50 40 62 27 73 35 70 54 50 76"
SYMBOLS = {
    "star": "50 0 79 90 2 35 98 35 21 90 50 0",
    "heart": HEART,
    "arrow": "0 50 100 50|70 25 100 50 70 75",
    "house": "10 45 10 100 90 100 90 45 50 0 10 45 90 45",
    "tick": "0 60 30 95 100 5",
}
_POINTS_A_FRAME, _FRAME_MILLISECONDS, _PAUSE_MILLISECONDS = 6, 50, 900


def drawing(canvas: Canvas, glyph: str) -> Iterator[None]:
    """Draws with the mouse, and yields now and then."""
    left = Qt.MouseButton.LeftButton
    for stroke in glyph.split("|"):
        knots = np.array(stroke.split(), float).reshape(-1, 2) * canvas.height() / 100
        knots[:, 0] += (canvas.width() - canvas.height()) / 2
        points = [QPoint(*point) for point in densified(curve(knots), 5).astype(int).tolist()]
        QTest.mousePress(canvas, left, pos=points[0])
        for count, point in enumerate(points):
            QTest.mouseMove(canvas, point)
            if count % _POINTS_A_FRAME == 0:
                yield
        QTest.mouseRelease(canvas, left, pos=points[-1])
        yield


def draw(canvas: Canvas, glyph: str) -> None:
    list(drawing(canvas, glyph))


def picture(window: Window) -> Image.Image:
    """The window, once all its work is done."""
    workers, loop, timer = window.findChildren(Worker), QEventLoop(), QTimer(interval=30)
    timer.timeout.connect(loop.quit)
    timer.start()
    loop.exec()
    while window.workspace.trainer.running or any(worker.busy for worker in workers):
        loop.exec()
    return Image.fromarray(to_array(window.grab().toImage())).convert("RGB")


def animate_a_word(window: Window) -> None:
    frames: list[tuple[Image.Image, int]] = []
    for glyph in (SHEEN, MEEM, SEEN):
        frames += [
            (picture(window), _FRAME_MILLISECONDS)
            for _ in drawing(window.page("draw").canvas, glyph)
        ]
        frames.append((picture(window), _PAUSE_MILLISECONDS))
        QTest.keyClick(window.page("draw").canvas, Qt.Key.Key_Return)
    frames.append((picture(window), 2 * _PAUSE_MILLISECONDS))
    palette = frames[len(frames) // 3][0].quantize(128, Image.Quantize.MAXCOVERAGE)
    first, *rest = (
        frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame, _ in frames
    )
    durations = [duration for _, duration in frames]
    first.save(
        IMAGES / "writing.gif", save_all=True, append_images=rest, duration=durations, loop=0
    )


def tour(window: Window, save: Callable[[str], object]) -> None:
    """Calls `save` with a name at each sight."""
    for name in ("heat", "inside"):
        window.page("draw").explanations.commands[name].trigger()
    picture(window)
    draw(window.page("draw").canvas, SHEEN)
    save("why")

    window.show_page("data")
    picture(window)
    window.page("data").state.show_map(True)
    window.page("data").state.refine(order="least-sure")
    save("browser")

    rng = np.random.default_rng(0)
    for name in ([*SYMBOLS] * 4)[:-4]:
        strokes = [
            np.array(each.split(), float).reshape(-1, 2) for each in SYMBOLS[name].split("|")
        ]
        strokes = [curve(each) if name == "heart" else densified(each, 5) for each in strokes]
        drawn.add_drawing("My symbols", name, distorted(strokes, rng))
    window.workspace.go_to("teach", "My symbols")
    picture(window)
    draw(window.page("teach").findChildren(Canvas).pop(), HEART)
    save("teach")

    window.show_page("train")
    window.page("train").state.choose_recipe("classic-tiny-cnn")
    layers = window.page("train").findChild(QTreeWidget)
    layers.setCurrentItem(layers.topLevelItem(4))
    save("network")

    window.workspace.go_to("train", "starter-digits")
    save("train")

    window.show_page("report", window.workspace.trainer.run.name)
    picture(window)
    window.page("report").findChild(QTabWidget).setCurrentIndex(1)
    QTest.keyClick(window.findChild(ConfusionMatrix), Qt.Key.Key_Down)
    save("report")


def small_window(preferences: Preferences) -> Window:
    window = open_window(preferences)
    window.resize(1024, 700)
    picture(window)
    return window


def main() -> None:
    QApplication([])
    window = small_window(Preferences(language="en", theme="light"))
    animate_a_word(window)
    tour(window, lambda name: picture(window).save(IMAGES / f"{name}.png", optimize=True))
    window.close()

    arabic = small_window(Preferences(language="ar", theme="dark", views=["alphabet"]))
    draw(arabic.page("draw").canvas, SHEEN)
    picture(arabic).save(IMAGES / "arabic.png", optimize=True)
    arabic.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["CHARREC_HOME"] = home
        main()
