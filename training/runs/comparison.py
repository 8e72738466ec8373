"""Which settings differ between runs."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from training.messages import Message
from training.models.card import card_of
from training.runs.run import find_run
from training.runs.setting_texts import layers_text, setting_texts
from training.runs.summaries import Summary

_AS_IN_VERSION_1 = {"supplement": False, "max_samples": "all"}
"""What a model was trained with, if its card is older than these settings."""


class Difference(NamedTuple):
    title: str
    values: Sequence[str]
    """One for each run."""


def differences(rows: Sequence[Summary]) -> list[Difference]:
    """From what was really trained, so two runs of one recipe may differ too."""
    facts = list(map(_facts, rows))
    titles = dict.fromkeys(title for each in facts for title in each)
    return [
        Difference(title, [each.get(title, Message("not recorded")) for each in facts])
        for title in titles
        if len({each[title] for each in facts if title in each}) > 1
    ]


def _facts(row: Summary) -> dict[str, str]:
    run = find_run(row.id) if row.created else None
    card = card_of(Path(row.model)) if row.model else None
    data = (run and run.request.data) or row.data  # Whole paths: two folders may share a name.
    facts: dict[str, str] = {Message("Data"): ", ".join(sorted(data))}
    settings: Mapping[str, Any] = _AS_IN_VERSION_1 | card.recipe if card else {}
    if run and run.request.data:
        if plan := run.plan():
            settings = plan.settings()
        elif not card:
            settings = msgspec.to_builtins(run.recipe())
        if started := run.history().started:
            facts[Message("Training samples")] = f"{started.samples:,}"
    facts |= setting_texts(settings)
    if settings.get("layers"):
        facts[Message("Layers")] = layers_text(settings["layers"])
    if card:
        facts[Message("Device")] = card.device
        base = ", ".join(source.name for source in card.base_data)
        facts[Message("Its base model learned from")] = base or Message("none")
    return facts
