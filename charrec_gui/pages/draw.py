"""Draw, drop or paste a character, and see it read."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QTimer
from PySide6.QtGui import (
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QImage,
    QKeySequence,
    QShortcut,
)
from PySide6.QtWidgets import QButtonGroup, QPushButton

from charrec_gui.pages.page import Page
from charrec_gui.pages.workspace import Workspace
from charrec_gui.recognition import Answer
from charrec_gui.recognition.recognizer import Input, to_glyph
from charrec_gui.widgets import controls
from charrec_gui.widgets.answer_panel import AnswerPanel
from charrec_gui.widgets.canvas import Canvas
from charrec_gui.widgets.controls import STRETCH, column, label, panel, row, toggle
from charrec_gui.widgets.pictures import to_array
from charrec_gui.widgets.sketch import Sketch
from training.data.images import SUFFIXES
from training.records.models import model_names


class DrawPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.setAcceptDrops(True)
        self.sketch = Sketch()
        self.canvas, self.panel = Canvas(self.sketch), AnswerPanel()
        self._loader, self._reader = self.new_worker(), self.new_worker()
        self._reader.failed.connect(lambda _: self.panel.show_answer(Answer()))
        self._recognizer = workspace.recognizer
        # Many pointer events can arrive at once; they share one reading.
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self._read)
        self.canvas.changed.connect(lambda: self._soon.start(0))

        sheet = column(self._choices(), self.canvas, self._tools(), grow=self.canvas, spacing=10)
        self.lay_out(row(sheet, panel(column(self.panel), 280, card=True), grow=sheet, spacing=16))
        QShortcut(QKeySequence.StandardKey.Paste, self, self.paste)
        workspace.model_changed.connect(self._take_model)
        workspace.models_changed.connect(self._list_models)
        self._take_model()

    def open_image(self, source: Input) -> None:
        self.banner.hide()
        self._loader.call(
            partial(to_glyph, source),
            lambda glyph: self.canvas.edit(partial(self.sketch.replace, glyph)),
        )

    def paste(self) -> None:
        self._receive(QGuiApplication.clipboard().mimeData())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasImage() or event.mimeData().hasUrls():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self._receive(event.mimeData())

    def _choices(self) -> controls.Part:
        tr = self.tr
        self.alphabets: dict[str, QPushButton] = {}
        for name, text, tip in (
            ("digits", "0–9", tr("Digits")),
            ("arabic", "ا–ي", tr("Arabic letters")),
            ("eastern-digits", "\N{LEFT-TO-RIGHT OVERRIDE}٠–٩", tr("Eastern Arabic digits")),
        ):
            self.alphabets[name] = switch = toggle(
                text, partial(self._switch_alphabet, name), role="alphabet"
            )
            switch.setToolTip(tip)
            switch.setAccessibleName(tip)
            switch.setFixedSize(60, 34)
        self.number = toggle(tr("Number"), self._read, "numeric")
        self.number.setToolTip(tr("Read several digits at once"))
        self.number.setFixedHeight(34)
        self.models = controls.chooser(tr("Model"))
        self.models.setMinimumWidth(190)
        self.models.textActivated.connect(self._pick_model)
        model = label(tr("Model"), "muted")
        return row(*self.alphabets.values(), self.number, STRETCH, model, self.models)

    def _tools(self) -> controls.Part:
        tr, keys, edit = self.tr, QKeySequence.StandardKey, self.canvas.edit
        self.pen = self._tool(tr("Pen"), "pen", "P", partial(self.canvas.set_erasing, False))
        self.eraser = self._tool(
            tr("Eraser"), "eraser", "E", partial(self.canvas.set_erasing, True)
        )
        either = QButtonGroup(self)
        for tool in (self.pen, self.eraser):
            tool.setCheckable(True)
            either.addButton(tool)
        self.pen.setChecked(True)
        self.undo = self._tool(tr("Undo"), "undo", keys.Undo, partial(edit, self.sketch.undo))
        self.redo = self._tool(tr("Redo"), "redo", keys.Redo, partial(edit, self.sketch.redo))
        self.clear = self._tool(tr("Clear"), "broom", keys.Delete, self._clear)
        opener = self._tool(tr("Open…"), "image-outline", keys.Open, self._ask_for_image)
        return row(
            self.pen, self.eraser, self.undo, self.redo, self.clear, STRETCH, opener, spacing=6
        )

    def _tool(
        self,
        text: str,
        symbol: str,
        key: str | QKeySequence.StandardKey,
        action: Callable[[], object],
    ) -> QPushButton:
        tool = controls.button(text, action, symbol)
        shortcut = QShortcut(key, self, tool.click)
        tool.setToolTip(shortcut.key().toString(QKeySequence.SequenceFormat.NativeText))
        return tool

    def _clear(self) -> None:
        self.canvas.edit(self.sketch.clear)
        self.pen.click()

    def _ask_for_image(self) -> None:
        if path := controls.ask_to_open(self, self.tr("Images"), SUFFIXES):
            self.open_image(path)

    def _receive(self, offer: QMimeData | None) -> None:
        files = [url.toLocalFile() for url in offer.urls() if url.isLocalFile()] if offer else []
        if files:
            self.open_image(Path(files[0]))
        elif offer and offer.hasImage() and not (image := QImage(offer.imageData())).isNull():
            self.open_image(to_array(image))
        else:
            self.banner.complain(self.tr("That is neither an image nor a file on this computer."))

    def _list_models(self) -> None:
        name = self.workspace.recognizer.name
        controls.refill(self.models, dict.fromkeys([*model_names(), name]), name)

    def _pick_model(self, name: str) -> None:
        with self.banner.catching():
            self.workspace.use_model(name)
        self._list_models()

    def _take_model(self) -> None:
        self._recognizer = recognizer = self.workspace.recognizer
        known = recognizer.card.alphabets
        # Switching alphabets would hide the labels that belong to none.
        has_choice = len(known) > 1 and sum(map(len, known.values())) == len(recognizer.card.labels)
        for name, switch in self.alphabets.items():
            switch.setEnabled(has_choice and name in known)
            switch.setChecked(name in (recognizer.alphabets or known))
        self._list_models()
        self._read()

    def _switch_alphabet(self, switched: str) -> None:
        if not any(switch.isChecked() for switch in self.alphabets.values()):
            self.alphabets[switched].setChecked(True)
        chosen = [name for name, switch in self.alphabets.items() if switch.isChecked()]
        self._recognizer = self._recognizer.with_alphabets(chosen)
        self._read()

    def _read(self) -> None:
        self.undo.setEnabled(self.sketch.can_undo)
        self.redo.setEnabled(self.sketch.can_redo)
        self.clear.setEnabled(not self.sketch.is_empty)
        glyph, line = self.canvas.glyph(), self.number.isChecked()
        read = partial(self._recognizer.read, [glyph], line=line)
        show = partial(self._show, time.perf_counter())
        if isinstance(glyph, list) and not (line and glyph):
            self._reader.cancel()
            show(read())
        elif self._reader.busy and self.sketch.wet:
            self._soon.start(10)  # Let the last reading of this number finish first.
        else:
            self._reader.call(read, show)

    def _show(self, asked_at: float, answers: list[Answer]) -> None:
        (answer,) = answers
        self.panel.show_answer(answer, "" if self.sketch.is_empty else self.tr("No writing found"))
        self.canvas.outline(answer.characters)
        if answer.label is not None:
            self.workspace.answered.emit(time.perf_counter() - asked_at)
