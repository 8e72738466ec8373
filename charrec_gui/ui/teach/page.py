"""Make a set of your own: name its classes, then draw each of them as prompted."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QStackedWidget, QWidget

from charrec_gui.ui.shell.page import GAP, Page
from charrec_gui.ui.shell.workspace import Workspace
from charrec_gui.ui.widgets.canvas import Canvas
from charrec_gui.ui.widgets.canvas_tools import CanvasTools
from charrec_gui.ui.widgets.controls import STRETCH, button, centred, column, label, panel, row
from charrec_gui.ui.widgets.share_bar import ShareBar
from charrec_gui.ui.widgets.sketch import Sketch
from charrec_gui.ui.widgets.table import Cell, Table
from charrec_gui.ui.widgets.translation import set_title, tr
from training.datasets.importing import free_name
from training.datasets.storage import drawn
from training.ink.glyph import Strokes

_ENOUGH = 5
_NAMES_SHOWN = 8


class TeachPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._set, self._wanted = "", ""
        self._kept: list[tuple[int, str, Strokes]] = []
        self.counts: dict[str, int] = {}
        self.title = label(role="title")
        self._steps = QStackedWidget()
        self._steps.addWidget(self._naming_step())
        self._steps.addWidget(self._drawing_step())
        back = button(tr("Data"), lambda: workspace.go_to("data"), "back")
        self.lay_out(column(row(back, self.title, grow=self.title), self._steps, spacing=GAP))
        self.menus = {"edit": self.tools.commands}

    def open(self, name: str) -> None:
        """With no name, ask for a new set."""
        self._set, self._kept = name, []
        self.title.setText(set_title(name) or tr("New set"))
        self._steps.setCurrentIndex(bool(name))
        self.tools.clear.trigger()
        (self.canvas if name else self.name).setFocus()
        if name:
            self._prompt()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._set and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.keep.click()
        else:
            super().keyPressEvent(event)

    def _naming_step(self) -> QWidget:
        self.name = QLineEdit(placeholderText=tr("My symbols"))
        self.name.setAccessibleName(tr("Name"))
        self.labels = QPlainTextEdit(placeholderText="α β γ δ", tabChangesFocus=True)
        self.labels.setAccessibleName(tr("Classes"))
        self.labels.setFixedHeight(120)
        self._found = label(role="muted", wrap=True)
        self.begin = button(
            tr("Start drawing"), self.banner.guarded(self._create), "pen", "primary"
        )
        self.labels.textChanged.connect(self._count_typed)
        self._count_typed()
        advice = tr(
            "Type the characters or names to be learned, with spaces or commas between. "
            "Then draw each of them five times."
        )
        form = column(
            *(label(tr("Name"), "heading"), self.name, label(tr("Classes"), "heading")),
            *(
                label(advice, "muted", wrap=True),
                self.labels,
                row(self._found, self.begin, grow=self._found),
            ),
            spacing=10,
        )
        return panel(column(STRETCH, row(STRETCH, panel(form, 520, card=True), STRETCH), STRETCH))

    def _drawing_step(self) -> QWidget:
        self.canvas = Canvas(Sketch(), tr("Draw it here, then press Enter"))
        self.tools = CanvasTools(self.canvas)
        self.keep = button(tr("Keep"), self.banner.guarded(self._keep), "check", "primary")
        self.take_back = button(
            tr("Take back the last"), self.banner.guarded(self._take_back), "undo"
        )
        self.prompt, self._advice = centred(role="prompt"), centred(role="muted")
        self.prompt.setFixedHeight(110)
        self._bar = ShareBar()
        self.classes = Table(tr("Classes"), [tr("Class"), tr("Count")])
        self.classes.setSelectionMode(Table.SelectionMode.SingleSelection)
        self.train = button(tr("Train"), lambda: self.workspace.go_to("train", self._set), "play")
        self.classes.itemSelectionChanged.connect(self._choose)
        self.canvas.changed.connect(lambda: self.keep.setDisabled(self.canvas.sketch.is_empty))
        self.keep.setEnabled(False)
        asking = column(centred(tr("Please draw"), "muted"), self.prompt, self._bar, self._advice)
        side = column(panel(asking, card=True), self.classes, self.train, grow=self.classes)
        sheet = column(
            self.canvas, row(self.tools, STRETCH, self.take_back, self.keep), grow=self.canvas
        )
        return panel(row(sheet, panel(side, 264), grow=sheet, spacing=GAP))

    def _count_typed(self) -> None:
        labels = drawn.typed_labels(self.labels.toPlainText())
        # Shown as they were understood, since a comma makes spaces part of a name.
        some = " ".join(f"[{text[:20]}]" for text in labels[:_NAMES_SHOWN])
        more = " …" if len(labels) > _NAMES_SHOWN else ""
        self._found.setText(tr("Classes: {}").format(len(labels)) + f"\n{some}{more}")
        self.begin.setEnabled(len(labels) > 1)

    def _create(self) -> None:
        name = free_name(self.name.text().strip() or self.name.placeholderText())
        drawn.create(name, drawn.typed_labels(self.labels.toPlainText()))
        self.name.clear()
        self.labels.clear()
        self.workspace.sets_changed.emit()
        self.open(name)

    def _prompt(self, wanted: str = "") -> None:
        """Classes take turns, so that each one's drawings differ as they will in use."""
        self.counts = counts = drawn.class_counts(self._set)
        fewest = min(counts, key=counts.__getitem__)
        self.classes.clearSelection()
        self.classes.fill(
            (Cell(text, place), Cell(str(count), count))
            for place, (text, count) in enumerate(counts.items())
        )
        self.classes.select_records([list(counts).index(wanted or fewest)])
        done, needed = sum(min(count, _ENOUGH) for count in counts.values()), _ENOUGH * len(counts)
        self._bar.show_share(done / needed)
        enough = tr("Ready to train. More drawings make it better.")
        self._advice.setText(tr("{} of {} drawn").format(done, needed) if done < needed else enough)
        self.train.setEnabled(sum(map(bool, counts.values())) > 1)
        self.take_back.setEnabled(bool(self._kept))

    def _choose(self) -> None:
        for record in self.classes.selected_records():
            self._wanted = list(self.counts)[record]
            self.prompt.setText(self._wanted)
            self.prompt.setStyleSheet(f"font-size: {64 if len(self._wanted) < 4 else 24}px")
            self.classes.scrollToItem(self.classes.selectedItems()[0])

    def _keep(self) -> None:
        strokes = self.canvas.glyph()
        assert isinstance(strokes, list)
        self._kept.append(
            (drawn.add_drawing(self._set, self._wanted, strokes), self._wanted, strokes)
        )
        self.canvas.edit(self.canvas.sketch.restart)
        self.tools.pen.trigger()
        self._prompt()
        self.workspace.sets_changed.emit()

    def _take_back(self) -> None:
        """The drawing returns to the canvas, to be mended or cleared."""
        drawing_id, text, strokes = self._kept[-1]
        drawn.remove_drawing(drawing_id)
        self._kept.pop()
        self.canvas.edit(lambda: self.canvas.sketch.replace(strokes))
        self._prompt(text)
        self.workspace.sets_changed.emit()
