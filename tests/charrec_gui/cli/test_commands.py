import csv
import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.commands import CHARREC, charrec, records
from tests.drawings import BEH, DIGITS, SEVEN, on_paper, side_by_side, stroke_file

DOCS = Path(__file__).parents[3] / "docs"


def test_predict_keeps_input_order_and_carries_on_past_bad_files(tmp_path):
    folder = tmp_path / "صور"
    folder.mkdir()
    for name, strokes in {"10.png": BEH, "2.png": SEVEN, "3.png": []}.items():
        on_paper(strokes).save(folder / name)
    (folder / "4.png").write_text("no image")
    drawings = stroke_file(tmp_path / "some.jsonl", {"3": DIGITS["3"]})
    drawings.write_text(f"{{oops\n{drawings.read_text()}")

    lines = records("predict", folder, tmp_path / "gone.png", drawings, status=1)
    assert [line["label"] for line in lines] == ["7", None, None, "ب", None, None, "3"]
    assert ["error" in line for line in lines] == [False, False, True, False, True, True, False]
    assert lines[-1]["source"] == f"{drawings}:2"
    assert set(lines[0]) == {"source", "label", "confidence", "sure", "alternatives"}


def test_predict_writes_csv_and_reads_lines(tmp_path):
    on_paper(side_by_side([DIGITS["4"], DIGITS["2"]], [20, 0]), (450, 300)).save(
        tmp_path / "=a.png"
    )
    done = charrec("predict", ".", "--csv", "--line", cwd=tmp_path)
    (row,) = csv.DictReader(done.stdout.splitlines())
    assert (row["source"], row["label"], row["sure"]) == ("'=a.png", "42", "true")


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ("predict", 2, "Missing"),
        ("predict a.png --json --csv", 2, "one of"),
        ("predict a.png --alphabet greek", 2, "greek"),
        ("predict a.png --model nothing", 1, "nothing"),
        ("train", 2, "--data"),
        ("train --data starter-digits --recipe nothing", 2, "quick"),
        ("train --data starter-digits --epochs 0", 2, "epochs"),
        ("train --data nothing", 1, "starter-digits"),
        ("train --data mnist", 1, "No such file"),
        ("data get nothing", 1, "mnist"),
        ("models delete shipped", 1, "cannot be changed"),
    ],
)
def test_mistakes_give_their_status_and_cause(arguments, status, cause):
    assert cause in charrec(*arguments.split(), status=status).stderr


def test_train_evaluate_and_manage_a_model(tmp_path):
    out = tmp_path / "my model.onnx"
    started, *steps, end = records("train", "--data", "starter-digits", "--epochs", 2, "--out", out)
    assert (started["event"], end["event"], end["model"]) == ("started", "finished", str(out))
    assert steps[0]["loss"] > steps[-1]["loss"]
    assert end["train_seconds"] == steps[-1]["seconds"]

    page = tmp_path / "report.html"
    (report,) = records("evaluate", "--data", "starter-digits", "--model", out, "--html", page)
    assert report["accuracy"] == pytest.approx(end["test_accuracy"], abs=0.001)
    assert f"{report['accuracy']:.2%}" in page.read_text(encoding="utf-8")

    charrec("models", "import", out)
    charrec("models", "rename", "my model", "[red]mine")
    charrec("models", "delete", started["run"])
    assert [row["name"] for row in records("models", "list")] == ["shipped", "[red]mine"]
    assert "[red]mine" in charrec("models", "list").stdout


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL] if os.name == "posix" else [])
def test_a_run_resumes_after_a_stop_or_a_kill(number):
    command = [*CHARREC, "train", "--data", "starter-digits", "--epochs", "12", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        started, _ = (json.loads(process.stdout.readline()) for _ in range(2))
        process.send_signal(number)
        process.communicate()
    assert records("models", "list")[1]["state"] == "stopped"
    assert records("train", "--resume", started["run"])[-1]["test_accuracy"] > 0.97


def test_data_get_adds_to_the_list(mirror):
    assert [each["name"] for each in records("data", "list")] == [
        "starter-digits",
        "starter-arabic",
    ]
    charrec("data", "get", "pendigits")
    assert records("data", "list")[-1]["samples"] == 10_992


def test_doctor_says_why_no_gpu_is_in_use(home):
    (findings,) = records("doctor")
    assert findings["folders"]["home"] == str(home)
    assert findings["prediction"]["telemetry"] == "off"
    assert findings["training"]["device"] != "cpu" or findings["training"]["why_no_gpu"]


def test_the_documented_script_uses_a_model_without_us(tmp_path):
    (script,) = re.findall(r"```python\n(.*?)```", (DOCS / "onnx.md").read_text("utf-8"), re.S)
    assert set(re.findall(r"^(?:import|from) (\w+)", script, re.M)) <= {
        *("json", "os", "sys", "numpy", "onnxruntime", "PIL")
    }
    charrec("models", "export", "shipped", tmp_path / "model.onnx")
    for label, strokes in {"ب": BEH, "3": DIGITS["3"]}.items():
        on_paper(strokes).save(tmp_path / "glyph.png")
        program = (sys.executable, "-X", "utf8", "-c", script)
        assert charrec("model.onnx", "glyph.png", program=program, cwd=tmp_path).stdout[0] == label
