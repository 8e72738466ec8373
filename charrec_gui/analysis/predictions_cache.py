"""The slow results about one set. Each is computed when a search first needs it."""

from dataclasses import dataclass, replace

from charrec_gui.analysis.duplicates import duplicate_groups
from charrec_gui.analysis.evaluation import recognizer_for
from charrec_gui.analysis.feature_map import map_points
from charrec_gui.analysis.predictions import Predictions, predict_all
from charrec_gui.analysis.search import Search
from charrec_gui.recognition.recognizer import Alphabets, Recognizer
from training.datasets.samples import SampleSet
from training.ink.glyph import Array
from training.jobs import Job


@dataclass(frozen=True, eq=False)
class PredictionsCache:
    predictions: Predictions | None = None
    duplicates: Array | None = None
    points: Array | None = None
    """Where each sample lies on the map."""

    def filled(
        self,
        samples: SampleSet,
        search: Search,
        recognizer: Recognizer | None,
        alphabets: Alphabets = None,
        with_map: bool = False,
    ) -> Job["PredictionsCache"]:
        """A cache with all that this search needs. The same labels may answer as in `evaluate`."""
        cache = self
        if not recognizer:
            cache = PredictionsCache(duplicates=self.duplicates)
        elif not self._is_from(recognizer := recognizer_for(recognizer, samples, alphabets)):
            predictions = yield from predict_all(recognizer, samples)
            cache = PredictionsCache(predictions, self.duplicates)
        if search.kind == "duplicates" and cache.duplicates is None:
            cache = replace(cache, duplicates=(yield from duplicate_groups(samples)))
        if with_map and cache.predictions and cache.points is None:
            cache = replace(cache, points=(yield from map_points(cache.predictions.features)))
        return cache

    def rows(self, samples: SampleSet, search: Search) -> Array:
        return search.rows(samples, self.predictions, self.duplicates)

    def _is_from(self, recognizer: Recognizer) -> bool:
        """By the model's bytes, since a resumed run keeps its name and gets new weights."""
        if not self.predictions:
            return False
        ours = self.predictions.recognizer
        is_same_model = ours.model.content == recognizer.model.content
        return is_same_model and ours.ranking.labels == recognizer.ranking.labels
