"""Who made what charrec is built from, and under which licences."""

import importlib.metadata

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QTextEdit, QWidget

from charrec_gui.ui.widgets.controls import column, label, row
from charrec_gui.ui.widgets.translation import tr
from training.datasets.catalogue import CATALOGUE
from training.folders import RESOURCES, home

_LIBRARIES = (
    "Qt, PySide6: LGPL 3",
    "PyTorch, NumPy, pandas, msgspec: BSD 3-Clause",
    "ONNX Runtime, pyqtgraph, Typer, Rich, platformdirs, filelock: MIT",
    "ONNX, OpenCV: Apache 2.0",
    "Pillow: MIT-CMU",
    "pi-heif: BSD 3-Clause, with libheif and libde265: LGPL 3",
    "certifi: MPL 2.0",
    "Noto Sans, Noto Naskh Arabic: SIL Open Font License 1.1",
)


class About(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("About charrec"))
        self.resize(620, 520)
        logo = label()
        logo.setPixmap(self.windowIcon().pixmap(56))
        credits = [f"{name} · {tr(entry.info.credit)}" for name, entry in CATALOGUE.items()]
        sections = (
            [tr("The shipped model learned from these data sets:"), *credits],
            [tr("Built with:"), *_LIBRARIES],
            [tr("The Arabic translation was made by a language model.")],
            [tr("Your sets and models are in:"), str(home())],
            [(RESOURCES / "fonts/OFL.txt").read_text(encoding="utf-8")],
        )
        self.text = QTextEdit(readOnly=True)
        self.text.setPlainText("\n\n".join(map("\n".join, sections)))
        self.text.setAccessibleName(tr("Credits and licences"))
        close = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        close.rejected.connect(self.reject)
        words = column(
            label(f"charrec {importlib.metadata.version('charrec')}", "title"),
            label(
                tr("Reads handwriting, and learns yours. Nothing leaves this computer."), "muted"
            ),
            spacing=0,
        )
        layout = column(row(logo, words, grow=words, spacing=14), self.text, close, spacing=12)
        layout.setContentsMargins(16, 16, 16, 16)
        self.setLayout(layout)
