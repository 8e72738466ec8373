"""Teach new classes: choose or make a set, add samples, watch the preview, then train."""

from collections.abc import Sequence
from functools import partial
from itertools import count
from pathlib import Path
from typing import Self

from PySide6.QtCore import QPoint
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent, QShowEvent
from PySide6.QtWidgets import QFileDialog, QStackedWidget

from charrec_gui.recognition.recognizer import to_glyph
from charrec_gui.ui.shell.page import GAP, Page
from charrec_gui.ui.shell.workspace import Workspace
from charrec_gui.ui.teach.dropped import Dropped, read_dropped
from charrec_gui.ui.teach.editor import SetEditor
from charrec_gui.ui.teach.new_set import NewSetForm
from charrec_gui.ui.teach.taught_set import TaughtSet
from charrec_gui.ui.widgets.controls import STRETCH, button, chooser, column, label, panel, row
from charrec_gui.ui.widgets.translation import set_title, tr, translated
from training.datasets.importing import free_name
from training.datasets.storage import drawn
from training.ink import images

_PROBLEMS_SHOWN = 3


class TeachPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._opened: dict[str, TaughtSet] = {}
        """Kept, so that each set's edits can still be undone after a look at another."""
        self._shown = ""
        """The set that was open last."""
        self._form, self._editor = NewSetForm(), SetEditor(self)
        self._sets, self._progress = chooser(tr("Set")), label(role="muted")
        self._sets.setMinimumWidth(190)
        editor = self._editor
        train = self.command(tr("Train"), self._train, "", "play", tr("Make a model of this set"))
        train.when(lambda: editor.taught and editor.taught.can_train, editor.changed)
        header = row(
            *(self._sets, button(tr("New set"), partial(self.open, ""), "new")),
            *(editor.undo.button("icon"), editor.redo.button("icon")),
            *(STRETCH, self._progress, train.button("primary")),
        )
        self._steps = QStackedWidget()
        self._steps.addWidget(self._form)
        self._steps.addWidget(panel(column(header, editor, grow=editor, spacing=GAP)))
        self.lay_out(column(self._steps))
        self.menus = {"edit": editor.commands}
        self.setAcceptDrops(True)

        self._form.accepted.connect(self.banner.guarded(self._create))
        self._form.cancelled.connect(partial(self._catch_up, may_be_any=True))
        self._sets.activated.connect(lambda: self.open(self._sets.currentData()))
        editor.changed.connect(self._show_progress)
        editor.files_wanted.connect(self._ask_for_files)

    def open(self, subject: str) -> None:
        """A drawn set's name. With none, ask for a new set."""
        with self.banner.catching():
            names = list(drawn.drawn_sets())
            self._opened = {name: each for name, each in self._opened.items() if name in names}
            self._steps.setCurrentIndex(subject in names)
            if subject not in names:
                self._editor.open(None)
                self._form.ask(self._unused_name(), can_cancel=bool(names))
                return
            self._shown = subject
            self._opened[subject] = taught = self._opened.get(subject) or TaughtSet(subject)
            taught.reload()
            self._sets.clear()
            for name in names:
                self._sets.addItem(set_title(name), name)
            self._sets.setCurrentIndex(names.index(subject))
            self._editor.open(taught)
            self._editor.canvas.setFocus()

    def take_over(self, old: Self) -> None:
        self._opened, self._shown = old._opened, old._shown
        self._form.name_edit.setText(old._form.name_edit.text())
        self._form.labels_edit.setPlainText(old._form.labels_edit.toPlainText())
        if old._steps.currentWidget() is old._form:
            self.open("")
        canvas = self._editor.canvas
        canvas.edit(lambda: canvas.sketch.replace(old._editor.canvas.sketch.glyph))

    def showEvent(self, event: QShowEvent) -> None:
        is_typing = self._steps.currentWidget() is self._form and self._form.labels
        # A banner here names files that were left out while another page was shown.
        if not (event.spontaneous() or is_typing or self.banner.isVisibleTo(self)):
            self._catch_up()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        self._editor.choose_class(self._class_at(event.position().toPoint()))

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        point, canvas = event.position().toPoint(), self._editor.canvas
        is_one_picture = len(paths) == 1 and paths[0].suffix.lower() in images.SUFFIXES
        with self.banner.catching():
            if is_one_picture and self.childAt(point) is canvas:
                canvas.take(to_glyph(paths[0]))
            else:
                self._add_files(paths, self._class_at(point))

    def _catch_up(self, may_be_any: bool = False) -> None:
        """Other pages may have changed the set, or deleted it."""
        with self.banner.catching():
            sets = drawn.drawn_sets()
            self._form.clear()
            # A first visit should start a set of symbols, even if there are corrections.
            taught_ones = [name for name in sets if name != drawn.MY_HANDWRITING or may_be_any]
            latest = max(taught_ones, key=lambda name: sets[name].revision, default="")
            self.open(self._shown if self._shown in sets else latest)

    def _unused_name(self) -> str:
        stem, taken = tr("My symbols"), self.workspace.sets
        names = (f"{stem} {number}" if number > 1 else stem for number in count(1))
        return next(name for name in names if name not in taken)

    def _create(self) -> TaughtSet:
        name = free_name(self._form.name)
        drawn.create(name, self._form.labels)
        self._opened[name] = taught = TaughtSet(name)
        self._form.clear()
        self.workspace.sets_changed.emit()
        self.open(name)
        return taught

    def _train(self) -> None:
        self.workspace.go_to("train", self._shown)

    def _show_progress(self) -> None:
        if taught := self._editor.taught:
            have, needed = taught.progress()
            so_far = tr("{} of {} drawn").format(have, needed)
            ready = tr("Ready to train. More drawings make it better.")
            self._progress.setText(ready if have == needed and taught.can_train else so_far)

    def _class_at(self, point: QPoint) -> str:
        cards = self._editor.cards
        point = cards.viewport().mapFrom(self, point)
        is_over_cards = cards.isVisible() and cards.viewport().rect().contains(point)
        return (cards.indexAt(point).data() if is_over_cards else "") or ""

    def _ask_for_files(self) -> None:
        if taught := self._editor.taught:
            names, _ = QFileDialog.getOpenFileNames(self, tr("Add files…"))
            self._add_files(list(map(Path, names)), taught.current)

    def _add_files(self, paths: Sequence[Path], card: str) -> None:
        """Away from any card, folders and stroke files name their own classes."""
        if paths:
            taught = self._editor.taught
            job = read_dropped(paths, card or (taught.current if taught else ""), not card)
            then = partial(self._add, taught)
            self.workspace.tasks.start(tuple(paths), tr("Adding samples"), job, then)

    def _add(self, taught: TaughtSet | None, dropped: Dropped) -> None:
        with self.banner.catching():
            if dropped.samples:
                taught = taught or self._create()
                summary = taught.add_samples(dropped.samples)
                self.open(taught.name)
                self._editor.announce(summary)
            if lines := list(map(translated, dropped.problems)):
                shown = [tr("Left out: {}").format(len(lines)), *lines[:_PROBLEMS_SHOWN]]
                has_more = len(lines) > _PROBLEMS_SHOWN
                shown += [tr("“Copy details” copies the whole list.")] * has_more
                self.banner.complain("\n".join(shown), "\n".join(lines) * has_more)
