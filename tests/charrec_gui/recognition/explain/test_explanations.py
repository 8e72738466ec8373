import numpy as np
import pytest

from charrec_gui.analysis.feature_map import lay_out
from charrec_gui.recognition import Recognizer
from charrec_gui.recognition.explain.activations import Probe
from charrec_gui.recognition.explain.heat_map import heat_map
from charrec_gui.recognition.recognizer import to_glyph
from tests.drawings import BEH, DIGITS, THEH, on_paper, stroke_file
from training.engine.runner import carry_out
from training.jobs import finish
from training.models.network import network_names
from training.runs.control import Control
from training.runs.recipe import Recipe
from training.runs.run import create_run


@pytest.mark.parametrize(("source", "dot"), [(THEH, (50, 12)), (on_paper(THEH), (150, 74))])
def test_the_third_dot_is_what_makes_a_theh(shipped, source, dot):
    levels, area = heat_map(shipped, to_glyph(source), shipped.predict(source))
    hottest = (np.argwhere(levels == 1)[0][::-1] + 0.5) / len(levels) * area.width + area[:2]
    assert np.linalg.norm(hottest - dot) < area.width / 10


@pytest.mark.parametrize("network", network_names())
def test_every_network_shows_its_layers(tmp_path, network):
    data = stroke_file(tmp_path / "digits.jsonl", DIGITS)
    run = create_run([str(data)], Recipe(network=network, epochs=1), device="cpu")
    carry_out(run, Control(), lambda _: None)
    recognizer = Recognizer(run.model_path)
    *hidden, last = Probe(recognizer.model).layers(recognizer.predict(BEH).frame)
    assert hidden[0].any()
    assert last.shape == (10,)


@pytest.mark.parametrize("count", [1, 2, 30, 1500])
def test_the_map_keeps_clusters_together(count):
    rng = np.random.default_rng(0)
    classes = np.arange(count) % 3
    features = np.eye(8)[classes] + rng.normal(0, 0.1, (count, 8))
    points = finish(lay_out(features / np.linalg.norm(features, axis=1, keepdims=True)))
    assert ((points >= 0) & (points <= 1)).all()
    centres = np.array([points[classes == each].mean(axis=0) for each in np.unique(classes)])
    assert (np.linalg.norm(points[:, None] - centres, axis=2).argmin(axis=1) == classes).all()
