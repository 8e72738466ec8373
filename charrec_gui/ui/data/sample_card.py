"""The chosen sample, large and as the model sees it, and what can be done with the selection."""

from PySide6.QtWidgets import QWidget

from charrec_gui.ui.widgets.controls import (
    STRETCH,
    button,
    centred,
    chooser,
    column,
    explained,
    icon_button,
    refill,
    row,
)
from charrec_gui.ui.widgets.pictures import PictureView
from charrec_gui.ui.widgets.translation import character_title, tr
from training.datasets.samples import SampleSet
from training.ink.framing import Framing, frame
from training.ink.thumbnails import thumbnail

_PICTURE = 72


class SampleCard(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.large = PictureView(_PICTURE)
        self.seen = explained(PictureView(_PICTURE), tr("What the model sees"))
        self.label, self.facts = centred(role="title"), centred(role="muted")
        self.to_canvas = button(tr("To the canvas"), symbol="draw")
        self.similar = button(tr("Find similar"), symbol="similar")
        self.new_label = chooser(tr("New label"))
        self.new_label.setToolTip(tr("New label"))
        self.new_label.setEditable(True)
        self.new_label.setMinimumContentsLength(3)
        self.new_label.setInsertPolicy(self.new_label.InsertPolicy.NoInsert)
        self.relabel = button(tr("Relabel"), symbol="rename")
        self.relabel.setToolTip(tr("Gives the label above to all selected samples."))
        self.exclude = button(tr("Exclude"), symbol="exclude")
        self.exclude.setToolTip(tr("Excluded samples are not trained on, scored or exported."))
        self.undo = icon_button(tr("Undo"), None, "undo")
        self.setLayout(
            column(
                *(row(self.large, self.seen, spacing=4), self.label, self.facts),
                *(self.to_canvas, self.similar, STRETCH, self.new_label, self.relabel),
                row(self.exclude, self.undo, grow=self.exclude, spacing=6),
                spacing=6,
            )
        )

    def show_set(self, samples: SampleSet, showing_excluded: bool) -> None:
        """With no sample chosen yet."""
        refill(self.new_label, samples.info.labels)
        if self.new_label.currentText() not in samples.info.labels:
            self.new_label.setCurrentIndex(0)
        self.exclude.setText(tr("Include") if showing_excluded else tr("Exclude"))
        self.undo.setEnabled(bool(samples.unfixed))
        for picture in (self.large, self.seen):
            picture.show_picture(None)
        for text in (self.label, self.facts):
            text.clear()
        self._enable(False)

    def show_sample(self, samples: SampleSet, row: int, framing: Framing) -> None:
        glyph, text = samples.glyph(row), samples.label(row)
        self.large.show_picture(thumbnail(glyph, 2 * _PICTURE))
        self.seen.show_picture(frame(glyph, framing))
        self.label.setText(text)
        split = tr("test") if samples.split(row) == "test" else tr("training")
        place = tr("No. {:,}, {}").format(row + 1, split)
        self.facts.setText(f"{character_title(text)}\n{place}".strip())
        self._enable(True)

    def _enable(self, has_sample: bool) -> None:
        for action in (self.to_canvas, self.similar, self.new_label, self.relabel, self.exclude):
            action.setEnabled(has_sample)
