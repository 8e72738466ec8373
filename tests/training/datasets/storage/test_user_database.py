import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.drawings import BEH, SEVEN, faulty_digits
from training.datasets import importing
from training.datasets.exporting import export_set
from training.datasets.library import delete_set, known_sets, open_set
from training.datasets.storage import drawn, fixes
from training.datasets.storage.user_database import database_path, transaction
from training.errors import CharrecError
from training.ink.glyph import as_strokes
from training.jobs import finish
from training.runs.recipe import Recipe
from training.runs.setup import set_up
from training.runs.splits import gather


def opened(name):
    return finish(open_set(str(name)))


def state(samples):
    return {row: samples.label(row) for row in samples.rows().tolist()}


@pytest.fixture
def mine(tmp_path):
    finish(importing.keep(opened(faulty_digits(tmp_path / "mine.jsonl")), "mine"))
    return opened("mine")


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(
        st.tuples(
            st.lists(st.integers(0, 41), min_size=1), st.sampled_from(["1", "=new", True, False])
        ),
        max_size=4,
    )
)
def test_each_undo_restores_the_state_before_its_fix(mine, changes):
    samples, before = mine, []
    for rows, change in changes:
        before.append(state(samples))
        fix = fixes.relabel if isinstance(change, str) else fixes.exclude
        samples = fix(samples, np.array(rows), change)
        assert all(
            (row not in state(samples)) == change for row in rows if isinstance(change, bool)
        )
    assert state(opened("mine")) == state(samples)
    while before:
        samples = fixes.undo(samples)
        assert state(samples) == before.pop()


def test_training_and_export_follow_the_fixes(mine, tmp_path):
    fixed = fixes.exclude(fixes.relabel(mine, mine.rows(label="0"), "zero"), mine.rows(label="1"))
    corpus = finish(gather(set_up([fixed], Recipe(validation_share=0))))
    assert corpus.labels[:9] == (*"23456789", "zero")
    assert len(corpus.train.targets) == 37
    finish(export_set(fixed, tmp_path / "out.jsonl"))
    assert list(state(opened(tmp_path / "out.jsonl")).values()) == list(state(fixed).values())


def test_fixes_do_not_fall_on_other_samples_of_the_same_name(mine):
    fixes.exclude(mine, np.array([0]))
    delete_set("mine")
    finish(importing.keep(opened("starter-digits"), "mine"))
    assert len(opened("mine").rows()) == 8000


def test_a_fix_follows_its_drawing_as_the_set_changes():
    first, _ = (drawn.add_drawing("ours", "7", as_strokes(each)) for each in (SEVEN, BEH))
    fixes.relabel(opened("ours"), np.array([1]), "ب")
    drawn.remove_drawing(first)
    drawn.add_drawing("ours", "7", as_strokes(SEVEN))
    assert state(opened("ours")) == {0: "ب", 1: "7"}
    delete_set("ours")
    assert not drawn.drawn_sets()


def test_a_newer_or_damaged_file_is_named_and_left_alone(mine):
    fixes.exclude(mine, np.array([0]))
    with closing(sqlite3.connect(database_path())) as database:
        database.execute("PRAGMA user_version = 99")
    for content, cause in (
        (database_path().read_bytes(), "newer"),
        (b"junk" * 99, "not a database"),
    ):
        database_path().write_bytes(content)
        assert "mine" in [info.name for info in known_sets()]
        with pytest.raises(CharrecError, match=cause):
            opened("mine")
        with pytest.raises(CharrecError, match=cause):
            drawn.add_drawing("ours", "7", as_strokes(SEVEN))
        assert database_path().read_bytes() == content


def test_version_1_is_read_as_it_is_and_upgraded_by_the_first_write(home):
    shutil.copytree(Path(__file__).parents[3] / "saved_homes/1", home)
    with closing(sqlite3.connect(database_path())) as database, database:
        database.execute("DELETE FROM drawings WHERE id = 2")
    content, before = database_path().read_bytes(), opened(drawn.MY_HANDWRITING)
    assert state(before) == {0: "7"}
    assert database_path().read_bytes() == content, "so a read-only home works"

    drawn.create("other")
    assert opened(drawn.MY_HANDWRITING).info == before.info
    assert opened("رسم").rows(excluded=True).tolist() == [41]
    assert drawn.add_drawing("other", "7", as_strokes(SEVEN)) == 3, "id 2 is not used again"


def test_writes_reach_the_disk_on_macos_too():
    with transaction() as database:
        assert database.execute("PRAGMA fullfsync").fetchone() == (1,)
