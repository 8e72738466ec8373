import numpy as np
import pytest

from tests.drawings import BEH, SEVEN
from training.datasets.library import delete_set, open_set
from training.datasets.storage import drawn, fixes
from training.datasets.storage.drawing import Drawing
from training.datasets.storage.drawn import MY_HANDWRITING
from training.errors import CharrecError
from training.ink.glyph import as_strokes
from training.jobs import finish


def fill(name, labels):
    return [drawn.add_drawing(name, label, as_strokes(SEVEN)) for label in labels]


def opened(name):
    return finish(open_set(name))


def labels_in(name):
    samples = opened(name)
    return "".join(map(samples.label, samples.rows()))


def test_deleted_sets_come_back_with_their_own_drawings_and_fixes():
    for labels in ("abc", "de"):
        fill(MY_HANDWRITING, labels)
        fixes.relabel(opened(MY_HANDWRITING), np.array([0]), "x")
        delete_set(MY_HANDWRITING)
    assert not drawn.drawn_sets()
    assert [each.samples for each in drawn.deleted_sets()] == [2, 3]

    fill(MY_HANDWRITING, "f")
    drawn.remove(MY_HANDWRITING, [1])  # As a late undo would: it must not reach a deleted set.
    with pytest.raises(CharrecError, match="no fixes"):
        fixes.undo(opened(MY_HANDWRITING))
    names = [drawn.restore(MY_HANDWRITING), drawn.restore(MY_HANDWRITING), MY_HANDWRITING]
    assert names[:2] == ["My handwriting 2", "My handwriting 3"]
    assert list(map(labels_in, names)) == ["xe", "xbc", "f"]
    with pytest.raises(CharrecError, match="no drawn set named"):
        drawn.restore(MY_HANDWRITING)


def test_an_earlier_deleted_set_is_restored_by_its_id():
    for labels in ("abc", "de"):
        fill("ours", labels)
        drawn.delete("ours")
    assert labels_in(drawn.restore("ours", drawn.deleted_sets()[1].id)) == "abc"


def test_each_edit_gives_a_new_revision():
    seen = []
    for edit in (
        lambda: fill("ours", "a"),
        lambda: (drawn.remove_drawing(1), drawn.add_drawing("ours", "a", as_strokes(BEH))),
        lambda: drawn.rename_class("ours", "a", "b"),
        lambda: (drawn.delete("ours"), fill("ours", "a")),
    ):
        edit()
        seen.append(drawn.drawn_sets()["ours"].revision)
        assert opened("ours").info.revision == seen[-1]
    assert len(set(seen)) == len(seen)


def test_renaming_a_class_follows_its_fixes():
    fill("ours", "abb")
    fixes.exclude(fixes.relabel(opened("ours"), np.array([1]), "a"), np.array([2]))
    drawn.rename_class("ours", "a", " c ")
    assert labels_in("ours") == "cc"
    assert drawn.class_counts("ours") == {"c": 2, "b": 0}
    with pytest.raises(CharrecError, match="already has a class b"):
        drawn.rename_class("ours", "c", "b")


def test_a_removed_drawing_is_put_back_in_its_place_with_its_fixes():
    fill("ours", "abc")
    fixes.relabel(opened("ours"), np.array([1]), "x")
    [removed] = drawn.drawings(drawn.classes_of("ours")["x"])
    drawn.remove("ours", [removed.id], ["x"])
    assert labels_in("ours") == "ac"
    drawn.add("ours", [removed])
    assert labels_in("ours") == "axc"


def test_pictures_are_kept_with_their_names_and_photos_are_shrunk():
    small = np.random.default_rng(0).integers(0, 255, (28, 30), np.uint8)
    photo = np.full((3000, 4000), 200, np.uint8)
    drawn.add("ours", [Drawing.of("a", small, "a.png"), Drawing.of("b", photo, "b.jpg")])
    samples = opened("ours")
    assert np.array_equal(samples.glyph(0), small)
    assert samples.glyph(1).shape == (768, 1024)
    assert [samples.source(0), samples.source(1)] == ["a.png", "b.jpg"]
