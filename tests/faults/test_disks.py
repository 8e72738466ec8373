import ctypes
import os
import subprocess
import sys

import pytest

from tests.commands import charrec, records
from tests.drawings import BEH, SEVEN, on_paper
from tests.relabelled_model import relabelled_model
from training.datasets.storage import drawn, store
from training.folders import RESOURCES, write_whole
from training.ink.glyph import as_strokes
from training.models.lookup import model_names

resource = pytest.importorskip("resource")
SOURCE = RESOURCES / "starter-digits.npz"
SAVE_DRAWINGS = """
import numpy as np
from tests.relabelled_model import relabelled_model
from training.datasets.storage import drawn
from training.errors import CharrecError
try:
    while True:
        print(drawn.add_drawing("ours", "7", [np.random.rand(500, 2)]))
except CharrecError as error:
    raise SystemExit(str(error))
"""
OPEN_THE_WINDOW = """
from charrec_gui.ui.application import Preferences, QApplication, open_window
app, window = QApplication([]), open_window(Preferences.load())
for page in ("data", "train", "models"):
    window.show_page(page)
window.page("train").start.trigger()
print(window.page("train").banner.message.text())
window.close()
"""


def full_after(size):
    """To the program, a cap on file size is a disk that fills up in the middle of a write."""
    return {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))}


def python(script, **options):
    return charrec(program=(sys.executable, "-c", script), **options)


def test_a_full_disk_keeps_every_acknowledged_drawing():
    done = python(SAVE_DRAWINGS, status=1, **full_after(200_000))
    assert "personal.sqlite cannot be used" in done.stderr
    assert drawn.class_counts("ours") == {"7": len(done.stdout.split())}
    assert drawn.add_drawing("ours", "7", as_strokes(SEVEN)) > 1


def test_a_full_disk_leaves_no_half_set_model_or_export(tmp_path, home):
    old = relabelled_model(tmp_path / "out.onnx", str.upper).read_bytes()
    tiny = tmp_path / "tiny"
    for label, strokes in (("7", SEVEN), ("b", BEH)):
        (tiny / label).mkdir(parents=True)
        on_paper(strokes).save(tiny / label / "1.png")
    for arguments in (
        ("data", "import", SOURCE, "--name", "mine"),
        ("models", "export", "shipped", tmp_path / "out.onnx"),
        ("train", "--data", tiny, "--epochs", 1),
    ):
        assert "File too large" in charrec(*arguments, status=1, **full_after(500_000)).stderr
    assert (store.stored_sets(), model_names()) == ([], ["shipped"])
    assert (tmp_path / "out.onnx").read_bytes() == old
    assert not [path for path in tmp_path.rglob(".*") if path.name != ".lock"]


@pytest.mark.skipif(sys.platform != "linux", reason="gives up a Linux capability")
def test_a_read_only_home_still_reads_and_says_why_it_cannot_store(home):
    def obey_permissions():
        drop_capability, override_permissions = 24, 1
        ctypes.CDLL(None).prctl(drop_capability, override_permissions, 0, 0, 0)  # For root.

    options = {"preexec_fn": obey_permissions}
    charrec("data", "import", SOURCE, "--name", "mine")
    charrec("data", "exclude", "mine", 1)
    subprocess.run(["chmod", "-R", "a-w", home], check=True)
    try:
        assert (
            records("evaluate", "--data", "mine", "--split", "all", **options)[0]["samples"] == 7999
        )
        assert "readonly" in charrec("data", "exclude", "mine", 2, status=1, **options).stderr
        assert "Permission denied" in python(OPEN_THE_WINDOW, **options).stdout
    finally:
        subprocess.run(["chmod", "-R", "u+w", home], check=True)


def test_what_a_kill_left_behind_is_swept_once_it_is_old(home):
    home.mkdir()
    old, recent = home / f".{'a' * 32}.npy", home / f".{'b' * 32}"
    for draft in (old, recent):
        draft.touch()
    os.utime(old, (0, 0))
    write_whole(home / "next", b"")
    assert (old.exists(), recent.exists()) == (False, True)
