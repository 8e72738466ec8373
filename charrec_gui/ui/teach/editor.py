"""Edit one set: its class cards, a canvas for new samples, and the preview."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from charrec_gui.ui.shell.page import GAP, Page
from charrec_gui.ui.teach.class_cards import ClassCards
from charrec_gui.ui.teach.preview import Preview
from charrec_gui.ui.teach.taught_set import TaughtSet, typed_labels
from charrec_gui.ui.teach.thumbnails import Thumbnails
from charrec_gui.ui.widgets.canvas import Canvas
from charrec_gui.ui.widgets.canvas_tools import CanvasTools
from charrec_gui.ui.widgets.commands import Command, Keys
from charrec_gui.ui.widgets.controls import STRETCH, column, label, panel, row
from charrec_gui.ui.widgets.sketch import Sketch
from charrec_gui.ui.widgets.translation import tr, translated
from training.datasets.storage import drawn
from training.datasets.storage.drawing import Drawing
from training.messages import Message

_CARDS_WIDTH, _LONGEST_PROMPT = 416, 24


class SetEditor(QWidget):
    changed = Signal()
    """The set, or what is chosen in it."""
    files_wanted = Signal()

    def __init__(self, page: Page) -> None:
        super().__init__()
        self._page = page
        self.taught: TaughtSet | None = None
        self._chosen = self._latest = 0
        """Ids: of the sample that was clicked, and of the one that was added last."""
        hints = tr("Draw it here, then press Enter"), tr("Or drop pictures on a class's card")
        self.canvas = Canvas(Sketch(), "\n".join(hints))
        self.canvas.setMinimumHeight(150)
        self._tools = CanvasTools(self.canvas)
        self._new_classes = QLineEdit(placeholderText=tr("More classes: a b c"))
        self._new_classes.setAccessibleName(tr("More classes"))
        self._make_commands()
        self.cards = ClassCards(Thumbnails(page.new_worker()), self._class_commands)
        self.preview = Preview(page.new_worker())
        self._prompt = label(role="title")
        self._prompt.setFixedHeight(36)
        self._lay_out()

        self._new_classes.returnPressed.connect(self._add_classes.trigger)
        self.canvas.changed.connect(self._follow_canvas)
        self.cards.class_chosen.connect(self.choose_class)
        self.cards.sample_chosen.connect(self._choose_sample)
        self.cards.removal_wanted.connect(self._remove_sample)
        # Queued, because the list must close its editor before it is filled again.
        self.cards.rename_wanted.connect(self._rename, Qt.ConnectionType.QueuedConnection)

    def open(self, taught: TaughtSet | None) -> None:
        if taught is not self.taught:
            self.preview.start_again()
            self._chosen = self._latest = 0
        self.taught = taught
        if taught:
            self.preview.learn(taught.classes)
        self._show()

    def announce(self, summary: Message) -> None:
        """Tell the user, and the other pages, of an edit."""
        self._page.workspace.sets_changed.emit()
        self._page.workspace.announced.emit(translated(summary))

    def choose_class(self, name: str) -> None:
        if self.taught and name in self.taught.classes:
            self.taught.current, self._chosen = name, 0
            self._show()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_typing = isinstance(self.focusWidget(), QLineEdit)
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not is_typing:
            self._keep.trigger()
        else:
            super().keyPressEvent(event)

    def _command(
        self,
        text: str,
        change: Callable[[TaughtSet], Message | None],
        applies: Callable[[TaughtSet], object] = lambda taught: taught.current,
        key: str | Keys = "",
        symbol: str = "",
    ) -> Command:
        command = Command(self, text, partial(self._edit, change), key, symbol)
        changes = (self.changed, self.canvas.changed, self._new_classes.textChanged)
        return command.when(lambda: self.taught and applies(self.taught), *changes)

    def _make_commands(self) -> None:
        command, tools, sketch = self._command, self._tools, self.canvas.sketch
        self._keep = command(
            tr("Add sample"),
            self._keep_drawing,
            lambda taught: taught.current and not sketch.is_empty,
            symbol="check",
        )
        self._add_classes = command(
            tr("Add classes"),
            self._add_typed_classes,
            lambda _: typed_labels(self._new_classes.text()),
            symbol="new",
        )
        self._class_commands = [
            command(tr("Add files…"), lambda _: self.files_wanted.emit(), symbol="image"),
            command(
                tr("Rename the class"),
                lambda _: self.cards.start_renaming(),
                key="F2",
                symbol="rename",
            ),
            command(
                tr("Remove the class"),
                lambda taught: taught.remove_class(taught.current),
                symbol="delete",
            ),
        ]
        remove_sample = command(
            tr("Remove the sample"),
            lambda taught: taught.remove_sample(self._chosen),
            lambda _: self._chosen and sketch.is_empty,
            Keys.Delete,
        )
        self.undo = command(tr("Take back"), self._take_back, lambda each: each.done, symbol="undo")
        self.redo = command(
            tr("Put back"),
            lambda each: each.redo().summary,
            lambda each: each.undone,
            symbol="redo",
        )
        self.commands = [
            _either(tools.undo, self.undo),
            _either(tools.redo, self.redo),
            *(tools.clear, tools.pen, tools.eraser, *self._class_commands, remove_sample),
        ]

    def _lay_out(self) -> None:
        adding = row(self._new_classes, self._add_classes.button(), grow=self._new_classes)
        classes = panel(column(self.cards, adding, grow=self.cards), _CARDS_WIDTH)
        asking = row(label(tr("Please draw"), "muted"), self._prompt, STRETCH)
        tools = row(self._tools, STRETCH, self._keep.button("primary"))
        drawing = column(asking, self.canvas, tools, self.preview, grow=self.canvas)
        self.setLayout(row(classes, drawing, grow=drawing, spacing=GAP + 4))

    def _show(self) -> None:
        classes, current = (self.taught.classes, self.taught.current) if self.taught else ({}, "")
        if self._chosen not in classes.get(current, ()):
            self._chosen = 0
        self.cards.show_classes(classes, current, self._chosen)
        is_long = len(current) > _LONGEST_PROMPT
        self._prompt.setText(current[:_LONGEST_PROMPT] + "…" * is_long or tr("Add a class first"))
        self._prompt.setStyleSheet("font-size: 26px" if 0 < len(current) <= 2 else "")
        self._show_subject()
        self.changed.emit()

    def _show_subject(self) -> None:
        if self._chosen or self.canvas.sketch.is_empty:
            subject = tr("of the chosen sample") if self._chosen else tr("of the last sample")
            for stored in drawn.drawings([self._chosen or self._latest]):
                self.preview.read(stored.glyph(), subject)
                return
        self.preview.read(self.canvas.glyph(), "")

    def _follow_canvas(self) -> None:
        self._latest = 0
        if self._chosen:
            self._choose_sample(0)
        else:
            self.preview.read(self.canvas.glyph(), "")

    def _choose_sample(self, sample_id: int) -> None:
        self._chosen = sample_id
        self._show()

    def _edit(self, change: Callable[[TaughtSet], Message | None]) -> None:
        """`change` returns what it did."""
        with self._page.banner.catching():
            summary = change(self.taught) if self.taught else None
            self.open(self.taught)
            if summary:
                self.announce(summary)

    def _keep_drawing(self, taught: TaughtSet) -> Message:
        summary = taught.add_samples([Drawing.of(taught.current, self.canvas.glyph())])
        self.canvas.edit(self.canvas.sketch.restart)
        self.canvas.setFocus()
        self._tools.pen.trigger()
        self._latest = taught.classes[taught.current][-1]
        taught.take_turn()
        return summary

    def _add_typed_classes(self, taught: TaughtSet) -> Message:
        summary = taught.add_classes(typed_labels(self._new_classes.text()))
        self._new_classes.clear()
        return summary

    def _rename(self, old: str, new: str) -> None:
        self._edit(lambda taught: taught.rename_class(old, new))

    def _remove_sample(self, sample_id: int) -> None:
        self._edit(lambda taught: taught.remove_sample(sample_id))

    def _take_back(self, taught: TaughtSet) -> Message:
        """A drawing returns to the canvas, to be mended or cleared."""
        edit = taught.undo()
        if len(edit.added) == 1 and not (sample := edit.added[0]).file_name:
            taught.current = sample.label
            self.canvas.edit(lambda: self.canvas.sketch.replace(sample.glyph()))
        return Message("Taken back: {}", edit.summary)


def _either(first: Command, second: Command) -> Command:
    """One menu entry and key, which works on the drawing while it can, and then on the set."""
    both = Command(first, first.text(), lambda: (first if first.isEnabled() else second).trigger())
    both.setShortcuts(first.shortcuts())
    return both.when(lambda: first.isEnabled() or second.isEnabled(), first.changed, second.changed)
