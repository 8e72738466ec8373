import os
from pathlib import Path

import pytest

from tests.drawings import BEH, SEVEN, stroke_file
from tests.training.datasets.readers.sources import LABELS, PIXELS, pictures_at, read
from training.datasets import importing
from training.datasets.library import delete_set, open_set, open_sets, typed_name
from training.errors import CharrecError
from training.jobs import finish

WRITERS = {
    "": lambda path: pictures_at(path, "3/a.png 7/a.png"),
    ".csv": lambda path: PIXELS.assign(label=LABELS).to_csv(path),
    ".jsonl": lambda path: stroke_file(path, {"7": SEVEN, "ب": BEH}),
}


@pytest.mark.parametrize("suffix", WRITERS)
def test_the_splits_of_a_set_open_as_the_whole_does(tmp_path, suffix):
    (folder := tmp_path / "ds").mkdir()
    paths = [folder / f"{split}{suffix}" for split in ("train", "val", "test")]
    for path in paths:
        WRITERS[suffix](path)
    [whole] = finish(open_sets(list(map(str, paths))))
    assert whole.info == finish(open_set(str(folder))).info
    assert len(whole.rows("test")) == len(whole.rows("validation")) == len(whole) / 3

    _, held_out = finish(open_sets(["starter-digits", str(paths[2])]))
    assert not len(held_out.rows("train"))


def test_a_name_that_is_also_a_path_is_refused_with_both_ways_out(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    told = []
    for name in ("mnist", "scans"):
        pictures_at(tmp_path / name, "3/a.png 7/a.png")
    with pytest.raises(CharrecError, match=r"\./mnist.*set:mnist"):
        typed_name("mnist", told.append)
    assert typed_name("set:mnist", told.append) == "mnist"
    assert len(finish(open_set(typed_name("./mnist", told.append)))) == 2
    finish(importing.keep(read(tmp_path / "scans"), "scans"))
    assert typed_name("scans", told.append) == "scans"
    assert ["./scans" in each for each in told] == [True]


@pytest.mark.skipif(not Path("/proc/self/maps").exists(), reason="needs /proc")
def test_an_open_set_holds_none_of_its_files(tmp_path, home):
    finish(importing.keep(read(pictures_at(tmp_path / "in", "3/a.png")), "mine"))
    samples = finish(open_set("mine"))
    assert samples.glyph(0).any()
    held = [os.path.realpath(link) for link in Path("/proc/self/fd").iterdir()]
    assert str(home) not in Path("/proc/self/maps").read_text() + "".join(held)


def test_a_set_that_was_replaced_does_not_give_the_new_ones_samples(tmp_path):
    folder = pictures_at(tmp_path / "in", "3/a.png 7/a.png")
    finish(importing.keep(read(folder), "mine"))
    old = finish(open_set("mine"))
    delete_set("mine")
    finish(importing.keep(read(pictures_at(folder, "7/a.png 3/a.png")), "mine"))
    with pytest.raises(CharrecError, match="deleted or changed"):
        old.glyph(0)
