"""Look through one set, find its faults, and fix them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from charrec_gui.analysis.predictions_cache import Study
from charrec_gui.analysis.search import Search
from charrec_gui.ui.data.class_list import ClassList
from charrec_gui.ui.data.map_view import Scatter
from charrec_gui.ui.data.sample_card import SampleCard
from charrec_gui.ui.data.search_bar import SearchBar
from charrec_gui.ui.shell.jobs.job_bar import JobBar
from charrec_gui.ui.shell.page import GAP, Page
from charrec_gui.ui.widgets.controls import STRETCH, button, column, label, panel, row
from charrec_gui.ui.widgets.sample_grid import Caption, SampleGrid, verdict
from charrec_gui.ui.widgets.translation import tr
from training.datasets.samples import SampleSet
from training.datasets.storage import fixes
from training.ink.glyph import Array, Glyph
from training.jobs import Job
from training.models.lookup import model_names


class Browser(QWidget):
    def __init__(self, page: Page) -> None:
        super().__init__()
        self._banner, self._workspace = page.banner, page.workspace
        self.samples: SampleSet | None = None
        self.study = Study()
        self._like: Glyph | None = None
        self._among: Array | None = None
        self._chosen = 0
        self.finder = page.new_worker()
        self.bar, self.classes, self.card = SearchBar(), ClassList(), SampleCard()
        self.grid, self.map = SampleGrid(tr("No samples match these filters")), Scatter()
        self.map.hide()
        self.count, self.job_bar = label(role="muted"), JobBar(self.finder)
        self.unlike = button(
            tr("Most similar first"), partial(self.find_like, None), "close", "flat"
        )
        self.unlike.hide()

        views = column(self.map, self.grid)
        views.setStretch(0, 1)
        views.setStretch(1, 1)
        middle = column(views, row(self.count, STRETCH, self.unlike), grow=views, spacing=4)
        sides = panel(column(self.classes), 132), panel(column(self.card), 180, card=True)
        body = row(sides[0], middle, sides[1], grow=middle, spacing=GAP)
        self.setLayout(column(self.bar, self.job_bar, body, grow=body))

        self.bar.changed.connect(self._find)
        self.bar.model.activated.connect(self._drop_model_if_unwanted)
        self.classes.changed.connect(self._find)
        self.grid.chosen.connect(self._show_sample)
        self.map.selected.connect(self._keep_among)
        self.job_bar.cancel.clicked.connect(self._start_afresh)
        self.finder.failed.connect(self._start_afresh)
        self.card.to_canvas.clicked.connect(lambda: self._workspace.go_to("draw", self._glyph()))
        self.card.similar.clicked.connect(lambda: self.find_like(self._glyph()))
        self.card.relabel.clicked.connect(self._relabel)
        self.card.exclude.clicked.connect(self._exclude)
        self.card.undo.clicked.connect(lambda: self._fix(fixes.undo))
        self._workspace.models_changed.connect(self._list_models)
        self._list_models()

    def show_set(self, samples: SampleSet, like: Glyph | None = None) -> None:
        self.samples, self.study = samples, Study()
        self.classes.show_set(samples)
        self.bar.list_answers(())
        self._start_afresh()
        if like is not None:
            self.find_like(like)

    def find_like(self, glyph: Glyph | None) -> None:
        self._like = glyph
        self._find()

    def _list_models(self) -> None:
        before = self.bar.model_name
        self.bar.list_models(model_names())
        if before != self.bar.model_name:
            self._start_afresh()

    def _start_afresh(self) -> None:
        self.bar.reset()
        self._like = self._among = None
        self._find()

    def _drop_model_if_unwanted(self, place: int) -> None:
        if not place:
            self._start_afresh()

    def _keep_among(self, marks: Array | None) -> None:
        self._among = marks
        self._find()

    def _find(self, stay: bool = False) -> None:
        if not self.samples:
            return
        samples, study, with_map = self.samples, self.study, self.bar.map.isChecked()
        search = replace(
            self.bar.search(),
            split=self.classes.split.currentData(),
            label=self.classes.label,
            like=self._like,
            among=self._among if with_map else None,
        )
        if (search.needs_model or with_map) and not self.bar.model_name:
            self.bar.list_models(model_names(), self._workspace.recognizer.name)
        model, show = self.bar.model_name, partial(self._show, search, stay)

        def found() -> Job[tuple[Study, Array]]:
            completed = yield from study.completed(samples, search, model or None, with_map)
            return completed, completed.rows(samples, search)

        if model or search.kind == "duplicates":
            self.card.setEnabled(False)  # The selection is about to change.
            self.finder.start(found(), show)
        else:
            self.finder.cancel()
            show((study, study.rows(samples, search)))

    def _show(self, search: Search, stay: bool, found: tuple[Study, Array]) -> None:
        assert self.samples
        samples, (study, rows) = self.samples, found
        if study.survey is not self.study.survey:
            self.bar.list_answers(study.survey.answers[:-1] if study.survey else ())
        self.study = study
        self.bar.answer.setEnabled(bool(self.bar.model_name))
        self.map.setVisible(self.bar.map.isChecked())
        if self.bar.map.isChecked() and study.points is not None:
            self.map.show_points(study.points, samples.index["label"], samples.info.labels)
        self.unlike.setVisible(search.like is not None)
        self.count.setText(tr("{:,} of {:,} samples").format(len(rows), len(samples)))
        self.card.setEnabled(True)
        self.card.show_set(samples, showing_excluded=search.kind == "excluded")

        def caption(place: int) -> Caption:
            at = int(rows[place])
            if search.kind == "duplicates":
                split = tr("test") if samples.split(at) == "test" else tr("training")
                return Caption(f"{samples.label(at)}\n{split}")
            assert study.survey
            answer = study.survey.answer(at)
            answer = tr(answer) if answer == study.survey.answers[-1] else answer
            return verdict(samples.label(at), answer, study.survey.confidence[at])

        is_plain = not self.bar.model_name and search.kind != "duplicates"
        self.grid.show_samples(samples, rows, None if is_plain else caption, stay)

    def _show_sample(self, sample: int) -> None:
        assert self.samples
        self._chosen = sample
        self.card.show_sample(self.samples, sample, self._workspace.recognizer.card.framing)

    def _glyph(self) -> Glyph:
        assert self.samples
        return self.samples.glyph(self._chosen)

    def _relabel(self) -> None:
        if len(rows := self.grid.selected_rows()):
            self._fix(partial(fixes.relabel, rows=rows, label=self.card.new_label.currentText()))

    def _exclude(self) -> None:
        if len(rows := self.grid.selected_rows()):
            self._fix(
                partial(fixes.exclude, rows=rows, excluded=self.bar.search().kind != "excluded")
            )

    def _fix(self, change: Callable[[SampleSet], SampleSet]) -> None:
        assert self.samples
        with self._banner.catching():
            self.samples = change(self.samples)
            self.classes.show_set(self.samples, self.classes.label)
            self._find(stay=True)
