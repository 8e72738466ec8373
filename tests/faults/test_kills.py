"""Kill at random moments. `make test-kills` does so 200 times."""

import json
import os
import random
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from charrec_gui.recognition import Recognizer
from tests.commands import CHARREC, charrec, records
from tests.drawings import SEVEN
from training.datasets.library import open_set
from training.datasets.storage import drawn, store
from training.datasets.storage.drawn import MY_HANDWRITING
from training.folders import RESOURCES
from training.jobs import finish
from training.runs.summaries import summaries

KILLS_EACH = int(os.environ.get("KILLS", 12)) // 4
SOURCE = RESOURCES / "starter-digits.npz"
ROOT = Path(__file__).parents[2]
KILLED = 1 if os.name == "nt" else -signal.SIGKILL
TRAIN = ("train", "--data", "starter-digits", "--recipe", "classic-mlp-128", "--json")
TRAIN += ("--epochs", 4)


@pytest.fixture(autouse=True)
def one_thread(monkeypatch):
    """Trainers that share the cores would spend most of their time waiting for their threads."""
    monkeypatch.setenv("OMP_NUM_THREADS", "1")


def started(*command):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(list(map(str, command)), encoding="utf-8", cwd=ROOT, **pipes)


def next_line(process):
    """Read without a buffer, which would hide later lines from `communicate`."""
    line = b""
    while not line.endswith(b"\n"):
        line += (byte := os.read(process.stdout.fileno(), 1))
        assert byte, process.stderr.read()
    return line.decode()


def killed(process, seconds):
    """What it had printed by then, without a line that the kill cut off."""
    time.sleep(seconds)
    expected = (0, KILLED) if process.poll() is None else (0,)
    process.kill()
    printed, complaints = process.communicate()
    assert process.returncode in expected, complaints
    assert "Traceback" not in complaints
    return printed.split("\n")[:-1]


def moments(*arguments):
    """Random moments of a command, from the time that it takes unharmed."""
    start = time.perf_counter()
    charrec(*arguments)
    seconds, rng = time.perf_counter() - start, random.Random(0)
    return [
        seconds * (0.3 + 0.75 * (turn + rng.random()) / KILLS_EACH) for turn in range(KILLS_EACH)
    ]


def assert_sets_are_whole(acknowledged):
    names = {info.name for info in store.stored_sets()}
    assert names >= acknowledged
    for name in names:
        samples = finish(open_set(name))
        assert (len(samples), samples.glyph(7999).any()) == (8000, True)


def assert_acknowledged_work_is_there(lines):
    done = [line.split() for line in lines]

    def named(kind):
        return {name for first, *rest in done if first == kind for name in rest}

    assert named("drawing")
    assert named("drawing") <= {
        label for label, n in drawn.class_counts(MY_HANDWRITING).items() if n
    }
    excluded = finish(open_set("starter-digits")).rows(excluded=True)
    assert named("excluded") <= set(map(str, excluded))
    assert_sets_are_whole(named("set"))


def lines_until(window, kinds):
    lines, deadline = [], time.monotonic() + 120
    while not kinds <= {line.split()[0] for line in lines}:
        assert time.monotonic() < deadline
        lines.append(next_line(window))
    return lines


def killed_windows(count, seconds, kinds):
    """Each first acknowledges these kinds of work, so a busy machine cannot empty the test."""
    command = (sys.executable, "-m", "tests.faults.busy_window", SOURCE)
    windows = [started(*command) for _ in range(count)]
    try:
        lines = [line for window in windows for line in lines_until(window, kinds)]
        lines += [line for window in windows for line in killed(window, seconds)]
    finally:
        for window in windows:
            window.kill()
    assert {window.returncode for window in windows} == {KILLED}
    return lines


def assert_resumes(name):
    end = records("train", "--resume", name)[-1]
    assert (end["event"], end["test_accuracy"] > 0.8) == ("finished", True)


@pytest.mark.slow
def test_a_killed_window_loses_nothing_that_it_acknowledged():
    rng = random.Random(0)
    kills = [killed_windows(1, rng.uniform(0, 1.5), {"drawing"}) for _ in range(KILLS_EACH)]
    assert_acknowledged_work_is_there([line for lines in kills for line in lines])


def test_two_copies_at_once_lose_nothing():
    assert_acknowledged_work_is_there(killed_windows(2, 0.2, {"drawing", "excluded", "set"}))


@pytest.mark.slow
def test_two_trainers_at_once_get_names_of_their_own():
    trainers = [started(*CHARREC, *TRAIN) for _ in range(2)]
    complaints = [trainer.communicate()[1] for trainer in trainers]
    assert [trainer.returncode for trainer in trainers] == [0, 0], complaints
    assert len({row.name for row in summaries() if row.state == "finished"}) == 2


def test_a_killed_import_is_all_or_nothing():
    done = set()
    for turn, moment in enumerate(moments("data", "import", SOURCE, "--name", "unharmed")):
        if killed(started(*CHARREC, "data", "import", SOURCE, "--name", turn), moment):
            done.add(str(turn))
    assert_sets_are_whole({"unharmed", *done})


def test_a_killed_export_leaves_the_old_file_or_the_new(tmp_path):
    out = tmp_path / "out.csv"
    arguments = ("data", "export", "starter-digits", out)
    times, whole = moments(*arguments), out.read_bytes()
    old = b"".join(whole.splitlines(keepends=True)[:3])
    for moment in times:
        out.write_bytes(old)
        killed(started(*CHARREC, *arguments), moment)
        assert out.read_bytes() in (old, whole)


@pytest.mark.slow
def test_a_killed_trainer_leaves_no_half_model_and_resumes(tmp_path):
    out = tmp_path / "out.onnx"
    # A random moment may fall before or after the run, so one kill waits for its first step.
    trainer = started(*CHARREC, *TRAIN, "--epochs", 12)
    while json.loads(next_line(trainer))["event"] != "step":
        pass
    killed(trainer, 0)
    name = summaries()[1].name
    for moment in moments(*TRAIN):
        out.unlink(missing_ok=True)
        lines = killed(started(*CHARREC, *TRAIN, "--out", out), moment)
        if out.exists() or any('"finished"' in line for line in lines):
            assert Recognizer(out).predict(SEVEN).label == "7"

    rows = summaries()[1:]
    assert {row.state for row in rows} <= {"finished", "stopped"}
    for row in rows:
        assert not row.model or Recognizer(row.name).predict(SEVEN).label == "7"
    stopped = [row.name for row in rows if row.state == "stopped"]
    assert name in stopped
    for name in stopped:
        assert_resumes(name)
