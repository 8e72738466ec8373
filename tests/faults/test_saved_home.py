"""tests/saved_homes holds a home from each version of the formats. They are never remade."""

import json
import shutil
from pathlib import Path

import pytest

from charrec_gui.recognition import Recognizer
from charrec_gui.ui.shell.preferences import Preferences
from tests.commands import records
from tests.drawings import BEH, SEVEN, on_paper
from training.datasets.library import known_sets, open_set
from training.datasets.storage import fixes
from training.jobs import finish
from training.runs.run import find_run
from training.runs.summaries import summaries

ONLY_VERSION_1 = pytest.mark.parametrize("version", [1], indirect=True)


@pytest.fixture(autouse=True, params=[1, 2])
def version(home, request):
    shutil.copytree(Path(__file__).parents[1] / f"saved_homes/{request.param}", home)


def test_its_sets_drawings_and_fixes_open(shipped):
    assert [info.name for info in known_sets()][-3:] == ["scans", "رسم", "My handwriting"]
    for name, labels in (("scans", "7ب"), ("رسم", "0123456789"), ("My handwriting", "7ب")):
        samples = finish(open_set(name))
        answers = [
            shipped.with_alphabets("digits" if samples.label(row).isdigit() else "arabic")
            .predict(samples.glyph(row))
            .label
            for row in samples.rows()
        ]
        assert answers == [samples.label(row) for row in samples.rows()]
        assert samples.info.labels == tuple(labels)
    fixed = finish(open_set("رسم"))
    assert (fixed.label(40), fixed.rows(excluded=True).tolist()) == ("7", [41])
    assert len(fixes.undo(fixed).rows()) == 42


def test_its_models_runs_and_preferences_open():
    states = {row.name: row.state for row in summaries()}
    assert states == {
        "shipped": "built in",
        "done": "finished",
        "half": "stopped",
        "copy": "imported",
    }
    for name in ("done", "copy"):
        assert [Recognizer(name).predict(each).label for each in (SEVEN, BEH)] == ["7", "ب"]
    assert find_run("done").history().steps
    started, *_, end = records("train", "--resume", "half")
    assert (started["first_step"] > 0, end["event"]) == (True, "finished")
    assert (Preferences.load().theme, Preferences.load().model) == ("dark", "done")


@ONLY_VERSION_1
def test_a_set_with_fixes_has_the_digest_that_its_checkpoints_hold():
    assert fixes.state_of(finish(open_set("رسم"))).endswith("b1ce175c6e1f7ba8")


@ONLY_VERSION_1
def test_a_run_on_a_folder_of_photos_resumes(tmp_path):
    for label, strokes in (("7", SEVEN), ("ب", BEH)):
        (tmp_path / "photos" / label).mkdir(parents=True)
        on_paper(strokes).resize((600, 600)).save(tmp_path / "photos" / label / "a.jpg")
    request = find_run("half").folder / "run.json"
    data = {"data": [str(tmp_path / "photos")]}
    request.write_text(json.dumps(json.loads(request.read_text()) | data))
    started, *_, end = records("train", "--resume", "half")
    assert (started["first_step"] > 0, end["event"]) == (True, "finished")
