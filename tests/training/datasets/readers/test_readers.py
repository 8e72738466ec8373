import shutil

import numpy as np
import pytest

from tests.drawings import BEH, SEVEN, on_paper, stroke_file
from training.datasets.library import open_set
from training.errors import CharrecError
from training.jobs import finish


def opened(path):
    return finish(open_set(str(path)))


@pytest.fixture
def tree(tmp_path):
    root = tmp_path / "مسح scans"
    for name in ("train/10/a.png", "train/2/a.JPG", "train/1/a.png", "test/2/b.png"):
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        on_paper(SEVEN).save(root / name)
    for clutter in (".DS_Store", "train/1/._a.png", "train/1/Thumbs.db"):
        (root / clutter).write_bytes(b"clutter")
    return root


@pytest.mark.parametrize("zipped", [False, True])
def test_image_trees_give_labels_and_splits(tree, zipped):
    samples = opened(shutil.make_archive(str(tree), "zip", tree) if zipped else tree)
    assert samples.info.labels == ("1", "2", "10")
    assert samples.class_counts("train") == {"1": 1, "2": 1, "10": 1}
    assert samples.class_counts("test") == {"1": 0, "2": 1, "10": 0}


def test_labels_can_stand_in_file_names(tmp_path):
    for name in ("id_1_label_3.png", "id_2_label_12.png"):
        on_paper(SEVEN).save(tmp_path / name)
    assert opened(tmp_path).info.labels == ("3", "12")


def test_a_broken_image_is_named(tree):
    (tree / "train/1/cut.png").write_bytes((tree / "train/1/a.png").read_bytes()[:200])
    with pytest.raises(CharrecError, match=r"cut\.png.*damaged"):
        opened(tree)


def test_stroke_files_keep_their_shapes_with_a_byte_order_mark_and_blank_lines(tmp_path):
    path = stroke_file(tmp_path / "mine.jsonl", {"ب": BEH, "7": SEVEN})
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n\r\n"))
    samples = opened(path)
    assert [samples.label(row) for row in range(len(samples))] == ["ب", "7"]
    assert [len(stroke) for stroke in samples.glyph(0)] == [24, 1]
    assert np.allclose(np.diff(samples.glyph(1)[0], axis=0), np.diff(SEVEN[0], axis=0))


@pytest.mark.parametrize("line", ['{"strokes": [[[1, 2]]]}', "{", '{"strokes": 1, "label": "a"}'])
def test_a_bad_drawing_is_reported_by_line(tmp_path, line):
    path = stroke_file(tmp_path / "mine.jsonl", {"7": SEVEN})
    path.write_text(f"{path.read_text()}\n{line}")
    with pytest.raises(CharrecError, match="line 2"):
        opened(path)
