from itertools import count

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from charrec_gui.ui.teach.taught_set import TaughtSet, typed_labels
from tests.drawings import SEVEN
from training.datasets.library import open_set
from training.datasets.storage import drawn, fixes
from training.datasets.storage.drawing import Drawing
from training.ink.glyph import as_strokes
from training.jobs import finish

NUMBERS = count()


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("a b  c a", ["a", "b", "c"]),
        ("a b\nc d", ["a", "b", "c", "d"]),
        ("thumbs up, star,", ["thumbs up", "star"]),
        ("thumbs up\nstar", ["thumbs up", "star"]),
        ("ا، ب، ت", ["ا", "ب", "ت"]),
        (". , ; e\u0301", [".", ",", ";", "é"]),
    ],
)
def test_classes_are_read_as_people_type_them(text, labels):
    assert typed_labels(text) == labels


def state(taught):
    return [(label, drawn.drawings(ids)) for label, ids in taught.classes.items()]


def edit(taught, kind, choice):
    new, labels = f"new {next(NUMBERS)}", list(taught.classes)
    label = labels[choice % len(labels)] if labels else new
    if kind == "rename" and labels:
        taught.rename_class(label, new)
    elif kind == "remove class" and labels:
        taught.remove_class(label)
    elif kind == "remove sample" and taught.classes.get(label):
        taught.remove_sample(taught.classes[label][0])
    elif kind == "add class":
        taught.add_classes([new, label])
    else:
        taught.add_samples([Drawing.of(each, as_strokes(SEVEN)) for each in (label, new)])


KINDS = st.sampled_from(["rename", "remove class", "remove sample", "add class", "add samples"])


@settings(max_examples=6, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(KINDS, st.integers(0, 5)), min_size=3, max_size=6))
def test_undo_and_redo_pass_through_every_earlier_state(edits):
    name = f"set {next(NUMBERS)}"
    for label in "cabb":
        drawn.add_drawing(name, label, as_strokes(SEVEN))
    fixes.relabel(finish(open_set(name)), np.array([2]), "a")
    taught = TaughtSet(name)
    states = [state(taught)]
    for kind, choice in edits:
        edit(taught, kind, choice)
        states.append(state(taught))
    for expected in reversed(states[:-1]):
        taught.undo()
        assert state(taught) == expected
    for expected in states[1:]:
        taught.redo()
        assert state(taught) == expected
    assert state(TaughtSet(name)) == states[-1]
