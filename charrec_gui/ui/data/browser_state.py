"""The browser's state: the open set, what to look for in it, and what was found and selected."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from PySide6.QtCore import QObject, Signal

from charrec_gui.analysis.predictions import best_model_for
from charrec_gui.analysis.predictions_cache import PredictionsCache
from charrec_gui.analysis.search import Search
from charrec_gui.recognition import Recognizer
from charrec_gui.ui.shell.jobs.worker import Worker
from charrec_gui.ui.shell.model_ref import ModelRef
from charrec_gui.ui.shell.workspace import Workspace
from charrec_gui.ui.widgets.translation import tr
from training.datasets.samples import SampleSet
from training.datasets.storage import fixes
from training.ink.glyph import Array
from training.jobs import Job, finish
from training.models.lookup import SHIPPED, model_names

_NO_ROWS: Array = np.empty(0, int)


@dataclass(frozen=True, eq=False)
class Results:
    samples: SampleSet
    search: Search
    model: ModelRef | None
    recognizer: Recognizer | None
    cache: PredictionsCache
    rows: Array
    keeps_position: bool
    """After a fix, the grid stays where it was."""


class BrowserState(QObject):
    changed = Signal()
    """The set, the search or the model."""
    refined = Signal()
    """The user has asked for another search."""
    found = Signal()
    selection_changed = Signal()

    def __init__(self, workspace: Workspace, worker: Worker) -> None:
        super().__init__(worker)
        self._workspace, self.worker = workspace, worker
        self.samples: SampleSet | None = None
        self.search = Search()
        self.model: ModelRef | None = None
        self.shows_map = False
        self.results: Results | None = None
        self.selected = _NO_ROWS
        """Rows of `samples`. Empty while a search runs, since the grid is about to change."""
        self.current: int | None = None
        worker.failed.connect(self.drop_model)
        workspace.models_changed.connect(self.refresh)

    def open(self, samples: SampleSet | None) -> None:
        """None closes the set, and then no command can act on it."""
        self.samples, self.results = samples, None
        self.search, self.model, self.shows_map = Search(), None, False
        self._find()

    def refresh(self) -> None:
        """Follow fixes that were made elsewhere, and a model that was resumed or deleted."""
        if self.samples is None:
            return
        samples, model = fixes.with_fixes(self.samples), self.model and self.model.latest()
        if self.model and not model:
            self.samples = samples
            self.drop_model()
        elif model != self.model or fixes.state_of(samples) != fixes.state_of(self.samples):
            if model != self.model:  # Its map is another one.
                self.search = replace(self.search, among=None)
            self.samples, self.model = samples, model
            self._find(keeps_position=True)

    def refine(self, **changes: Any) -> None:
        """Change these fields of the Search."""
        self.search = replace(self.search, **changes)
        self.refined.emit()
        self._find()

    def use_model(self, name: str) -> None:
        self.model = ModelRef.named(name)
        self.refine(answer=None, among=None)

    def drop_model(self) -> None:
        """Back to a search that needs no slow work."""
        self.search = Search(split=self.search.split, label=self.search.label)
        self.model, self.shows_map = None, False
        self._find()

    def show_map(self, is_shown: bool) -> None:
        self.shows_map = is_shown
        self.refine(among=None)

    def select(self, rows: Array, current: int | None) -> None:
        is_stale = self.results is None or self.worker.busy
        self.selected, self.current = (_NO_ROWS, None) if is_stale else (rows, current)
        self.selection_changed.emit()

    def relabel(self, label: str) -> None:
        news = tr("Samples relabelled as {}: {:,}").format(label, len(self.selected))
        self._fix(lambda samples: fixes.relabel(samples, self.selected, label), news)

    def exclude(self) -> None:
        """Or include, while the excluded samples are shown."""
        excluded = self.search.kind != "excluded"
        template = tr("Samples excluded: {:,}") if excluded else tr("Samples included: {:,}")
        news = template.format(len(self.selected))
        self._fix(lambda samples: fixes.exclude(samples, self.selected, excluded), news)

    def undo(self) -> None:
        self._fix(fixes.undo, tr("Took back the latest fix"))

    def _fix(self, change: Callable[[SampleSet], SampleSet], news: str) -> None:
        assert self.samples is not None
        self.samples = change(self.samples)
        self._workspace.announced.emit(news)
        self._find(keeps_position=True)

    def _find(self, keeps_position: bool = False) -> None:
        self.worker.cancel()
        self.select(_NO_ROWS, None)
        samples = self.samples
        if samples is not None and self.search.label not in samples.info.labels:
            self.search = replace(self.search, label=None)  # A fix has emptied that class.
        self.changed.emit()
        if samples is None:
            self.found.emit()
            return
        search, model, with_map, before = self.search, self.model, self.shows_map, self.results
        needs_model = search.needs_model or with_map
        in_use = self._workspace.recognizer.name

        def job() -> Job[Results]:
            ref, recognizer = model, None
            if needs_model and not ref:
                ref = ModelRef.named(best_model_for(samples, [in_use, SHIPPED, *model_names()]))
            if ref:
                is_loaded = before and before.model == ref
                recognizer = before.recognizer if before and is_loaded else Recognizer(ref.name)
            cache = before.cache if before else PredictionsCache()
            cache = yield from cache.filled(samples, search, recognizer, with_map=with_map)
            rows = cache.rows(samples, search)
            return Results(samples, search, ref, recognizer, cache, rows, keeps_position)

        if model or needs_model or search.kind == "duplicates":
            self.worker.start(job(), self._take)
        else:
            self._take(finish(job()))

    def _take(self, results: Results) -> None:
        self.results, self.model = results, results.model
        self.found.emit()
