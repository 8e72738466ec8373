import json
import os
import signal
import subprocess

import numpy as np
import pytest

from tests.commands import CHARREC, charrec, records
from tests.drawings import DIGITS, on_paper, stroke_file
from training.models.lookup import SHIPPED_PATH


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    stroke_file(tmp_path / "d.jsonl", DIGITS)
    on_paper(DIGITS["7"]).save(tmp_path / "photo.png")
    (tmp_path / "notes.toml").write_text("title = 'mine'")
    (tmp_path / "base.onnx").write_bytes(SHIPPED_PATH.read_bytes())
    return tmp_path


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("train --data d.jsonl --out d.jsonl", "is an input"),
        ("train --data d.jsonl --from base.onnx --out base.onnx", "is an input"),
        ("train --data d.jsonl --out photo.png", "is not a charrec model"),
        ("train --data d.jsonl --out photo.png/model.onnx", "cannot be written"),
        ("train --save-recipe notes.toml", "is not a recipe"),
        ("preview photo.png --data starter-digits", "is not an earlier preview"),
    ],
)
def test_a_bad_output_path_is_refused_before_any_work(folder, home, arguments, cause):
    before = {file: file.read_bytes() for file in folder.iterdir()}
    assert cause in charrec(*arguments.split(), status=1).stderr
    assert {file: file.read_bytes() for file in folder.iterdir()} == before


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_a_stopped_run_does_not_replace_a_model(folder):
    settings = ["--recipe", "classic-mlp-128", "--epochs", "4000", "--out", "base.onnx", "--json"]
    command = [*CHARREC, "train", "--data", "starter-digits", *settings]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        printed, said = process.communicate()
    end = json.loads(printed.splitlines()[-1])
    assert (process.returncode, end["event"]) == (1, "stopped")
    assert (folder / "base.onnx").read_bytes() == SHIPPED_PATH.read_bytes()
    assert b"is left as it was" in said
    assert records("predict", "photo.png", "--model", end["model"])[0]["label"]


def test_blank_samples_are_no_data(folder):
    np.savez("blank.npz", x_train=np.zeros((40, 28, 28), np.uint8), y_train=np.arange(40) % 2)
    assert "hold no writing" in charrec("train", "--data", "blank.npz", status=1).stderr


@pytest.mark.slow
def test_doctor_proves_the_device_and_leaves_nothing(home):
    checks = records("doctor", "--train")
    assert {"classification", "adaptation"} <= {each["task"] for each in checks}
    assert all(each["passed"] and each["samples_per_second"] > 0 for each in checks)
    assert not home.exists()
