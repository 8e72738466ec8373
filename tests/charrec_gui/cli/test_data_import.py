from tests.commands import charrec, records
from tests.drawings import SEVEN
from tests.training.datasets.readers.sources import pictures_at
from training.datasets.storage import drawn
from training.ink.glyph import as_strokes


def test_a_preview_shows_the_choices_and_a_flag_settles_one(tmp_path, home):
    folder = pictures_at(tmp_path / "scans", "train/alef/a.png test/beh/b.png more/beh/c.png")
    (folder / "notes.pdf").touch()
    asked = charrec("data", "import", folder, "--preview", status=1)
    assert "--split-as test=test" in asked.stdout
    assert "--split-as more=train|validation|test|skip" in asked.stderr
    assert not home.exists()

    flags = ("--split-as", "more=validation", "--labels", "arabic")
    [record] = records("data", "import", folder, *flags)
    assert record["splits"] == {"train": 1, "validation": 1, "test": 1}
    assert record["renamed"] == {"alef": "ا", "beh": "ب"}
    assert record["source"]["left_out"][0]["names"] == ["notes.pdf"]
    [found] = records("data", "find", "scans", "--split", "validation")
    assert (found["file"], found["label"]) == ("more/beh/c.png", "ب")


def test_a_deleted_drawn_set_is_listed_and_restored():
    drawn.add_drawing("ours", "7", as_strokes(SEVEN))
    assert 'data restore "ours"' in charrec("data", "delete", "ours").stdout
    assert [each["name"] for each in records("data", "restore")] == ["ours"]
    charrec("data", "restore", "ours")
    assert drawn.class_counts("ours") == {"7": 1}
