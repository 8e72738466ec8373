"""Shows what a strength of augmentation does, as drawn by the engine itself."""

from pathlib import Path

import numpy as np
from PySide6.QtCore import QTemporaryDir
from PySide6.QtWidgets import QWidget

from charrec_gui.ui.shell.jobs.child_process import Child
from charrec_gui.ui.widgets.controls import centred, column
from charrec_gui.ui.widgets.pictures import PictureView
from charrec_gui.ui.widgets.translation import tr, translated
from training.ink.glyph import Picture
from training.ink.images import read_picture
from training.runs.recipe import AUGMENTATION_LEVELS


class AugmentationPreview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.view, self._note = PictureView(34), centred(role="muted")
        self.setLayout(column(self.view, self._note, spacing=2))
        self._child = Child(self)
        self._child.ended.connect(self._take_sheet)
        self._folder = QTemporaryDir()
        self._data, self._strength = "", 0.0
        self._levels: list[Picture] = []

    def show_set(self, data: str) -> None:
        """One call draws every strength, so that the picture then follows the setting at once."""
        if data == self._data:
            return
        self._data, self._levels = data, []
        self._child.dismiss()
        self._sheet_path().unlink(missing_ok=True)
        self.view.show_picture(None)
        self._note.setText(tr("Drawing a preview…"))
        self._child.launch("preview", str(self._sheet_path()), "--data", data)

    def show_strength(self, strength: float) -> None:
        self._strength = strength
        if self._levels:
            level = int(np.abs(np.subtract(AUGMENTATION_LEVELS, strength)).argmin())
            self.view.show_picture(self._levels[level])
            self._note.setText(tr("Samples at strength {:.1f}").format(strength))

    def _sheet_path(self) -> Path:
        return Path(self._folder.filePath("sheet.png"))

    def _take_sheet(self, failure: str) -> None:
        if failure:
            self._note.setText(tr("No preview: {}").format(translated(failure)))
        elif self._sheet_path().exists():
            self._levels = np.split(read_picture(self._sheet_path()), len(AUGMENTATION_LEVELS))
            self.show_strength(self._strength)
