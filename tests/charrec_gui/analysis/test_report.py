import pytest

from charrec_gui.analysis.evaluation import evaluate
from tests.drawings import BEH, SEVEN, TEH, stroke_file
from training.datasets.library import open_set
from training.errors import CharrecError
from training.jobs import finish


def judged(recognizer, path, labelled):
    return finish(evaluate(recognizer, finish(open_set(str(stroke_file(path, labelled, 2))))))


@pytest.fixture
def report(shipped, tmp_path):
    labelled = {"7": SEVEN, "ب": BEH, "ث": TEH, "<b>": SEVEN, "=1+1": []}
    return judged(shipped, tmp_path / "mine.jsonl", labelled)


def test_the_figures_add_up(report):
    figures = report.figures()
    assert (figures["samples"], figures["accuracy"]) == (10, 0.4)
    assert figures["interval"] == pytest.approx((0.168, 0.687), abs=0.001)
    assert figures["per_class"] == {"7": 1, "ب": 1, "ث": 0, "<b>": 0, "=1+1": 0}
    assert figures["confusion"]["ث"] == {"ت": 2}
    assert figures["confusion"]["=1+1"] == {"(no ink)": 2}
    assert figures["classes"][0]["precision"] == 0.5


def test_a_cell_leads_to_its_very_samples(report):
    places = report.cell(report.labels.index("ث"), report.labels.index("ت"))
    assert report.rows[places].tolist() == [2, 7]


def test_a_set_with_no_label_in_common_is_refused(shipped, tmp_path):
    with pytest.raises(CharrecError, match="none of the labels"):
        judged(shipped, tmp_path / "cats.jsonl", {"cat": SEVEN})


@pytest.mark.parametrize(("split", "warns"), [("test", False), ("train", True)])
def test_a_score_on_learned_samples_says_so(shipped, full_set, split, warns):
    report = finish(evaluate(shipped, full_set("pendigits"), split))
    assert any("learned from" in caveat for caveat in report.caveats) == warns
