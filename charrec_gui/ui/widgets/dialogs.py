"""Modal dialogs: confirming a loss, and choosing a file."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget


def confirm(parent: QWidget, question: str, action: str) -> bool:
    box = QMessageBox(QMessageBox.Icon.Question, "charrec", question, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    yes = box.addButton(action, QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    box.exec()
    box.deleteLater()
    return box.clickedButton() is yes


def ask_to_open(parent: QWidget, title: str, suffixes: Iterable[str]) -> Path | None:
    patterns = " ".join(f"*{suffix}" for suffix in suffixes)
    chosen, _ = QFileDialog.getOpenFileName(parent, title, "", f"{title} ({patterns});;(*)")
    return Path(chosen) if chosen else None


def ask_to_save(parent: QWidget, title: str, suggestion: str, *other_suffixes: str) -> Path | None:
    suffix = Path(suggestion).suffix
    dialog = QFileDialog(parent, title)
    dialog.setNameFilters([f"*{each}" for each in (suffix, *other_suffixes)])
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.filterSelected.connect(lambda pattern: dialog.setDefaultSuffix(pattern.lstrip("*")))
    dialog.selectFile(suggestion)
    chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return chosen
