"""The slow findings about one set, each worked out when a search first needs it."""

from dataclasses import dataclass, replace

from charrec_gui.analysis.duplicates import find_twins
from charrec_gui.analysis.feature_map import lay_out
from charrec_gui.analysis.predictions import Survey, survey
from charrec_gui.analysis.search import Search
from charrec_gui.recognition.recognizer import Recognizer
from training.datasets.samples import SampleSet
from training.ink.glyph import Array
from training.jobs import Job


@dataclass(frozen=True, eq=False)
class Study:
    survey: Survey | None = None
    twins: Array | None = None
    points: Array | None = None
    """Where each sample lies on the map."""

    def completed(
        self, samples: SampleSet, search: Search, model: str | None, with_map: bool = False
    ) -> Job["Study"]:
        """With all that this search needs. It keeps a survey only by this `model`."""
        study = self
        if not self.survey or self.survey.recognizer.name != model:
            seen = (yield from survey(Recognizer(model), samples)) if model else None
            study = Study(seen, self.twins)
        if search.kind == "duplicates" and study.twins is None:
            study = replace(study, twins=(yield from find_twins(samples)))
        if with_map and study.survey and study.points is None:
            study = replace(study, points=(yield from lay_out(study.survey.features)))
        return study

    def rows(self, samples: SampleSet, search: Search) -> Array:
        return search.rows(samples, self.survey, self.twins)
