import numpy as np

from charrec_gui.recognition.few_shot import FewShotLearner
from tests.drawings import DIGITS, on_paper
from tests.shapes import SHAPES, drawn_shape
from training.ink.glyph import as_strokes
from training.jobs import finish

NAMES = ["star", "spiral", "cross", "zigzag", "grid", "heart"]
CLASSES = {name: range(index * 5, index * 5 + 5) for index, name in enumerate(NAMES)}


def load(ids):
    return {each: drawn_shape(NAMES[each // 5], np.random.default_rng(each)) for each in ids}


def test_any_shape_is_read_and_others_are_not_sure():
    classifier, rng = finish(FewShotLearner(load).update(CLASSES)), np.random.default_rng(99)
    answers = [classifier.read(drawn_shape(name, rng)) for name in NAMES * 10]
    assert np.mean([each.label for each in answers] == np.array(NAMES * 10)) >= 0.95
    assert np.mean([each.sure for each in answers]) >= 0.8
    unlike = [drawn_shape(name, rng) for name in SHAPES if name not in NAMES]
    unlike += map(as_strokes, DIGITS.values())
    assert sum(classifier.read(glyph).sure for glyph in unlike) <= 2
    assert classifier.read(np.asarray(on_paper(SHAPES["star"]))).label == "star"
    assert classifier.read([]).label is None


def test_edits_and_cancelled_updates_end_where_a_fresh_start_does():
    loaded = []
    learner = FewShotLearner(lambda ids: loaded.extend(ids) or load(ids))
    assert finish(learner.update({"star": [0], "spiral": []})) is None
    cancelled = learner.update({name: CLASSES[name] for name in NAMES[:3]})
    next(cancelled), next(cancelled), cancelled.close()
    final = {"renamed": [0, 2], "cross": [10]}
    edited, fresh = (finish(each.update(final)) for each in (learner, FewShotLearner(load)))
    assert len(loaded) == len(set(loaded)), "no sample is read twice"
    assert edited.labels == fresh.labels
    assert np.allclose(edited.head.weight, fresh.head.weight, atol=1e-3)
