import pytest

from tests.commands import charrec, records
from tests.drawings import BEH, DIGITS, faulty_digits, on_paper, stroke_file


def numbers(*arguments):
    return [record["number"] for record in records("data", "find", "mine", *arguments)]


@pytest.mark.slow
def test_faults_are_found_and_fixed_without_touching_the_source(tmp_path):
    source = faulty_digits(tmp_path / "mine.jsonl")
    before = source.read_bytes()
    charrec("data", "import", source)
    assert numbers("wrong-labels") == [41]
    assert numbers("duplicates") == [4, 42]
    on_paper(DIGITS["8"]).save(tmp_path / "8.png")
    assert sorted(numbers("--like", tmp_path / "8.png", "--limit", 4)) == [9, 19, 29, 39]

    charrec("data", "relabel", "mine", "7", 41)
    charrec("data", "exclude", "mine", 42)
    assert numbers("duplicates") == []
    (report,) = records("evaluate", "--data", "mine", "--alphabet", "digits")
    assert (report["samples"], report["accuracy"]) == (41, 1)
    charrec("data", "undo", "mine")
    assert numbers("excluded") == []
    assert "from 1 to 42" in charrec("data", "exclude", "mine", 43, status=1).stderr
    assert source.read_bytes() == before


@pytest.mark.parametrize("alphabet", [(), ("--alphabet", "digits")])
def test_find_lists_exactly_the_mistakes_that_evaluate_counts(tmp_path, alphabet):
    strokes = {"1": [[[50, 0], [50, 100]]], "2": DIGITS["7"], "3": DIGITS["3"], "4": BEH}
    path = stroke_file(tmp_path / "mine.jsonl", strokes)
    (report,) = records("evaluate", "--data", path, *alphabet)
    found = records("data", "find", path, "mistakes", *alphabet)
    assert len(found) == round(report["samples"] * (1 - report["accuracy"]))
    assert (found[-1]["answer"] == "ب") == (not alphabet)
