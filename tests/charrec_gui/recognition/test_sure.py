"""An answer is sure only if it accounts for all the writing, with any model."""

import json

import cv2
import msgspec
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from charrec_gui.analysis.readings import readings
from charrec_gui.recognition import Recognizer
from tests.drawings import BEH, DIGITS, SEVEN, moved, on_paper, side_by_side
from tests.papers import PAPERS
from tests.several_characters import SIGNS, Hand
from training.datasets import frame_cache
from training.datasets.library import open_set
from training.ink.framing import Framing, frame
from training.ink.glyph import as_strokes
from training.jobs import finish
from training.models.counter import counted_labels


@pytest.fixture(scope="module")
def credulous():
    """Stands for a user's model that has seen no scribbles: the model itself is always sure."""
    recognizer = Recognizer()
    recognizer.card = msgspec.structs.replace(recognizer.card, sure_above=0)
    return recognizer.with_alphabets(list(recognizer.card.alphabets))


@pytest.fixture
def hand():
    return Hand(finish(open_set("starter-digits")), "all")


@pytest.mark.parametrize("stacked", [False, True])
def test_two_digits_are_seldom_sure_at_any_gap(credulous, hand, stacked):
    gaps = [0, 0.1, 0.4, 1, 2, 6] * 25
    answers = credulous.read([hand.picture(hand.pair(gap, stacked)[1]) for gap in gaps])
    assert np.mean([answer.sure for answer in answers]) <= 0.03
    assert all(answer.sure or "--line" in answer.hint for answer in answers)


def test_numbers_with_a_sign_are_seldom_sure_and_wrong(shipped, hand):
    numbers = [hand.number(f"9{sign}9") for sign in SIGNS * 10]
    for line in (False, True):
        answers = shipped.read([hand.picture(parts) for _, parts in numbers], line=line)
        pairs = zip(numbers, answers, strict=True)
        assert sum(answer.sure and answer.label != text for (text, _), answer in pairs) <= 2


def test_a_one_at_the_edge_of_a_tight_crop_is_not_taken_for_a_forms_line(shipped):
    strokes = side_by_side([[[[0, 5], [0, 95]]], DIGITS["9"]], [250, 0])
    picture = on_paper(strokes, (310, 104), scale=1, at=(3, 2), pen=4)
    assert not shipped.predict(picture).sure
    assert shipped.predict(picture, line=True).label == "19"


@pytest.mark.parametrize("paper", PAPERS)
def test_one_character_stays_sure_on_any_paper(shipped, paper):
    answer = shipped.predict(PAPERS[paper](on_paper(DIGITS["4"])))
    assert (answer.sure, answer.hint) == (True, None)


def test_a_speck_or_a_shadow_is_never_sure(credulous):
    faint, dark, shadow = (np.full((500, 400), 235, np.uint8) for _ in range(3))
    cv2.line(faint, (200, 200), (195, 216), 200, 2)
    cv2.line(dark, (200, 200), (200, 206), 0, 2)
    cv2.line(shadow, (330, 40), (336, 470), 170, 9)
    answers = credulous.with_alphabets("digits,arabic").read(
        [faint, dark, cv2.blur(shadow, (9, 9))]
    )
    assert [answer.sure for answer in answers] == [False] * 3
    assert ["speck" in answer.hint for answer in answers] == [False, True, False]


def test_a_dot_is_sure_only_as_an_eastern_zero(shipped):
    assert shipped.with_alphabets("eastern-digits").predict([[[5, 5]]]).sure
    assert not shipped.with_alphabets("digits").predict([[[5, 5]]]).sure


def test_a_letter_of_an_alphabet_that_is_off_is_named(shipped):
    assert "alphabet" in shipped.with_alphabets("digits").predict(BEH).hint


def test_a_symbol_that_is_written_in_parts_is_not_counted():
    framing, pair = Framing(), SEVEN + moved(DIGITS["3"], x=90)
    frames = np.array([frame(as_strokes(each), framing) for each in (pair, SEVEN)])
    assert counted_labels(frames, np.array([0, 2]), ["pair", "unseen", "hook"], framing) == (
        "hook",
    )


def test_the_card_says_for_which_labels_the_counter_is_used(shipped):
    pair, other = side_by_side([DIGITS["4"], DIGITS["2"]], [20, 0]), shipped.with_alphabets(None)
    other.card = msgspec.structs.replace(other.card, counted_labels=())
    assert "several" in shipped.predict(pair).hint
    assert "several" not in other.with_alphabets(None).predict(pair).hint


points = st.tuples(st.integers(0, 250), st.integers(0, 120))


@given(st.lists(st.lists(points, min_size=1, max_size=4), min_size=1, max_size=5), st.booleans())
def test_any_ink_gets_a_label_and_is_either_sure_or_has_a_hint(shipped, strokes, line):
    drawn = shipped.predict(strokes, line=line)
    assert drawn.label
    for answer in (drawn, shipped.predict(on_paper(strokes, (350, 220), 1), line=line)):
        assert answer.label is None or answer.sure != bool(answer.hint)
        json.dumps(answer.as_dict(), allow_nan=False)


def test_a_set_gets_the_same_sure_as_its_files_also_from_the_cache(shipped, tmp_path, monkeypatch):
    (tmp_path / "set/7").mkdir(parents=True)
    (tmp_path / "set/3").mkdir()
    on_paper(DIGITS["3"]).save(tmp_path / "set/3/a.png")
    on_paper(SEVEN + moved(SEVEN, x=400), (1200, 300)).save(tmp_path / "set/7/b.png")
    samples = finish(open_set(str(tmp_path / "set")))
    monkeypatch.setattr(frame_cache, "_WORTH_CACHING", 0)
    for _ in ("framed afresh", "from the cache"):
        sure = []
        finish(readings(shipped, samples, np.arange(2), lambda _, part: sure.extend(part.sure)))  # noqa: B023
        assert sure == [True, False]
        finish(frame_cache.frames_of(samples, shipped.card.framing))
