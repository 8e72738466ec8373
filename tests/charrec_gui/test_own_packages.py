import sys

import pytest

from tests.commands import charrec

USE_OURS = """
from charrec_gui.recognition import CharrecError, Recognizer
def use_ours():
    assert Recognizer().predict([[[20, 10], [80, 10], [45, 95]]]).label == "7"
    assert Recognizer().predict([[[20, 10], [80, 10], [45, 95]]], line=True).label == "7"
    for bad in (lambda: Recognizer("no such model"), lambda: Recognizer().predict(b"no image")):
        try:
            bad()
        except CharrecError:
            continue
        raise AssertionError
use_ours()
"""
USE_THEIRS = """
import sys
sys.path.insert(0, "mine")
import training.models.card, training.errors
assert training.WHOSE == training.models.card.WHOSE == training.errors.WHOSE == "theirs"
"""


@pytest.mark.parametrize("steps", [USE_THEIRS + USE_OURS, USE_OURS], ids=["before", "after"])
def test_a_users_own_training_package_works_beside_ours(tmp_path, steps):
    (tmp_path / "mine/training/models").mkdir(parents=True)
    for name in ("__init__", "errors", "models/__init__", "models/card"):
        (tmp_path / f"mine/training/{name}.py").write_text("WHOSE = 'theirs'")
    script = f"{steps}{USE_THEIRS}use_ours()\nprint('both work')"
    assert charrec(program=(sys.executable, "-c", script), cwd=tmp_path).stdout == "both work\n"


def test_ours_is_loaded_only_once(tmp_path):
    script = f"{USE_OURS}from training import errors\nprint(errors.CharrecError is CharrecError)"
    assert charrec(program=(sys.executable, "-c", script), cwd=tmp_path).stdout == "True\n"
