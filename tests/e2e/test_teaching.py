from tests.drawings import arc
from training.datasets.storage import drawn

SYMBOLS = {
    "<b>": [[[10, 90], [50, 10], [90, 90], [10, 90]]],
    "نجمة &": [[[10, 10], [90, 90]], [[90, 10], [10, 90]], [[50, 0], [50, 100]]],
    "☺": [arc(50, 50, 45, 45, 0, 360), arc(50, 55, 25, 20, 20, 160), [[35, 35]], [[65, 35]]],
}


def test_a_new_alphabet_is_typed_drawn_trained_and_read(user, window):
    user.press("Ctrl+N")
    page = window.page("teach")
    page.name.setText("'; DROP TABLE sets")
    page.labels.setPlainText(", ".join(SYMBOLS))
    user.click(page.begin)
    assert not page.train.isEnabled()
    for turn in range(6):
        assert page.prompt.text() == list(SYMBOLS)[turn % 3]
        user.draw(SYMBOLS[page.prompt.text()], scale=2 + turn / 10)
        user.press("Return")
    user.click(page.take_back)
    assert (page.prompt.text(), page.counts["☺"]) == ("☺", 1)
    assert len(page.canvas.sketch.strokes) == 4
    user.click(page.keep)
    assert drawn.class_counts("'; DROP TABLE sets") == dict.fromkeys(SYMBOLS, 2)

    user.click(page.train)
    user.wait(window.page("train").try_it.isVisible)
    user.click(window.page("train").try_it)
    for label, strokes in SYMBOLS.items():
        user.draw([[[x * 1.2 + y / 8, y] for x, y in stroke] for stroke in strokes])
        user.sees(label)
        user.press("Return")
    assert window.page("draw").text.edit.text() == "".join(SYMBOLS)
