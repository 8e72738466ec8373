from charrec_gui.ui.widgets.banner import Banner
from charrec_gui.ui.widgets.curves import Curves
from training.runs.events import Step


def steps(*epochs):
    blank = dict.fromkeys(Step.__struct_fields__, 1)
    return [Step(**blank | {"epoch": epoch}) for epoch in epochs]


def test_runs_of_very_different_lengths_each_fill_the_plot(qtbot):
    qtbot.addWidget(curves := Curves(stacked=False, banner=Banner()))
    curves.show_runs({"short": steps(1, 2), "long": steps(2, 4)})
    assert curves.lines["short", "loss"].xData.tolist() == [1, 2]
    curves.show_runs({"short": steps(1, 2), "long": steps(20, 40)})
    assert curves.lines["short", "loss"].xData.tolist() == [50, 100]
