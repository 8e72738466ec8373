from msgspec.structs import replace

from tests.commands import charrec
from training.models.lookup import shipped_card
from training.models.metrics import Score
from training.runs.card_facts import card_facts


def test_a_score_says_what_it_covers():
    score = Score(accuracy=0.978, samples=90, classes=5, balanced_accuracy=0.7)
    scores = card_facts(replace(shipped_card(), test_accuracy=0.978, test=score)).scores
    assert scores.rows[0] == ("Test", "97.80% right, on 90 samples of 5 classes")
    assert any("only 5 of" in note for note in scores.notes)


def test_a_record_from_a_newer_charrec_is_still_shown():
    record = {"layers": [{"type": "attention"}], "warm_up": 3}
    facts = card_facts(replace(shipped_card(), recipe=record))
    assert ("warm_up", "3") in facts.settings.rows
    assert "not known" in facts.network.notes[0]


def test_models_show_prints_every_fact():
    printed = charrec("models", "show").stdout
    for title, rows, notes in card_facts(shipped_card()):
        texts = [*notes, *(text for row in rows for text in row)]
        for text in [title, *texts] if texts else ():
            assert all(line in printed for line in text.splitlines())
