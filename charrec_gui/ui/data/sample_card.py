"""The current sample, large and as the model sees it, and the commands for the selection."""

import html

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from charrec_gui.ui.data.browser_state import BrowserState
from charrec_gui.ui.shell.page import Page
from charrec_gui.ui.widgets.commands import Keys
from charrec_gui.ui.widgets.controls import (
    STRETCH,
    centred,
    chooser,
    column,
    explained,
    refill,
    row,
)
from charrec_gui.ui.widgets.pictures import PictureView
from charrec_gui.ui.widgets.translation import character_title, split_title, tr
from training.ink.framing import frame
from training.ink.glyph import Glyph
from training.ink.thumbnails import thumbnail

_PICTURE = 72


class SampleCard(QWidget):
    def __init__(self, page: Page, state: BrowserState) -> None:
        super().__init__()
        self._workspace, self._state = page.workspace, state
        self._large = PictureView(_PICTURE)
        self._seen = explained(PictureView(_PICTURE), tr("What the model sees"))
        self._label, self._facts = centred(role="title"), centred(role="muted")
        self._file_name = centred(role="muted", wrap=False)
        self._new_label = explained(chooser(tr("New label")), tr("New label"))
        self._new_label.setEditable(True)
        self._new_label.setCompleter(None)  # type: ignore[arg-type]  # It would turn a into A.
        self._new_label.setMinimumContentsLength(3)
        self._new_label.setInsertPolicy(self._new_label.InsertPolicy.NoInsert)
        self._labels: tuple[str, ...] = ()

        to_canvas = page.command(
            tr("To the canvas"), lambda: page.workspace.go_to("draw", self._glyph()), symbol="draw"
        )
        similar = page.command(
            tr("Find similar"), lambda: state.refine(like=self._glyph()), Keys.Find, "similar"
        )
        relabel = page.command(
            tr("Relabel"),
            lambda: state.relabel(self._new_label.currentText()),
            symbol="rename",
            tip=tr("Gives the label above to all selected samples."),
        )
        tip = tr("Excluded samples are not trained on, scored or exported.")
        self._exclude = page.command(tr("Exclude"), state.exclude, Keys.Delete, "exclude", tip)
        undo = page.command(tr("Undo"), state.undo, Keys.Undo, "undo")
        undo.when(lambda: state.samples is not None and state.samples.unfixed, state.changed)
        for command in (to_canvas, similar):
            command.when(lambda: state.current is not None, state.selection_changed)
        for command in (relabel, self._exclude):
            command.when(lambda: len(state.selected), state.selection_changed)
        self.commands = [undo, self._exclude, relabel, similar, to_canvas]

        exclude = self._exclude.button()
        pictures = row(self._large, self._seen, spacing=4)
        about = (pictures, self._label, self._facts, self._file_name)
        fixing = (
            self._new_label,
            relabel.button(),
            row(exclude, undo.button("icon"), grow=exclude),
        )
        looking = (to_canvas.button(), similar.button())
        self.setLayout(column(*about, *looking, STRETCH, *fixing, spacing=6))
        state.changed.connect(self._show_set)
        state.selection_changed.connect(self._show_sample)

    def _glyph(self) -> Glyph:
        assert self._state.samples is not None
        assert self._state.current is not None
        return self._state.samples.glyph(self._state.current)

    def _show_set(self) -> None:
        state = self._state
        self._exclude.setText(tr("Include") if state.search.kind == "excluded" else tr("Exclude"))
        if state.samples is not None and state.samples.info.labels != self._labels:
            self._labels = state.samples.info.labels
            refill(self._new_label, self._labels)
            if self._new_label.currentText() not in self._labels:
                self._new_label.setCurrentIndex(0)

    def _show_sample(self) -> None:
        samples, row, results = self._state.samples, self._state.current, self._state.results
        self._new_label.setEnabled(bool(len(self._state.selected)))
        if samples is None or row is None:
            for picture in (self._large, self._seen):
                picture.show_picture(None)
            for text in (self._label, self._facts, self._file_name):
                text.clear()
            self._file_name.setToolTip("")
            return
        glyph, label, source = samples.glyph(row), samples.label(row), samples.source(row)
        recognizer = (results and results.recognizer) or self._workspace.recognizer
        self._large.show_picture(thumbnail(glyph, 2 * _PICTURE))
        self._seen.show_picture(frame(glyph, recognizer.card.framing))
        self._label.setText(label)
        number = tr("No. {:,}, {}").format(row + 1, split_title(samples.split(row)))
        self._facts.setText(f"{character_title(label)}\n{number}".strip())
        metrics = self._file_name.fontMetrics()
        self._file_name.setText(
            metrics.elidedText(source, Qt.TextElideMode.ElideLeft, 2 * _PICTURE)
        )
        # A tool tip guesses whether its text is HTML, so it is given as HTML.
        self._file_name.setToolTip(source and f"<nobr>{html.escape(source)}</nobr>")
