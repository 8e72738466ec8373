"""Every input has its record, or is named with the reason."""

import csv
import json
import os
from pathlib import Path

import onnxruntime
import pytest

from charrec_gui.recognition import CharrecError, Recognizer, batch
from charrec_gui.recognition.inputs import Input, estimate_count, inputs_in
from tests.commands import charrec
from tests.drawings import BEH, DIGITS, SEVEN, on_paper, stroke_file
from training.ink.glyph import as_strokes
from training.models.session import CPU, LARGE_JOB, device_for


def outcomes(recognizer, *paths):
    skipped = []
    return list(batch.read_inputs(recognizer, inputs_in(paths, skipped.append))), skipped


def test_all_that_a_folder_holds_is_read_or_named(shipped, tmp_path):
    on_paper(SEVEN).save(tmp_path / "a.tif", save_all=True, append_images=[on_paper(BEH)])
    on_paper(SEVEN).save(tmp_path / "b", "PNG")
    stroke_file(tmp_path / "c.jsonl", {"3": DIGITS["3"]})
    for name in ("d.pdf", "README.md", "labels.csv", "meta.json", ".DS_Store"):
        (tmp_path / name).write_text("{}")
    read, skipped = outcomes(shipped, tmp_path)
    assert [(Path(each.source).name, each.answer.label, bool(each.error)) for each in read] == [
        ("a.tif:1", "7", False),
        ("a.tif:2", "ب", False),
        ("b", "7", False),
        ("c.jsonl:1", "3", False),
        ("d.pdf", None, True),
    ]
    named = [Path(message.arguments[0]).name for message in skipped]
    assert named == ["README.md", "labels.csv", "meta.json"]


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege")
def test_a_dead_link_and_an_unreadable_folder_cost_only_themselves(shipped, tmp_path, monkeypatch):
    (tmp_path / "a").symlink_to("gone")
    (tmp_path / "b").mkdir()
    (tmp_path / "c").symlink_to(tmp_path)
    on_paper(SEVEN).save(tmp_path / "d.png")
    scandir = os.scandir

    def refuse_b(folder):  # File modes would not stop root.
        if folder == tmp_path / "b":
            raise PermissionError(13, "Permission denied")
        return scandir(folder)

    with monkeypatch.context() as patch:
        patch.setattr(os, "scandir", refuse_b)
        (link, folder, picture), (loop,) = outcomes(shipped, tmp_path)
    assert "does not exist" in link.error
    assert "denied" in folder.error
    assert "above it" in loop
    assert picture.answer.label == "7"


def test_a_long_batch_keeps_every_answer_in_order_past_an_unexpected_error(shipped):
    def load(number):
        return as_strokes(DIGITS[str(number % 10)]) if number != 700 else 1 / 0

    inputs = (Input(str(number), lambda number=number: load(number)) for number in range(1500))
    read = list(batch.read_inputs(shipped, inputs))
    assert "ZeroDivisionError" in read.pop(700).error
    assert [each.source for each in read] == [str(each) for each in range(1500) if each != 700]
    assert all(each.answer.label == each.source[-1] for each in read)


def test_the_device_is_chosen_before_the_work_and_quietly(tmp_path, monkeypatch, capfd):
    drawings = stroke_file(tmp_path / "few.jsonl", DIGITS)
    assert device_for("auto", estimate_count([drawings, tmp_path], LARGE_JOB)) == "cpu"
    assert (device_for("auto", LARGE_JOB), device_for("cuda", 1)) == ("auto", "cuda")
    assert Recognizer(device="auto").predict(SEVEN).label == "7"
    assert capfd.readouterr().out == ""

    monkeypatch.setattr(onnxruntime, "get_available_providers", lambda: [CPU])
    with pytest.raises(CharrecError, match="CUDA cannot be used"):
        Recognizer(device="cuda")


def test_out_writes_a_file_for_excel_and_replaces_only_earlier_answers(tmp_path):
    on_paper(BEH).save(tmp_path / "beh.png")
    for _ in range(2):
        charrec("predict", ".", "--out", "answers.csv", cwd=tmp_path)
    text = (tmp_path / "answers.csv").read_text("utf-8")
    assert text.startswith("\ufeff")
    assert [row["label"] for row in csv.DictReader(text[1:].splitlines())] == ["ب"]

    drawings = stroke_file(tmp_path / "drawings.jsonl", {"7": SEVEN})
    assert "an input" in charrec("predict", drawings, "--out", drawings, status=1).stderr
    charrec("predict", drawings, "--out", tmp_path / "answers.jsonl")
    assert json.loads((tmp_path / "answers.jsonl").read_text("utf-8"))["label"] == "7"
