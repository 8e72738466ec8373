import numpy as np
import pytest

from tests.drawings import BEH, DIGITS, SEVEN, arc, on_paper, stroke_file
from tests.e2e.drivers.draw import DrawDriver
from tests.e2e.drivers.teach import TeachDriver
from tests.e2e.drivers.train import TrainDriver
from tests.shapes import SHAPES
from training.datasets.library import delete_set, open_set
from training.datasets.storage import drawn
from training.ink.glyph import as_strokes
from training.jobs import finish

SYMBOLS = {
    "<b>": SHAPES["triangle"],
    "نجمة &": SHAPES["star"],
    "☺": [arc(50, 50, 45, 45, 0, 360), arc(50, 55, 25, 20, 20, 160), [[35, 35]], [[65, 35]]],
}
NAME = "'; DROP TABLE sets"


def slanted(strokes, slant):
    return [np.array(stroke, float) @ [[1, 0], [slant, 1]] for stroke in strokes]


def taught(user, rounds):
    teach = TeachDriver(user)
    teach.create(NAME, ", ".join(SYMBOLS))
    assert not teach.can_click("Train")
    for turn in range(3 * rounds):
        assert teach.asked_for == list(SYMBOLS)[turn % 3]
        teach.add(slanted(SYMBOLS[teach.asked_for], turn // 3 / 8))
    return teach


def test_the_preview_answers_with_no_button_and_follows_each_edit(user):
    teach = taught(user, rounds=2)
    assert teach.answer == "☺", "it reads the sample that was just added"
    teach.draw(slanted(SHAPES["star"], 0.06))
    assert teach.answer == "نجمة &"
    teach.rename("نجمة &", "star")
    assert teach.answer == "star"
    teach.click("Remove the class")
    assert (teach.answer, teach.counts) == ("Not sure", {"<b>": 2, "☺": 2})
    teach.click("Take back")
    assert (teach.answer, teach.counts) == ("star", {"<b>": 2, "star": 2, "☺": 2})
    teach.draw(SHAPES["spiral"])
    assert teach.answer == "Not sure"
    assert "not close to any class" in teach.text


def test_samples_and_classes_are_added_removed_and_brought_back(user):
    teach = taught(user, rounds=1)
    user.press("Ctrl+Z")
    assert (teach.asked_for, teach.counts["☺"], len(teach.strokes)) == ("☺", 0, 4)
    teach.click("Add sample")
    teach.remove_sample("<b>", 0)
    teach.pick_sample("☺", 0)
    user.press("Delete")
    assert list(teach.counts.values()) == [0, 1, 0]
    user.press("Ctrl+Z")
    user.press("Ctrl+Z")
    teach.add_classes("thumbs up, ☺, x")
    assert teach.asked_for == "thumbs up"
    teach.rename("x", "☺")
    assert "already has a class ☺" in teach.error
    expected = dict.fromkeys(SYMBOLS, 1) | {"thumbs up": 0, "x": 0}
    assert teach.counts == drawn.class_counts(NAME) == expected


def test_dropped_files_become_samples_and_the_rest_are_named(user, tmp_path):
    for label, strokes in (("seven", SEVEN), ("beh", BEH)):
        (tmp_path / "scans" / label).mkdir(parents=True)
        on_paper(strokes).save(tmp_path / "scans" / label / f"{label}.png")
    (tmp_path / "scans/beh/broken.png").write_bytes(b"junk")
    on_paper([]).save(tmp_path / "scans/beh/blank.png")
    teach = TeachDriver(user)
    teach.drop_files(tmp_path / "scans")
    assert teach.counts == {"beh": 1, "seven": 1}
    assert all(part in teach.error for part in ("Left out: 2", "broken.png: not a", "blank.png"))
    teach.draw(SEVEN)
    assert teach.answer == "seven"

    digits = stroke_file(tmp_path / "digits.jsonl", {digit: DIGITS[digit] for digit in "23"}, 2)
    teach.drop_files(digits)
    teach.drop_files(digits, card="beh")
    assert (teach.counts, teach.error) == ({"beh": 5, "seven": 1, "2": 2, "3": 2}, "")
    assert finish(open_set("My symbols")).source(0) == "beh.png"


def test_the_page_follows_what_other_pages_do_to_its_set(user):
    for name in ("first", "second"):
        drawn.add_drawing(name, name, as_strokes(SEVEN))
    assert TeachDriver(user).counts == {"second": 1}
    user.go("draw")
    drawn.add_drawing("second", "more", as_strokes(BEH))
    assert TeachDriver(user).counts == {"second": 1, "more": 1}
    user.go("draw")
    delete_set("second")
    assert TeachDriver(user).counts == {"first": 1}


@pytest.mark.slow
def test_a_new_alphabet_is_typed_drawn_trained_and_read(user):
    teach = taught(user, rounds=2)
    teach.click("Train")
    train = TrainDriver(user, user.window.current_page)
    train.waits_for_model()
    train.click("Try it")
    draw = DrawDriver(user)
    for label, strokes in SYMBOLS.items():
        draw.reads(slanted(strokes, 0.06), label)
        user.press("Return")
    assert draw.written == "".join(SYMBOLS)


def test_a_picture_dropped_on_the_canvas_is_tried_and_not_added(user, tmp_path):
    for label, strokes in (("seven", SEVEN), ("beh", BEH)):
        drawn.add_drawing("ours", label, as_strokes(strokes))
    on_paper(SEVEN).save(tmp_path / "scan.png")
    teach = TeachDriver(user)
    teach.drop_files(tmp_path / "scan.png", on_canvas=True)
    assert (teach.answer, teach.counts) == ("seven", {"seven": 1, "beh": 1})
