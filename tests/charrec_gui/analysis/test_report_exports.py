import tracemalloc

import numpy as np
import pandas as pd
import pytest

from charrec_gui.analysis.evaluation import evaluate
from charrec_gui.analysis.report_exports import CLASSES, CONFUSION, HTML
from tests.commands import charrec
from tests.drawings import BEH, SEVEN, TEH, stroke_file
from training.datasets.library import open_set
from training.jobs import finish

EXPORTS = {"report.html": HTML, "classes.csv": CLASSES, "confusion.csv": CONFUSION}


@pytest.fixture
def report_on(shipped, tmp_path):
    def report_on(labelled, copies=1):
        path = stroke_file(tmp_path / "mine.jsonl", labelled, copies)
        return finish(evaluate(shipped, finish(open_set(str(path)))))

    return report_on


@pytest.fixture
def report(report_on):
    return report_on({"7": SEVEN, "ب": BEH, "ث": TEH, "<b>": SEVEN, "=1+1": []}, copies=2)


def test_labels_stay_text(report, tmp_path):
    HTML.save(report, tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "<b>" not in page
    assert "&lt;b&gt;" in page
    assert "http" not in page.split("<img")[0]
    CONFUSION.save(report, tmp_path / "confusion.csv")
    table = pd.read_csv(tmp_path / "confusion.csv", index_col="label")
    assert table.loc["'=1+1", "(no ink)"] == 2
    assert "'=1+1" in table.columns
    assert table.to_numpy().sum() == 10


def test_exports_of_many_classes_stay_small_and_say_what_they_leave_out(report_on, tmp_path):
    classes = 2000
    report = report_on({str(label): SEVEN for label in range(classes)})
    tracemalloc.start()
    notes = {name: export.save(report, tmp_path / name) for name, export in EXPORTS.items()}
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 4 * classes**2, "less than one matrix"
    for name, export in EXPORTS.items():
        assert (tmp_path / name).stat().st_size < 400 * classes
        assert export.kind.matches(tmp_path / name)
    assert "200 most frequent of 1,999" in (tmp_path / "report.html").read_text("utf-8")
    assert "too many for a matrix" in notes["confusion.csv"]
    assert pd.read_csv(tmp_path / "confusion.csv")["samples"].sum() == classes


def test_each_kind_knows_only_its_own_files(report, tmp_path):
    for name, export in EXPORTS.items():
        export.save(report, tmp_path / name)
    for side, samples in ((28, 1), (4, 20)):  # Data sets whose columns are numbered.
        table = pd.DataFrame(np.ones((samples, side**2), int))
        table.insert(0, "label", np.arange(samples) % 10)
        table.to_csv(tmp_path / f"data{side}.csv", index=False)
    (tmp_path / "mine.html").write_text('<!doctype html><p class="headline">Mine')
    (tmp_path / "long.csv").write_text("label," + "x" * 200_000)
    for name, export in EXPORTS.items():
        files = filter(lambda path: path.is_file(), tmp_path.iterdir())
        assert [path.name for path in files if export.kind.matches(path)] == [name]


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ("evaluate --data d.jsonl --classes-csv d.jsonl", 1, "is an input"),
        ("evaluate --data d.jsonl --confusion-csv notes.csv", 1, "is not a confusion matrix"),
        ("evaluate --data d.jsonl --html a --classes-csv ./a", 2, "a file of its own"),
        ("models export shipped notes.csv", 1, "is not a charrec model"),
    ],
)
def test_no_command_replaces_an_input_or_another_file(tmp_path, arguments, status, words):
    (tmp_path / "notes.csv").write_text("label,note\n7,mine")
    files = [stroke_file(tmp_path / "d.jsonl", {"7": SEVEN}), tmp_path / "notes.csv"]
    before = [file.read_bytes() for file in files]
    assert words in charrec(*arguments.split(), status=status, cwd=tmp_path).stderr
    assert [file.read_bytes() for file in files] == before
