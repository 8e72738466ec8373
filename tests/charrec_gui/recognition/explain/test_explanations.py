import numpy as np
import onnx
import pytest

from charrec_gui.recognition import Recognizer
from charrec_gui.recognition.explain.activations import Probe
from charrec_gui.recognition.explain.heat_map import heat_map
from charrec_gui.recognition.recognizer import to_glyph
from tests.drawings import BEH, DIGITS, SEVEN, THEH, on_paper, side_by_side, stroke_file
from training.engine.runner import carry_out
from training.models.model import Model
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


def test_each_digit_of_a_number_has_its_own_heat(shipped):
    strokes = side_by_side([DIGITS["4"], [[[0, 95]]], SEVEN], [30, 30, 0])
    letters_only = shipped.with_alphabets("arabic")
    for glyph in map(to_glyph, (strokes, on_paper(strokes, (520, 300)))):
        answer = letters_only.predict(glyph, line=True)
        levels, area = heat_map(letters_only, glyph, answer)
        xs = area.x + np.flatnonzero(levels.max(axis=0) > 0.7) * area.width / len(levels)
        assert answer.label == "4.7"
        assert xs.min() < answer.characters[1].box.x < xs.max()


def test_the_last_layer_shows_the_answer_even_when_all_logits_are_negative(shipped):
    proto = onnx.load_model_from_string(shipped.model.content)
    next(node for node in proto.graph.node if "logits" in node.output).output[0] = "raw"
    proto.graph.initializer.append(onnx.numpy_helper.from_array(np.float32(100), "hundred"))
    proto.graph.node.append(onnx.helper.make_node("Sub", ["raw", "hundred"], ["logits"]))
    lowered = Model(shipped.model.path, content=proto.SerializeToString())
    last = Probe(lowered).layers(shipped.predict(SEVEN).frame)[-1]
    assert (last.argmax(), last.max()) == (shipped.card.labels.index("7"), 255)
