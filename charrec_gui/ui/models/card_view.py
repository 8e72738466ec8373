"""A model card, laid out."""

import math

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from charrec_gui.ui.widgets.controls import STRETCH, column, label, leading, panel, row
from charrec_gui.ui.widgets.network_diagram import NetworkDiagram
from charrec_gui.ui.widgets.translation import translated
from training.models.card import Card
from training.runs.card_facts import Section, card_facts

_GAP, _DIAGRAM_HEIGHT = 10, 340


def card_view(card: Card) -> QWidget:
    facts = card_facts(card)
    network = _network(card, facts.network) if facts.network.rows else _section(facts.network)
    top = row(spacing=_GAP)
    for side in ((facts.scores, facts.weaknesses), (facts.data, facts.base_data)):
        top.addLayout(column(*_sections(*side), spacing=_GAP), 1)
    below = (network, _section(facts.settings, columns=2), _section(facts.labels))
    return panel(column(top, *below, STRETCH, spacing=_GAP))


def _network(card: Card, section: Section) -> QWidget:
    diagram = NetworkDiagram()
    diagram.setFixedHeight(_DIAGRAM_HEIGHT)
    diagram.show_network(card.network(), card.framing.size, len(card.labels))
    total = fact(section.notes[0], "muted", wrap=False)
    heading = row(label(translated(section.title), "heading"), STRETCH, total)
    return panel(column(heading, diagram), card=True)


def _sections(*sections: Section) -> list[QWidget]:
    return [_section(each) for each in sections if each.rows or each.notes]


def _section(section: Section, columns: int = 1) -> QWidget:
    grid, height = fact_grid(), math.ceil(len(section.rows) / columns)
    for index, (name, value) in enumerate(section.rows):
        side, line = divmod(index, height)
        grid.addWidget(fact(name, "muted", wrap=False), line, 2 * side)
        grid.addWidget(fact(value), line, 2 * side + 1)
        grid.setColumnStretch(2 * side + 1, 1)
    heading = label(translated(section.title), "heading")
    return panel(column(heading, grid, *map(fact, section.notes), STRETCH, spacing=6), card=True)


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
