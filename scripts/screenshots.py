"""Make the pictures in docs/images from the real window: `python scripts/screenshots.py`."""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path

import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from charrec_gui.widgets.theme import apply_theme
from charrec_gui.window import Window
from training.data.synthetic.hand import curve

IMAGES = Path(__file__).parent.parent / "docs/images"
SHEEN = [
    [(540, 210), (548, 290), (505, 312), (470, 285), (462, 235), (446, 300), (405, 315)],
    [
        (405, 315),
        (372, 290),
        (356, 230),
        (372, 360),
        (330, 455),
        (230, 478),
        (160, 420),
        (168, 300),
    ],
    [(425, 165)],
    [(480, 162)],
    [(450, 115)],
]


def save(window: Window, name: str, ready: Callable[[], object]) -> None:
    while not ready():
        QTest.qWait(20)
    QTest.qWait(200)
    window.grab().save(str(IMAGES / name))


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    app = QApplication([])
    apply_theme(app)
    window = Window()
    window.show()
    canvas, left = window.draw.canvas, Qt.MouseButton.LeftButton
    for stroke in SHEEN:
        points = [QPoint(*point) for point in curve(np.array(stroke)).astype(int).tolist()]
        QTest.mousePress(canvas, left, pos=points[0])
        for point in points:
            QTest.mouseMove(canvas, point)
        QTest.mouseRelease(canvas, left, pos=points[-1])
    save(window, "draw.png", lambda: window.draw.panel.answer.label)
    window.show_page("train")
    window.train.start.click()
    save(window, "train.png", lambda: not window.workspace.trainer.running)
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["CHARREC_HOME"] = home
        main()
