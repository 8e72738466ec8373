"""Every sample of one set, with filters, and the chosen sample as the model sees it."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QWidget

from charrec_gui.pages.workspace import Workspace
from charrec_gui.widgets.controls import STRETCH, centred, chooser, column, label, panel, row
from charrec_gui.widgets.pictures import PictureView
from charrec_gui.widgets.sample_grid import SampleGrid
from charrec_gui.widgets.table import Cell, Table
from training.data.alphabets import character_name
from training.data.framing import frame
from training.data.samples import SampleSet
from training.data.thumbnails import thumbnail


class Browser(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        tr = self.tr
        self._workspace = workspace
        self.samples: SampleSet | None = None
        self.split = chooser(tr("Split"))
        for text, split in (
            (tr("All splits"), "all"),
            (tr("Training"), "train"),
            (tr("Test"), "test"),
        ):
            self.split.addItem(text, split)
        self.classes = Table(tr("Classes"), [tr("Class"), tr("Count")])
        self.classes.setSelectionMode(Table.SelectionMode.SingleSelection)
        self.grid = SampleGrid(tr("No samples match these filters"))
        self.large, self.seen = PictureView(128), PictureView(128)
        self.sample_label, self.sample_facts = centred(role="title"), centred(role="muted")
        self.count = label(role="muted")

        view = centred(tr("What the model sees"), "muted")
        detail = column(self.large, self.sample_label, self.sample_facts, STRETCH, self.seen, view)
        filters = panel(column(self.split, self.classes), 150)
        middle = column(self.grid, self.count, grow=self.grid)
        self.setLayout(row(filters, middle, panel(detail, 160, card=True), grow=middle, spacing=12))

        self.split.currentIndexChanged.connect(self._count_classes)
        self.classes.itemSelectionChanged.connect(self._filter)
        self.grid.chosen.connect(self._show_sample)

    def show_set(self, samples: SampleSet) -> None:
        self.samples = samples
        with QSignalBlocker(self.classes):
            self.classes.clearSelection()
        self._count_classes()

    def _count_classes(self) -> None:
        if not self.samples:
            return
        chosen = self.classes.selected_records() or [0]
        counts = self.samples.class_counts(self.split.currentData())
        records = [(self.tr("All"), sum(counts.values())), *counts.items()]
        with QSignalBlocker(self.classes):
            self.classes.fill(
                (Cell(text, place), Cell(f"{count:,}", count))
                for place, (text, count) in enumerate(records)
            )
            self.classes.select_records(chosen)
        self._filter()

    def _filter(self) -> None:
        assert self.samples
        (record,) = self.classes.selected_records() or [0]
        rows = self.samples.rows(
            self.split.currentData(), (None, *self.samples.info.labels)[record]
        )
        self.count.setText(self.tr("{:,} of {:,} samples").format(len(rows), len(self.samples)))
        for picture in (self.large, self.seen):
            picture.show_picture(None)
        for text in (self.sample_label, self.sample_facts):
            text.clear()
        self.grid.show_samples(self.samples, rows)

    def _show_sample(self, sample: int) -> None:
        assert self.samples
        glyph, text = self.samples.glyph(sample), self.samples.label(sample)
        self.large.show_picture(thumbnail(glyph, self.large.height()))
        self.seen.show_picture(frame(glyph, self._workspace.recognizer.card.framing))
        self.sample_label.setText(text)
        split = self.tr("test") if self.samples.index["test"][sample] else self.tr("training")
        place = self.tr("No. {:,}, {}").format(sample + 1, split)
        self.sample_facts.setText(f"{character_name(text)}\n{place}".strip())
