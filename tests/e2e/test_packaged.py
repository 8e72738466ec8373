"""The executable, the wheel and a git install, each used from a user's own folder."""

import os
import shutil
import site
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from tests.commands import charrec, records
from tests.drawings import SEVEN, on_paper

pytestmark = pytest.mark.packaged
PROJECT = Path(__file__).parents[2]


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "my work عملي"
    (folder / "resources").mkdir(parents=True)
    (folder / "training.py").write_text("print('theirs')\nWHOSE = 'theirs'")
    on_paper(SEVEN).save(folder / "seven.png")
    return folder


@pytest.fixture(scope="module", params=["executable", "wheel", "git"])
def program(request, tmp_path_factory):
    if request.param == "executable":
        return PROJECT / "dist/charrec/charrec"
    root = tmp_path_factory.mktemp(request.param)
    source = f"git+{PROJECT.as_uri()}"
    if request.param == "wheel":
        build = [sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", root, PROJECT]
        subprocess.run(build, check=True)
        (source,) = root.glob("*.whl")
    venv.create(root, with_pip=True)
    subprocess.run([root / "bin/pip", "install", "-q", "--no-deps", source], check=True)
    # Borrows the libraries, but not the link to the source tree: only a site folder's .pth counts.
    (packages,) = root.glob("lib/*/site-packages")
    (packages / "libraries.pth").write_text(site.getsitepackages()[0])
    return root / "bin/charrec"


def test_it_trains_exports_and_predicts_with_an_empty_path(program, folder):
    elsewhere = {"program": [program], "cwd": folder, "env": os.environ | {"PATH": ""}}
    (findings,) = records("doctor", **elsewhere)
    assert Path(findings["folders"]["resources"]) != PROJECT / "resources"
    (folder / "mine.toml").write_text("epochs = 2\ngenerated_per_class = 20")
    training = ("--data", "starter-digits", "--recipe", "mine.toml", "--out", "mine.onnx")
    assert records("train", *training, **elsewhere)[-1]["test_accuracy"] > 0.95
    for model in ("shipped", "mine.onnx"):
        assert records("predict", "seven.png", "--model", model, **elsewhere)[0]["label"] == "7"
    charrec("evaluate", "--data", "starter-digits", "--html", "report.html", **elsewhere)


def test_it_gets_data(program, folder, mirror):
    assert records("data", "get", "ahcd", program=[program], cwd=folder)[0]["samples"] == 16_800


def test_its_window_trains_from_the_button(program, folder, home):
    if not (shutil.which("xvfb-run") and shutil.which("xdotool")):
        pytest.skip("needs xvfb and xdotool")
    script = """
        PATH= "$0" & app=$!
        trap 'kill $app' EXIT
        window=$(xdotool search --sync --onlyvisible --name '^charrec$' | head -n 1)
        eval "$(xdotool getwindowgeometry --shell "$window")"
        for second in $(seq 120); do
            grep -qs '"finished"' "$CHARREC_HOME"/runs/*/events.jsonl && break
            [ -d "$CHARREC_HOME/runs" ] || xdotool mousemove --window "$window" 45 190 click 1 \
                sleep 2 mousemove --window "$window" 250 $((HEIGHT - 72)) click 1
            sleep 1
        done
        xdotool search --onlyvisible --name '^charrec$' | wc -l
    """
    on_x11 = {"cwd": folder, "env": os.environ | {"QT_QPA_PLATFORM": "xcb"}}
    server = ["xvfb-run", "-a", "-s", "-screen 0 1400x900x24"]
    windows = charrec(program, program=[*server, "bash", "-c", script], **on_x11).stdout
    assert windows.strip() == "1"
    assert len(list(home.glob("runs/*/model.onnx"))) == 1


@pytest.mark.parametrize("first", ["import training", "pass"])
def test_the_python_api_lives_beside_the_users_own_training_module(program, folder, first):
    if program.parent.name != "bin":
        pytest.skip("the executable has no Python API")
    (folder / "script.py").write_text(
        f"{first}\nfrom charrec_gui.recognition import Recognizer\nimport training\n"
        "print(Recognizer().predict('seven.png').label, training.WHOSE)"
    )
    done = charrec("script.py", program=[program.with_name("python")], cwd=folder)
    assert done.stdout.split() == ["theirs", "7", "theirs"]
