"""The guides as a page draws them, with links for the rules that they name."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from rulings.checks.figures import Exchange, Figure, Table, Turn
from rulings.site.articles import Around, Articles
from rulings.site.guides import Guide
from rulings.site.prose import Link, Prose


class LinkedPhase(Struct, frozen=True):
    link: Link
    steps: list[Link]
    in_order: bool


class LinkedTurn(Struct, frozen=True):
    shape: ClassVar[str] = "turn"
    phases: list[LinkedPhase]


class LinkedTable(Struct, frozen=True):
    shape: ClassVar[str] = "table"
    caption: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]
    cites: list[list[Link]]
    """For each row, the rule to cite, if one decides it."""


class Drawing(Struct, frozen=True, kw_only=True):
    name: str
    title: str
    lead: str
    figures: Sequence[LinkedTable | LinkedTurn | Exchange]
    rules: list[Link]
    around: Around


def drawing(guide: Guide, prose: Prose, articles: Articles) -> Drawing:
    return Drawing(
        name=guide.name,
        title=guide.title,
        lead=guide.lead,
        figures=[linked(figure, prose) for figure in guide.figures],
        rules=prose.links(guide.rules),
        around=articles.around_guide(guide),
    )


def linked(figure: Figure, prose: Prose) -> LinkedTable | LinkedTurn | Exchange:
    if isinstance(figure, Table):
        cites = [prose.links(figure.cites[at : at + 1]) for at in range(len(figure.rows))]
        return LinkedTable(figure.caption, figure.columns, figure.rows, cites)
    if not isinstance(figure, Turn):
        return figure
    phases = []
    for phase in figure.phases:
        steps = [replace(step, title=phase.names.get(step.id, step.title)) for step in prose.links(phase.steps)]
        phases += [LinkedPhase(link, steps, phase.in_order) for link in prose.links([phase.number])]
    return LinkedTurn(phases)
