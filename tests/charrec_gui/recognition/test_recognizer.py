import io

import numpy as np
import pytest
from PIL import Image

from charrec_gui.recognition import CharrecError, Recognizer
from tests.drawings import BEH, BOAT, DIGITS, SEVEN, TEH, THEH, arc, moved, on_paper
from tests.papers import PAPERS, saved

STICK = [[[50, 0], [51, 50], [50, 100]]]
HAMZA = [*arc(50, 0, 9, 7, -40, -280), [60, 5], [40, 14]]
WAYS_TO_WRITE = [
    *DIGITS.items(),
    ("0", [*DIGITS["0"], [[78, 8], [22, 92]]]),
    ("1", [[[20, 45], [58, 4], [57, 96]]]),
    ("4", [[[65, 98], [65, 4], [14, 66], [88, 66]]]),
    ("7", [*SEVEN, [[38, 52], [84, 52]]]),
    ("9", [arc(48, 28, 25, 23, 0, -360) + arc(48, 70, 25, 26, 0, 160)]),
    ("ا", STICK),
    ("ا", [*STICK, *moved([HAMZA], y=-30)]),
    ("ا", [*STICK, *moved([HAMZA], y=120)]),
    ("ا", [*STICK, [[28, -12], [38, -20], [60, -16], [74, -22]]]),
    ("ب", BEH),
    ("ب", [BOAT, arc(50, 92, 5, 5, 0, 360)]),
    ("ت", TEH),
    ("ت", [BOAT, [[37, 26], [63, 25]]]),
    ("ث", THEH),
    ("ث", [BOAT, [[37, 30], [50, 12], [63, 30]]]),
    ("د", [[[30, 10], [80, 55], [20, 85]]]),
    ("د", [[[50, 15], [80, 60], [82, 85], [15, 86]]]),
    ("ك", [[[88, 0], [88, 88], [10, 90], [6, 66]], *moved([HAMZA], 1.4, -22, 45)]),
    ("ك", [[[92, 2], [45, 30], *arc(66, 66, 22, 20, -50, 90), [12, 86], [6, 62]]]),
    ("ه", [arc(50, 50, 40, 44, -90, 275)]),
    ("٠", [[[5, 5]]]),
    ("٧", [[[10, 5], [48, 95], [88, 5]]]),
]


@pytest.mark.parametrize(
    ("label", "strokes"), WAYS_TO_WRITE, ids=[label for label, _ in WAYS_TO_WRITE]
)
def test_the_ways_people_write_are_read_even_with_a_shaky_mouse(shipped, label, strokes):
    reader = shipped.with_alphabets(
        [name for name, labels in shipped.card.alphabets.items() if label in labels]
    )
    rng = np.random.default_rng(0)
    shaky = [np.add(stroke, rng.normal(0, 0.8, np.shape(stroke))).round() for stroke in strokes]
    assert [reader.predict(each).label for each in (strokes, shaky)] == [label, label]


def test_every_form_of_input_gives_the_same_answer(shipped, tmp_path):
    image = on_paper(BEH)
    image.save(tmp_path / "beh.png")
    pixels = np.asarray(image)
    forms = [BEH, {"strokes": BEH}, image, pixels, pixels / 255, np.asarray(image.convert("RGB"))]
    forms += [saved(image), tmp_path / "beh.png", str(tmp_path / "beh.png")]
    assert {shipped.predict(form).label for form in forms} == {"ب"}


@pytest.mark.parametrize("paper", PAPERS)
def test_an_image_reads_as_its_clean_version_and_blank_paper_gives_no_answer(shipped, paper):
    for label, strokes in {"ب": BEH, "ت": TEH, "ث": THEH, "4": DIGITS["4"], "7": SEVEN}.items():
        assert shipped.predict(PAPERS[paper](on_paper(strokes))).label == label
    assert shipped.predict(PAPERS[paper](on_paper([]))).label is None


@pytest.mark.parametrize("line", [False, True])
@pytest.mark.parametrize("blank", [[], [[]], np.zeros((1, 1), np.uint8)])
def test_no_ink_gives_no_answer(shipped, blank, line):
    answer = shipped.predict(blank, line=line)
    assert (answer.label, answer.sure, answer.alternatives) == (None, False, ())


def test_look_alikes_stand_side_by_side(shipped):
    answer = shipped.predict(STICK)
    assert {answer.label, *(twin.label for twin in answer.look_alikes)} == {"1", "ا"}
    assert answer.sure
    assert answer.confidence < 0.9
    assert shipped.with_alphabets("digits").predict(STICK).look_alikes == ()


@pytest.mark.parametrize("alphabets", ["digits", "arabic", "digits,arabic"])
def test_scribbles_seldom_get_a_sure_answer(shipped, alphabets):
    rng = np.random.default_rng(0)
    scribbles = [
        [np.cumsum(rng.normal(size=(rng.integers(15, 80), 2)), axis=0)] for _ in range(200)
    ]
    answers = shipped.with_alphabets(alphabets).read(scribbles)
    assert np.mean([answer.sure for answer in answers]) <= 0.1
    assert all(len(answer.alternatives) == 5 for answer in answers)


def test_bad_input_names_its_cause(shipped, tmp_path):
    huge = io.BytesIO()
    Image.new("1", (9200, 9200)).save(huge, "PNG")
    for source, cause in [
        (tmp_path / "gone.png", "No such file"),
        (b"text", "not a PNG"),
        (huge.getvalue(), "megapixels"),
    ]:
        with pytest.raises(CharrecError, match=cause):
            shipped.predict(source)
    with pytest.raises(CharrecError, match="no alphabet 'greek'"):
        Recognizer(alphabets="greek")
