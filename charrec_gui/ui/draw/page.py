"""Draw, drop or paste a character, see it read, and write with it."""

import time
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, Qt, QTimer
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QImage, QKeyEvent

from charrec_gui.recognition import Answer
from charrec_gui.recognition.recognizer import Input, to_glyph
from charrec_gui.ui.draw.alphabet_bar import AlphabetBar
from charrec_gui.ui.draw.answer_panel import AnswerPanel
from charrec_gui.ui.draw.corrections import Corrections
from charrec_gui.ui.draw.explanations import Insight
from charrec_gui.ui.draw.text_line import TextLine
from charrec_gui.ui.shell.page import GAP, Page
from charrec_gui.ui.shell.workspace import Workspace
from charrec_gui.ui.widgets import controls, dialogs
from charrec_gui.ui.widgets.canvas import Canvas
from charrec_gui.ui.widgets.canvas_tools import CanvasTools
from charrec_gui.ui.widgets.commands import Command, Keys
from charrec_gui.ui.widgets.controls import STRETCH, column, icon_button, label, panel, row, toggle
from charrec_gui.ui.widgets.pen import on_paper
from charrec_gui.ui.widgets.pictures import save_image, to_array, to_qimage
from charrec_gui.ui.widgets.sketch import Sketch
from charrec_gui.ui.widgets.translation import tr
from training.datasets.exporting import stroke_line
from training.datasets.readers import stroke_file
from training.datasets.samples import Sample
from training.errors import CharrecError
from training.folders import write_whole
from training.ink.glyph import Glyph
from training.ink.images import SUFFIXES
from training.models.lookup import model_names


class DrawPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.setAcceptDrops(True)
        self.sketch = Sketch()
        self.canvas = Canvas(self.sketch, tr("Draw a character here,\nor drop or paste an image"))
        self.tools, self.panel, self.text = CanvasTools(self.canvas), AnswerPanel(), TextLine()
        self.insight = Insight(self, self.canvas)
        self.corrections = Corrections(self)
        self._loader, self._reader = self.new_worker(), self.new_worker()
        # Many pointer events can arrive at once; they share one reading.
        self._soon = QTimer(self, singleShot=True)
        self._lay_out()

        self._soon.timeout.connect(self._read)
        self._reader.failed.connect(lambda *_: self.panel.show_answer(Answer()))
        self.canvas.changed.connect(lambda: self._soon.start(0))
        self.insight.switched.connect(self._read)
        self.insight.chart.picked.connect(self.text.append)
        self.panel.picked.connect(self._pick)
        self.corrections.picked.connect(partial(self._write, is_correction=True))
        workspace.model_changed.connect(self._take_model)
        workspace.models_changed.connect(self._list_models)
        paste = self.command(tr("Paste an image"), self.paste, Keys.Paste)
        copy = Command(self, tr("Copy the text"), self.text.copy.click, Keys.Copy)
        similar = self.command(tr("Find samples like the drawing"), self._find_similar, Keys.Find)
        views = zip(self.insight.switches.values(), ("F2", "F3", "F4"), strict=True)
        self.menus = {
            "file": [self.command(tr("Save the drawing…"), self.save_drawing, Keys.Save)],
            "edit": [*self.tools.commands, copy, paste, similar],
            "view": [Command(self, each.text(), each.click, key) for each, key in views],
        }
        self._take_model()

    def open(self, glyph: Glyph) -> None:
        self.canvas.take(glyph)

    def take_over(self, old: "DrawPage") -> None:
        self.text.edit.setText(old.text.edit.text())
        self.canvas.edit(partial(self.sketch.replace, old.sketch.glyph))

    def _find_similar(self) -> None:
        self.workspace.go_to("data", self.canvas.glyph())

    def open_image(self, source: Input) -> None:
        self.banner.hide()
        self._loader.call(partial(to_glyph, source), self.canvas.take)

    def ask_for_image(self) -> None:
        if path := dialogs.ask_to_open(self, tr("Images"), SUFFIXES):
            self.open_image(path)

    def save_drawing(self) -> None:
        glyph = self.sketch.glyph
        forms = stroke_file.SUFFIXES[:1] if isinstance(glyph, list) else ()
        with self.banner.catching():
            if self.sketch.is_empty:
                raise CharrecError(tr("Draw something first."))
            path = dialogs.ask_to_save(self, tr("Save the drawing"), "drawing.png", *forms)
            if not path:
                return
            if path.suffix.lower() in forms:
                write_whole(path, stroke_line(Sample(glyph, "")))
            else:
                save_image(on_paper(glyph) if isinstance(glyph, list) else to_qimage(glyph), path)
            self.workspace.announced.emit(tr("Saved {}").format(path.name))

    def paste(self) -> None:
        self._receive(QGuiApplication.clipboard().mimeData())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            answer = self.panel.answer
            if self._soon.isActive() or self._reader.busy:  # The panel is a moment behind.
                line = self.number.isChecked()
                (answer,) = self.workspace.recognizer.read([self.canvas.glyph()], line=line)
            if answer.label:
                self._write(answer.label)
        elif event.key() == Qt.Key.Key_Space:
            self.text.space.click()
        elif event.key() == Qt.Key.Key_Backspace:
            self.text.backspace.click()
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasImage() or event.mimeData().hasUrls():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self._receive(event.mimeData())

    def _lay_out(self) -> None:
        insight = self.insight
        self.alphabets = AlphabetBar()
        self.alphabets.changed.connect(self.workspace.use_alphabets)
        self.number = toggle(tr("Number"), self._read, "number")
        self.number.setToolTip(tr("Read several digits at once"))
        self.models = controls.chooser(tr("Model"))
        self.models.setMinimumWidth(190)
        self.models.textActivated.connect(self._pick_model)
        choices = row(
            *(self.alphabets, self.number, STRETCH),
            *(label(tr("Model"), "muted"), self.models),
            *(label(tr("Compare with"), "muted"), insight.rivals),
        )
        opener = icon_button(tr("Open an image…"), self.ask_for_image, "image")
        saver = icon_button(tr("Save the drawing…"), self.save_drawing, "save")
        tools = row(self.tools, opener, saver, STRETCH, *insight.switches.values(), spacing=6)
        sheet = column(self.canvas, insight.layers, insight.chart, grow=self.canvas)
        answer = panel(column(self.panel, self.corrections.wrong), 264, card=True)
        middle = row(sheet, answer, insight.second, grow=sheet, spacing=GAP)
        writing = row(self.text, self.corrections.undo, self.corrections.adapt, grow=self.text)
        self.lay_out(column(choices, middle, tools, writing, grow=middle, spacing=10))

    def _pick(self, label: str) -> None:
        self._write(label, is_correction=label != self.panel.answer.label)

    def _write(self, label: str, is_correction: bool = False) -> None:
        with self.banner.catching():
            glyph = self.canvas.glyph()
            if is_correction and isinstance(glyph, list) and glyph and not self.number.isChecked():
                self.corrections.keep(label, glyph)
            self.text.append(label)
            self.tools.clear.trigger()
            self.canvas.setFocus()

    def _receive(self, offer: QMimeData | None) -> None:
        files = [url.toLocalFile() for url in offer.urls() if url.isLocalFile()] if offer else []
        if files:
            self.open_image(Path(files[0]))
        elif offer and offer.hasImage() and not (image := QImage(offer.imageData())).isNull():
            self.open_image(to_array(image))
        else:
            self.banner.complain(tr("That is neither an image nor a file on this computer."))

    def _list_models(self) -> None:
        name = self.workspace.recognizer.name
        controls.refill(self.models, dict.fromkeys([*model_names(), name]), name)

    def _pick_model(self, name: str) -> None:
        with self.banner.catching():
            self.workspace.use_model(name)
        self._list_models()

    def _take_model(self) -> None:
        self.alphabets.show_choice(self.workspace.recognizer)
        self.insight.arrange()
        self._list_models()
        self._read()

    def _read(self) -> None:
        glyph, line = self.canvas.glyph(), self.number.isChecked()
        self.corrections.wrong.setEnabled(bool(self.sketch.strokes) and not line)
        read = partial(self.workspace.recognizer.read, [glyph], line=line)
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
        self.panel.show_answer(answer, "" if self.sketch.is_empty else tr("No writing found"))
        self.canvas.outline(answer.characters)
        self.insight.follow(answer, line=self.number.isChecked())
        if answer.label is not None:
            self.workspace.answered.emit(time.perf_counter() - asked_at)
