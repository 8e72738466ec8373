import json

import numpy as np
import pytest

from tests.drawings import BEH, SEVEN, stroke_file
from tests.training.datasets.readers.sources import labels_of, notes_of, read, refusal
from training.datasets.readers.stroke_file import drawings_in


def test_stroke_files_keep_their_shapes_with_a_byte_order_mark_and_blank_lines(tmp_path):
    path = stroke_file(tmp_path / "mine.jsonl", {"ب": BEH, "7": SEVEN})
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n\r\n"))
    samples = read(path)
    assert labels_of(samples) == ["ب", "7"]
    assert [len(stroke) for stroke in samples.glyph(0)] == [24, 1]
    assert np.allclose(np.diff(samples.glyph(1)[0], axis=0), np.diff(SEVEN[0], axis=0))


@pytest.mark.parametrize("line", ['{"strokes": [[[1, 2]]]}', "{", '{"strokes": 1, "label": "a"}'])
@pytest.mark.parametrize("number", [1, 2])
def test_a_bad_drawing_is_reported_by_line(tmp_path, line, number):
    path = stroke_file(tmp_path / "mine.jsonl", {"7": SEVEN, "ب": BEH})
    lines = path.read_text("utf-8").splitlines()
    lines.insert(number - 1, line)
    path.write_text("\n".join(lines), "utf-8")
    assert f"line {number}" in refusal(path)
    skipping = read(path, broken="skip")
    assert len(skipping) == 2
    assert f"line {number}" in notes_of(skipping)


@pytest.mark.parametrize("key", ["drawing", "strokes"])
def test_a_short_stroke_is_laid_out_like_the_others_in_its_file(tmp_path, key):
    long, short = [[0, 1, 2, 3, 4, 5], [0, 0, 0, 0, 0, 9]], [[10, 11], [0, 50]]
    (path := tmp_path / "a.ndjson").write_text(
        "\n".join(json.dumps({key: [x]}) for x in (short, long))
    )
    assert next(drawings_in(path))[1]().strokes[0].tolist() == [[10, 0], [11, 50]]


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("value", [{"strokes": SEVEN}, [{"strokes": SEVEN}], SEVEN, SEVEN[0]])
def test_plain_json_is_read_too(tmp_path, value, indent):
    (path := tmp_path / "one.json").write_text(json.dumps(value, indent=indent))
    [(number, parse)] = drawings_in(path)
    assert number == 1
    assert np.array_equal(parse().strokes, SEVEN)


def test_an_unknown_split_is_never_trained_on(tmp_path):
    (path := tmp_path / "a.jsonl").write_text(
        json.dumps({"strokes": SEVEN, "label": 7, "split": "b"})
    )
    assert "--split-as b=" in refusal(path)
    assert read(path, split_as={"b": "test"}).split(0) == "test"


@pytest.mark.parametrize(
    "stroke", [{"x": [0, 4], "y": [0, 9]}, {"points": [{"x": 0, "y": 0}, {"x": 4, "y": 9}]}]
)
def test_a_stroke_may_be_an_object(tmp_path, stroke):
    (path := tmp_path / "a.json").write_text(json.dumps({"strokes": [stroke], "label": "1"}))
    assert read(path).glyph(0)[0].tolist() == [[0, 0], [4, 9]]
