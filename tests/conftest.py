import os
import threading
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

import pytest
from hypothesis import settings

from charrec_gui.recognition import Recognizer
from training.datasets.library import open_set
from training.jobs import finish

settings.register_profile("seeded", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("seeded")

MIRROR = os.environ.get("CHARREC_MIRROR") and Path(os.environ["CHARREC_MIRROR"]).resolve()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has a home of its own, and a mirror that is empty, so none can reach the web."""
    monkeypatch.setenv("CHARREC_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("CHARREC_MIRROR", str(tmp_path / "mirror"))
    before = set(threading.enumerate())
    yield tmp_path / "home"
    assert set(threading.enumerate()) <= before, "the test left a thread running"


@pytest.fixture(scope="session")
def mirror_folder():
    if not MIRROR or not MIRROR.is_dir():
        pytest.skip("needs the full data sets: set CHARREC_MIRROR to a folder that holds them")
    return MIRROR


@pytest.fixture
def mirror(mirror_folder, home, monkeypatch):
    monkeypatch.setenv("CHARREC_MIRROR", str(mirror_folder))
    return mirror_folder


@pytest.fixture(scope="session")
def full_set(mirror_folder, tmp_path_factory):
    """Opens a catalogue set, got once for all tests."""
    shared_home = tmp_path_factory.mktemp("catalogue")

    def opened(name):
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("CHARREC_HOME", str(shared_home))
            patch.setenv("CHARREC_MIRROR", str(mirror_folder))
            return finish(open_set(name))

    return opened


@pytest.fixture(scope="session")
def shipped():
    return Recognizer()
