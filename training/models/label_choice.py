"""The one rule for which of a model's labels may answer."""

from collections.abc import Iterable, Sequence

from training.datasets.alphabets import alphabets_of
from training.models.card import Card


def allowed_labels(card: Card, alphabets: Sequence[str] = ()) -> tuple[str, ...]:
    """Those of the chosen alphabets, else of the model's default alphabets, else all."""
    chosen = {
        label for name in alphabets or card.default_alphabets for label in card.alphabets[name]
    }
    return tuple(label for label in card.labels if label in chosen or not chosen)


def alphabets_for_set(card: Card, set_labels: Iterable[str]) -> tuple[str, ...]:
    """To score a set when no alphabet is chosen: the model's defaults, and the set's own.

    Empty for a model with no defaults. All its labels answer then, as they do in use.
    """
    if not card.default_alphabets:
        return ()
    own = (name for name in alphabets_of(set_labels) if name in card.alphabets)
    return tuple(dict.fromkeys([*card.default_alphabets, *own]))
