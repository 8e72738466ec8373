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
