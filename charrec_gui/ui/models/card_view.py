"""A model card, laid out."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from charrec_gui.ui.widgets.controls import STRETCH, column, label, leading, panel, row
from charrec_gui.ui.widgets.translation import translated
from training.models.card import Card
from training.runs.card_facts import Section, card_facts

_GAP = 10


def card_view(card: Card) -> QWidget:
    facts = card_facts(card)
    sides = (
        (facts.scores, facts.data, facts.base_data, facts.weaknesses, facts.labels),
        (facts.network, facts.settings),
    )
    both = row(spacing=_GAP)
    for sections, share in zip(sides, (3, 2), strict=True):
        shown = (_section(each) for each in sections if each.rows or each.notes)
        both.addLayout(column(*shown, STRETCH, spacing=_GAP), share)
    return panel(both)


def _section(section: Section) -> QWidget:
    grid = fact_grid()
    grid.setColumnStretch(1, 1)
    for index, (name, value) in enumerate(section.rows):
        grid.addWidget(fact(name, "muted", wrap=False), index, 0)
        grid.addWidget(fact(value), index, 1)
    heading = label(translated(section.title), "heading")
    return panel(column(heading, grid, *map(fact, section.notes), spacing=6), card=True)


def fact_grid() -> QGridLayout:
    grid = QGridLayout()
    grid.setHorizontalSpacing(16)
    grid.setVerticalSpacing(4)
    return grid


def fact(text: str, role: str = "", wrap: bool = True) -> QLabel:
    """Can be selected, so that a score or a credit can be copied."""
    made = label(translated(text), role, wrap)
    made.setAlignment(leading() & ~Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignTop)
    made.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return made
