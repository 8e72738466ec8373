"""Draw, drop or paste a character, see it read, and write with it."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeyEvent, QShowEvent

from charrec_gui.ui.draw.alphabet_bar import AlphabetBar
from charrec_gui.ui.draw.answer_panel import AnswerPanel
from charrec_gui.ui.draw.corrections import Corrections
from charrec_gui.ui.draw.explanations import Explanations
from charrec_gui.ui.draw.files import CanvasFiles
from charrec_gui.ui.draw.live_reader import LiveReader, Reading
from charrec_gui.ui.draw.text_line import TextLine
from charrec_gui.ui.shell.page import GAP, Page
from charrec_gui.ui.shell.workspace import Workspace
from charrec_gui.ui.widgets import controls
from charrec_gui.ui.widgets.canvas import Canvas
from charrec_gui.ui.widgets.canvas_tools import CanvasTools
from charrec_gui.ui.widgets.commands import Keys
from charrec_gui.ui.widgets.controls import STRETCH, column, icon_button, label, panel, row
from charrec_gui.ui.widgets.sketch import Sketch
from charrec_gui.ui.widgets.translation import tr
from training.ink.glyph import Glyph
from training.models.lookup import model_names


class DrawPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.setAcceptDrops(True)
        self.sketch = Sketch()
        self.canvas = Canvas(self.sketch, tr("Draw a character here,\nor drop or paste an image"))
        self.tools, self.panel, self.text = CanvasTools(self.canvas), AnswerPanel(), TextLine()
        self.files = CanvasFiles(self, self.canvas)
        self.reader = LiveReader(workspace, self.new_worker(), self.canvas.glyph)
        self.explanations = Explanations(self, self.canvas, self.reader)
        self.corrections = Corrections(self)
        self._add_commands()
        self._lay_out()

        self.canvas.changed.connect(self.reader.read_again)
        self.canvas.changed.connect(partial(self.banner.resolve, None, self.files.loader))
        self.reader.answered.connect(self._show)
        self.panel.picked.connect(self._pick)
        self.explanations.chart.picked.connect(self.text.append)
        self.explanations.comparison.panel.picked.connect(self.text.append)
        self.corrections.picked.connect(partial(self._write, is_correction=True))
        workspace.model_changed.connect(self._show_model)
        workspace.models_changed.connect(self._show_model)
        self.explanations.show_views()

    def showEvent(self, event: QShowEvent) -> None:
        self._show_model()

    def open(self, glyph: Glyph) -> None:
        self.canvas.take(glyph)

    def take_over(self, old: "DrawPage") -> None:
        self.text.edit.setText(old.text.edit.text())
        self.canvas.edit(partial(self.sketch.replace, old.sketch.glyph))
        if old.reader.line:
            self._number.trigger()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """These are not shortcuts, so that a button or field with the focus gets them first."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if text := self.reader.answer_now().label:
                self._write(text)
        elif event.key() == Qt.Key.Key_Space:
            self.text.space.trigger()
        elif event.key() == Qt.Key.Key_Backspace:
            self.text.backspace.trigger()
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasImage() or event.mimeData().hasUrls():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.files.receive(event.mimeData())

    def _add_commands(self) -> None:
        reader = self.reader
        self._number = self.command(
            tr("Number"),
            lambda: reader.set_line(not reader.line),
            symbol="number",
            tip=tr("Read several digits at once"),
        ).checkable()
        similar = self.command(
            tr("Find samples like the drawing"),
            lambda: self.workspace.go_to("data", self.canvas.glyph()),
            Keys.Find,
        ).when(lambda: not self.sketch.is_empty, self.canvas.changed)
        wrong = self.corrections.wrong.when(self._can_correct, reader.answered)
        self.menus = {
            "file": [self.files.save],
            "edit": [*self.tools.commands, self.text.copy, self.files.paste, wrong, similar],
            "view": [self._number, *self.explanations.commands.values()],
        }

    def _lay_out(self) -> None:
        views, corrections = self.explanations, self.corrections
        self._alphabets = AlphabetBar()
        self._alphabets.changed.connect(self.workspace.use_alphabets)
        self._models = controls.chooser(tr("Model"))
        self._models.setMinimumWidth(190)
        self._models.textActivated.connect(self._pick_model)
        choices = row(
            *(self._alphabets, self._number.button(), STRETCH),
            *(label(tr("Model"), "muted"), self._models),
            *(label(tr("Compare with"), "muted"), views.comparison.chooser),
        )
        files = (
            icon_button(tr("Open an image…"), self.files.ask_for_image, "image"),
            self.files.save.button("icon"),
        )
        switches = (command.button() for command in views.commands.values())
        tools = row(self.tools, *files, STRETCH, *switches, spacing=6)
        sheet = column(self.canvas, views.activations, views.chart, grow=self.canvas)
        answer = panel(column(self.panel, corrections.wrong_button), 264, card=True)
        middle = row(sheet, answer, views.comparison, grow=sheet, spacing=GAP)
        writing = row(self.text, corrections.undo, corrections.adapt, grow=self.text)
        self.lay_out(column(choices, middle, tools, writing, grow=middle, spacing=10))

    def _can_correct(self) -> bool:
        """Only a single drawn character can be kept as a sample."""
        return bool(self.sketch.strokes) and not self.reader.line

    def _pick(self, text: str) -> None:
        self._write(text, is_correction=text != self.reader.latest.answer.label)

    def _write(self, text: str, is_correction: bool = False) -> None:
        with self.banner.catching():
            glyph = self.canvas.glyph()
            if is_correction and self._can_correct() and isinstance(glyph, list):
                self.corrections.keep(text, glyph)
            self.text.append(text)
            self.tools.clear.trigger()
            self.canvas.setFocus()

    def _pick_model(self, name: str) -> None:
        with self.banner.catching():
            self.workspace.use_model(name)
        self._show_model()

    def _show_model(self) -> None:
        recognizer = self.workspace.recognizer
        self._alphabets.show_choice(recognizer)
        names = dict.fromkeys([*model_names(), recognizer.name])
        controls.refill(self._models, names, recognizer.name)

    def _show(self, reading: Reading) -> None:
        self.panel.show_answer(reading.answer, tr("No writing found") if len(reading.glyph) else "")
        self.canvas.outline(reading.answer.characters)
