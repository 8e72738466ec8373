import os
import signal

import pytest

from tests.commands import CHARREC
from tests.drawings import BEH, moved
from tests.e2e.x11 import on_x11
from training.datasets.library import open_set
from training.datasets.storage import drawn
from training.datasets.storage.drawn import MY_HANDWRITING
from training.jobs import finish


def test_a_drawing_made_with_real_pointer_events_is_kept_whole(tmp_path, shipped, home):
    with on_x11(CHARREC, tmp_path) as (desktop, app):
        desktop.draw(moved(BEH, 3, 200, 150))
        desktop.xdotool("key", "w", "sleep", 0.5, "key", "Home", "Return")
        desktop.wait(drawn.drawn_sets)
        desktop.xdotool("key", "ctrl+q")
        assert app.wait(30) == 0
    samples = finish(open_set(MY_HANDWRITING))
    assert samples.info.labels == ("0",)
    assert shipped.predict(samples.glyph(0)).label == "ب"
    assert (home / "preferences.json").exists()


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_moves_that_arrive_while_the_window_is_busy_are_all_kept(tmp_path):
    corners = [[200, 150], [400, 150], [300, 400], [200, 300]]
    with on_x11(CHARREC, tmp_path) as (desktop, app):
        app.send_signal(signal.SIGSTOP)
        desktop.draw([corners])
        app.send_signal(signal.SIGCONT)
        desktop.xdotool("sleep", 1, "key", "w", "sleep", 0.5, "key", "Home", "Return")
        desktop.wait(drawn.drawn_sets)
    (stroke,) = finish(open_set(MY_HANDWRITING)).glyph(0)
    assert (stroke - stroke[0] + corners[0]).tolist() == corners
