"""The executable, the wheel and a git install, each used from a user's own folder."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from importlib.metadata import version
from pathlib import Path

import pytest
import torch

from tests.commands import charrec, records
from tests.drawings import SEVEN, moved, on_paper
from tests.e2e.x11 import on_x11

pytestmark = pytest.mark.packaged
PROJECT = Path(__file__).parents[2]
EXECUTABLE = "charrec.app/Contents/MacOS/charrec" if sys.platform == "darwin" else "charrec/charrec"
SCRIPTS = "Scripts" if sys.platform == "win32" else "bin"


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("archive") / "my programs برامجي"
    (archive,) = PROJECT.glob(f"dist/charrec-{version('charrec')}-*")
    shutil.unpack_archive(archive, folder)
    yield folder
    shutil.rmtree(folder)


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "my work عملي"
    (folder / "resources").mkdir(parents=True)
    # A user's own package, with the same name and submodules as ours.
    (folder / "training/models").mkdir(parents=True)
    (folder / "training/__init__.py").write_text("print('theirs')")
    for name in ("errors", "models/__init__", "models/card"):
        (folder / f"training/{name}.py").write_text("WHOSE = 'theirs'")
    on_paper(SEVEN).save(folder / "seven.png")
    return folder


@pytest.fixture(scope="module", params=["executable", "wheel", "git"])
def program(request, tmp_path_factory):
    if request.param == "executable":
        return request.getfixturevalue("unpacked") / EXECUTABLE
    root = tmp_path_factory.mktemp(request.param)
    source = f"git+{PROJECT.as_uri()}"
    if request.param == "wheel":
        build = [sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", root, PROJECT]
        subprocess.run(build, check=True)
        (source,) = root.glob("*.whl")
    venv.create(root, with_pip=True)
    subprocess.run([root / SCRIPTS / "pip", "install", "-q", "--no-deps", source], check=True)
    # Borrows the libraries, but not the link to the source tree: only a site folder's .pth counts.
    (packages,) = root.glob("[Ll]ib/**/site-packages")
    (packages / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    return root / SCRIPTS / "charrec"


def test_it_trains_exports_and_predicts_with_an_empty_path(program, folder):
    elsewhere = {"program": [program], "cwd": folder, "env": os.environ | {"PATH": ""}}
    (findings,) = records("doctor", **elsewhere)
    assert Path(findings["folders"]["resources"]) != PROJECT / "resources"
    (folder / "mine.toml").write_text("epochs = 2\ngenerated_per_class = 20")
    training = ("--data", "starter-digits", "--recipe", "mine.toml", "--out", "mine.onnx")
    assert records("train", *training, **elsewhere)[-1]["test_accuracy"] > 0.95
    for model in ("shipped", "mine.onnx"):
        assert records("predict", "seven.png", "--model", model, **elsewhere)[0]["label"] == "7"
    charrec("data", "export", "starter-digits", "digits.csv", **elsewhere)
    charrec("data", "import", "digits.csv", **elsewhere)
    charrec("data", "exclude", "digits", 1, **elsewhere)
    tuning = ("--data", "digits", "--recipe", "adapt", "--from", "mine.onnx", "--epochs", 1)
    assert records("train", *tuning, **elsewhere)[-1]["test_accuracy"] > 0.95
    assert "Warning" not in charrec("doctor", **elsewhere).stderr
    assert "Warning" not in charrec("train", "--data", "digits", **elsewhere).stderr
    charrec("evaluate", "--data", "starter-digits", "--html", "report.html", **elsewhere)


@pytest.mark.parametrize("recipe", ["classic-mlp-128", "classic-tiny-cnn"])
def test_sgd_and_adam_need_nothing_that_the_executable_leaves_out(unpacked, folder, recipe):
    training = ("--data", "starter-digits", "--recipe", recipe, "--epochs", 1)
    assert records("train", *training, program=[unpacked / EXECUTABLE], cwd=folder)[-1]["model"]


def test_the_executable_proves_its_own_training(unpacked, folder):
    charrec("doctor", "--train", program=[unpacked / EXECUTABLE], cwd=folder)


def test_it_reads_the_formats_that_phones_save(program, folder):
    on_paper(SEVEN).save(folder / "seven.avif")
    shutil.copy(PROJECT / "tests/training/ink/seven.heic", folder)
    answers = records("predict", "seven.avif", "seven.heic", program=[program], cwd=folder)
    assert [answer["label"] for answer in answers] == ["7", "7"]


def test_it_gets_data(program, folder, mirror):
    assert records("data", "get", "ahcd", program=[program], cwd=folder)[0]["samples"] == 16_800


def test_its_window_predicts_and_trains(program, folder, home):
    def has_finished():
        return any(
            '"finished"' in file.read_text("utf-8") for file in home.glob("runs/*/events.jsonl")
        )

    with on_x11([program], folder, PATH="") as (desktop, app):
        desktop.draw(moved(SEVEN, 3, 200, 150))
        desktop.xdotool("key", "F2", "F3", "sleep", 2, "key", "F1", "sleep", 1)
        desktop.xdotool("windowfocus", desktop.window, "key", "ctrl+2", "sleep", 1)
        desktop.xdotool("key", "ctrl+5", "sleep", 1, "key", "ctrl+4", "sleep", 1, "key", "ctrl+3")
        desktop.wait((home / "runs").exists, nudge=lambda: desktop.xdotool("key", "ctrl+Return"))
        desktop.wait(has_finished)
        assert len(desktop.xdotool("search", "--onlyvisible", "--name", "^charrec$")) == 1
        assert app.poll() is None
    assert len(list(home.glob("runs/*/model.onnx"))) == 1
    assert not (home / "errors.log").exists()


@pytest.mark.skipif(sys.platform != "linux", reason="looks at the Linux archive")
def test_the_archive_is_lean_and_has_its_licences_and_menu_entry(unpacked, tmp_path):
    files = [file for file in unpacked.rglob("*") if file.is_file() and not file.is_symlink()]
    assert torch.version.cuda or sum(file.stat().st_size for file in files) <= 900 * 10**6
    licences = (unpacked / "charrec/THIRD-PARTY-LICENCES.txt").read_text("utf-8")
    for words in ("LESSER GENERAL PUBLIC", "onnxruntime", "torch 2", "Open Font License", "LeCun"):
        assert words in licences
    assert "strukturag/libheif" in licences, "where to get the source of an LGPL library"
    assert not [file for file in unpacked.rglob("*") if not file.exists()], "dead links"
    script = unpacked / "charrec/add-to-menu.sh"
    subprocess.run(script, env=os.environ | {"XDG_DATA_HOME": str(tmp_path)}, check=True)
    entry = (tmp_path / "applications/charrec.desktop").read_text("utf-8")
    assert f'Exec="{unpacked / EXECUTABLE}"' in entry


@pytest.mark.parametrize("first", ["import training.models.card", "pass"])
def test_the_python_api_lives_beside_the_users_own_training_package(program, folder, first):
    if program.parent.name != SCRIPTS:
        pytest.skip("the executable has no Python API")
    (folder / "script.py").write_text(
        f"{first}\nfrom charrec_gui.recognition import Recognizer\n"
        "from training import errors\nfrom training.models import card\n"
        "print(Recognizer().predict('seven.png').label, errors.WHOSE, card.WHOSE)"
    )
    done = charrec("script.py", program=[program.with_name("python")], cwd=folder)
    assert done.stdout.split() == ["theirs", "7", "theirs", "theirs"]
