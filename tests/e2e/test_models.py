import json
import shutil
from pathlib import Path

import pytest

from tests.commands import charrec
from tests.drawings import BEH, SEVEN, TEH, stroke_file
from tests.e2e.drivers.models import ModelsDriver
from training.models.lookup import SHIPPED_PATH
from training.runs.recipe import with_changes
from training.runs.run import create_run, find_run
from training.runs.summaries import import_model


@pytest.fixture
def saved_runs(home):
    """The runs "done" and "half", and the imported model "copy"."""
    shutil.copytree(Path(__file__).parents[1] / "saved_homes/1/runs", home / "runs")


def report_on(user, tmp_path, labelled):
    charrec("data", "import", stroke_file(tmp_path / "mine.jsonl", labelled, 2))
    report = ModelsDriver(user).report()
    report.choose("Data", "mine")
    user.lets_work_finish()
    return report


def test_the_card_has_scores_credits_settings_and_network(user):
    models = ModelsDriver(user)
    for words in ("% right", "LeCun", "Known weaknesses", "Learning rate"):
        assert words in models.text
    assert any("Convolution" in title for title in models.items("Layers"))
    assert models.table("Models")[0][4].endswith(" min")
    assert not any(map(models.can_click, ("Rename…", "Delete…", "Resume")))


def test_comparing_runs_shows_their_curves_and_what_differs(saved_runs, user):
    other = create_run(["starter-digits"], with_changes(find_run("half").recipe(), seed=77))
    models = ModelsDriver(user)
    models.select("done", "half", other.name)
    assert {"Seed", "77", "Data", "starter-digits"} <= set(models.text.splitlines())
    assert "Optimiser" not in models.text
    assert not models.can_click("Use")
    models.open_tab("Curves")
    assert models.plotted == {"done", "half"}
    assert "They differ in" in models.text


def test_a_model_in_use_follows_a_rename_and_a_delete(saved_runs, user):
    models = ModelsDriver(user)
    models.select("done")
    models.click("Use")
    models = ModelsDriver(user)
    models.rename("<b>mine")
    assert (models.selected, "<b>mine" in user.status) == (["<b>mine"], True)
    models.delete()
    assert set(models.states) == {"shipped", "half", "copy"}
    assert "shipped" in user.status


def test_a_model_is_exported_and_imported_but_replaces_no_other_file(user, tmp_path):
    models = ModelsDriver(user)
    (notes := tmp_path / "notes.onnx").write_text("mine")
    models.export(notes, "Export…")
    assert ("is not a charrec model" in models.error, notes.read_text()) == (True, "mine")
    models.export(tmp_path / "mine.onnx", "Export…")
    with models.picking(tmp_path / "mine.onnx"):
        models.click("Import…")
    assert models.selected == ["mine"]


def test_damaged_and_newer_runs_are_listed_with_the_reason_and_can_be_deleted(saved_runs, user):
    newer = import_model(SHIPPED_PATH).folder
    request = json.loads((newer / "run.json").read_bytes())
    (newer / "run.json").write_text(json.dumps(request | {"version": 99}))
    find_run("done").model_path.write_text("no model")
    ((half := find_run("half").folder) / "run.json").write_text("{")
    models = ModelsDriver(user)
    for name, state, reason in (
        (request["name"], "needs a newer charrec", "upgrade"),
        ("done", "damaged", "not an ONNX model"),
        (half.name, "damaged", "is damaged"),
    ):
        assert models.states[name] == state
        models.select(name)
        assert reason in models.text
        assert not any(map(models.can_click, ("Use", "Resume", "Rename…")))
        models.delete()
        assert name not in models.states


def test_a_cell_of_the_matrix_shows_its_samples_and_the_report_is_exported(user, tmp_path):
    report = report_on(user, tmp_path, {"7": SEVEN, "ب": BEH, "ث": TEH})
    assert (report.chosen("Split"), report.items("Classes")) == ("All splits", ["7", "ب", "ث"])
    report.open_tab("Confusions")
    report.click_cell(2, 3)
    assert [text.endswith("is ث") for text in report.captions] == [True, True]
    for name, entry in {
        "report.html": "Whole report as HTML…",
        "classes.csv": "Classes as CSV…",
        "confusion.csv": "Confusion matrix as CSV…",
        "confusion.svg": "Confusion matrix as PNG or SVG…",
    }.items():
        report.export(tmp_path / name, "Export", entry)
        assert "ث" in (tmp_path / name).read_text("utf-8")
        report.export(tmp_path / "mine.jsonl", "Export", entry)
        assert "choose another name" in report.error


def test_many_classes_get_a_list_of_confusions(user, tmp_path):
    report = report_on(user, tmp_path, {str(label): SEVEN for label in range(300)})
    report.open_tab("Confusions")
    assert "200 most frequent of 299" in report.text
    assert report.table("Confusions")[0] == ["0", "7", "2"]
    report.click_item("Confusions", "12")
    assert [text.endswith("is 12") for text in report.captions] == [True, True]
