"""Kill at random moments. `make test-kills` does so 200 times."""

import os
import random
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


def started(*command):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(list(map(str, command)), text=True, cwd=ROOT, **pipes)


def killed(process, seconds):
    """What it had printed by then, without a line that the kill cut off."""
    time.sleep(seconds)
    process.kill()
    printed, complaints = process.communicate()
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


def busy_window():
    window = started(sys.executable, "-m", "tests.faults.busy_window", SOURCE)
    # Its first line says ready. A buffer would hide the next ones from `communicate`.
    while os.read(window.stdout.fileno(), 1) not in (b"\n", b""):
        pass
    return window


def test_a_killed_window_loses_nothing_that_it_acknowledged():
    rng = random.Random(0)
    lines = [
        line for _ in range(KILLS_EACH) for line in killed(busy_window(), rng.uniform(0.3, 1.5))
    ]
    assert_acknowledged_work_is_there(lines)


def test_two_copies_at_once_lose_nothing():
    windows = [busy_window(), busy_window()]
    assert_acknowledged_work_is_there([line for each in windows for line in killed(each, 1.5)])


def test_two_trainers_at_once_get_names_of_their_own():
    command = (*CHARREC, "train", "--data", "starter-digits", "--epochs", 1)
    for trainer in [started(*command), started(*command)]:
        trainer.communicate()
    assert len({row.name for row in summaries() if row.state == "finished"}) == 2


def test_a_killed_import_is_all_or_nothing():
    done = set()
    for turn, moment in enumerate(moments("data", "import", SOURCE, "--name", "unharmed")):
        if killed(started(*CHARREC, "data", "import", SOURCE, "--name", turn), moment):
            done.add(str(turn))
    assert_sets_are_whole(done)


def test_a_killed_export_leaves_the_old_file_or_the_new(tmp_path):
    arguments = ("data", "export", "starter-digits", tmp_path / "out.csv")
    times, whole = moments(*arguments), (tmp_path / "out.csv").read_bytes()
    for moment in times:
        (tmp_path / "out.csv").write_bytes(b"old")
        killed(started(*CHARREC, *arguments), moment)
        assert (tmp_path / "out.csv").read_bytes() in (b"old", whole)


def test_a_killed_trainer_leaves_no_half_model_and_can_resume(tmp_path):
    out = tmp_path / "out.onnx"
    arguments = ("train", "--data", "starter-digits", "--out", out, "--json")
    for moment in moments(*arguments):
        out.unlink(missing_ok=True)
        lines = killed(started(*CHARREC, *arguments), moment)
        if out.exists() or any('"finished"' in line for line in lines):
            assert Recognizer(out).predict(SEVEN).label == "7"
    rows = summaries()[1:]
    assert {row.state for row in rows} <= {"finished", "stopped"}
    for row in rows:
        assert not row.model or Recognizer(row.name).predict(SEVEN).label == "7"
    if not (stopped := [row.name for row in rows if row.state == "stopped"]):
        pytest.skip("every run finished before its kill")
    assert records("train", "--resume", stopped[0])[-1]["test_accuracy"] > 0.97
