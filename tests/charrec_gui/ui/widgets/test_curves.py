from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest
from PIL import Image

from charrec_gui.ui.widgets import dialogs
from charrec_gui.ui.widgets.banner import Banner
from charrec_gui.ui.widgets.curves import Curves
from training.runs.events import Step


def steps(*epochs):
    blank = dict.fromkeys(Step.__struct_fields__, 1)
    return [Step(**blank | {"epoch": epoch, "loss": 1 / epoch}) for epoch in epochs]


@pytest.fixture
def banner(qtbot):
    qtbot.addWidget(banner := Banner())
    return banner


@pytest.fixture
def curves(qtbot, banner):
    qtbot.addWidget(curves := Curves(stacked=False, banner=banner))
    curves.show_runs({"=short": steps(1, 2), "<long>": steps(2, 4)})
    return curves


@pytest.fixture
def export(curves, monkeypatch):
    def export(path):
        monkeypatch.setattr(dialogs, "ask_to_save", lambda *_: path)
        kind = path.suffix[1:].upper()
        next(action for action in curves.export.menu().actions() if kind in action.text()).trigger()
        return path

    return export


def test_runs_of_very_different_lengths_each_fill_the_plot(curves):
    assert curves.plots.lines["=short", "loss"].xData.tolist() == [1, 2]
    curves.show_runs({"short": steps(1, 2), "long": steps(20, 40)})
    assert curves.plots.lines["short", "loss"].xData.tolist() == [50, 100]


def test_the_svg_has_a_title_a_legend_and_axis_titles_and_no_controls(export, tmp_path):
    root = ElementTree.parse(export(tmp_path / "curves.svg")).getroot()
    text = "".join(each.text for each in root.findall(".//{*}text"))
    for words in ("Learning curves: =short, <long>", "validation", "Epoch", "Loss", "Accuracy"):
        assert words in text
    assert "Log scale" not in text
    assert not root.findall(".//{*}image")


def test_the_png_has_the_runs_colours_on_white(export, tmp_path):
    with Image.open(export(tmp_path / "curves.png")) as image:
        pixels = np.asarray(image.convert("RGB"))
    assert (pixels == 255).all(axis=2).mean() > 0.8
    assert (pixels[: len(pixels) * 3 // 4] == (0xE8, 0x82, 0x0C)).all(axis=2).sum() > 500


def test_the_csv_has_every_point(export, tmp_path):
    table = pd.read_csv(export(tmp_path / "curves.csv"))
    assert table["run"].tolist() == ["'=short", "'=short", "<long>", "<long>"]
    assert table["loss"].tolist() == [1, 0.5, 0.5, 0.25]


@pytest.mark.parametrize("name", ["photo.png", "logo.svg", "notes.csv"])
def test_an_export_replaces_only_an_earlier_export(export, banner, tmp_path, name):
    path = export(export(tmp_path / name))
    assert banner.isHidden()
    path.write_bytes(theirs := path.read_bytes()[:8] + b"the user's own")
    export(path)
    assert (path.read_bytes(), banner.isHidden()) == (theirs, False)
