"""From each entry's chance to the form of the answer: sure, a choice, or neither. `search-6-forms.js` is its twin."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct

from rulings.rules.entries import Entry, Twins
from rulings.rules.rulebook import Rulebook
from rulings.search.doubt import COMMENTS, Doubt
from rulings.search.questions import Question
from rulings.search.twins import decided_by_figures, figures_in, sets_figures_against

MOST_CHOICES = 3
WORTH_A_LOOK = 0.01
"""The chance below which an entry is not offered."""
WORTH_A_MENTION = 0.04
"""The chance from which one is named beside a sure answer."""
CLOSE_TWIN = {1: 0.1, 0: 0.015, -1: WORTH_A_LOOK}
"""The chance from which a near twin makes a choice, if the question states the rule's fact, none, or the twin's."""
CITED_INSTEAD = 0.1
"""The share of a rule's chance from which the first of its group is cited in its place."""
TWINS_MAY_COST = 0.05
"""How much less likely than the first three a family of near twins may be, and still be offered in their place."""


class Contender(Struct, frozen=True):
    """Entries that give one answer: a rule, those that repeat it, and what comments on it."""

    entries: list[Entry]
    chance: float
    ruling: Entry | None = None
    """What fits the question better than the rule itself does, being about its very case."""

    @property
    def lead(self) -> Entry:
        return self.entries[0]


class Form(Struct, frozen=True, kw_only=True):
    entries: list[Entry]
    """Best first."""
    sure: bool = False
    leads: int = 1
    """How many of the first entries make a sure answer: a rule may come with the ruling on the very case."""
    choices: int = 0
    """How many of the first entries hold the answer between them, where none is sure."""
    twins: Twins | None = None
    """The family that tells the choices apart."""
    also: Sequence[Entry] = ()
    """Beside a sure answer, the others that are worth a look."""


def same_answers(book: Rulebook) -> list[tuple[str, ...]]:
    """The packs' groups of rules that give one answer, but for those of which a club or an event has touched one."""
    local = (entry for entry in book.entries.values() if entry.standing == "local")
    touched = {*book.house.switched_off, *(number for entry in local for number in (entry.number, *entry.rules))}
    return [group for pack in book.packs for group in pack.same if touched.isdisjoint(group)]


def contenders_of(book: Rulebook, chances: Iterable[tuple[Entry, float]]) -> list[Contender]:
    """Likeliest first. Entries that give the same answer share their chances rather than cast doubt on each other."""
    same = same_answers(book)
    waiting = sorted(chances, key=lambda pair: -pair[1])
    contenders = []
    while waiting:
        first = waiting[0][0]
        rule = _rule_of(first)
        alike = {rule, *(number for group in same if rule in group for number in group)}
        joined = [(entry, chance) for entry, chance in waiting if _rule_of(entry) in alike]
        waiting = [pair for pair in waiting if _rule_of(pair[0]) not in alike]
        fitting = [entry.number for entry, chance in joined if chance >= CITED_INSTEAD * joined[0][1]]
        cited = next((group[0] for group in same if rule in group and group[0] in fitting), rule)
        # A FAQ entry that is found for itself says what its rule does not.
        order = [first.number] if first.kind == "faq" else [cited, rule]
        entries = sorted((entry for entry, _ in joined), key=lambda each: [each.number != number for number in order])
        ruling = first if first.kind == "ruling" or first.cards else None
        contenders.append(Contender(entries, sum(chance for _, chance in joined), ruling))
    return sorted(contenders, key=lambda each: -each.chance)


def form_of(
    book: Rulebook, contenders: Sequence[Contender], question: Question, doubt: Doubt, cued: Mapping[str, int]
) -> Form:
    best = contenders[0]
    families = [twins for twins in book.twins if any(case.rule == best.lead.number for case in twins.cases)]
    reach = MOST_CHOICES if best.chance < doubt.sure and sets_figures_against(question) else 1
    by_numbers = [twins for twins in decided_by_figures(book, question) if _of(twins, contenders[:reach])]
    likely = sum(each.chance >= WORTH_A_LOOK for each in contenders[:MOST_CHOICES])
    # The opposite ruling is the worst one to be sure of.
    least = CLOSE_TWIN[cued.get(best.lead.number, 0)]
    is_contested = any(each.chance >= least for twins in families for each in _of(twins, contenders[1:likely]))
    if best.chance >= doubt.sure and not (by_numbers or is_contested):
        leads = [best.lead, best.ruling] if best.ruling and best.ruling is not best.lead else [best.lead]
        also = [each.lead for each in contenders[1:likely] if each.chance >= WORTH_A_MENTION]
        return Form(entries=[*leads, *_in_order(contenders)], sure=True, leads=len(leads), also=also)
    offered = contenders[: max(2, likely)]
    if len(offered) < 2 or _chance(offered) < doubt.choice:
        return Form(entries=_in_order(contenders))
    told_apart = [(twins, _with_twins(book, twins, contenders)) for twins in by_numbers or families]
    twins, cases = max(told_apart, key=lambda pair: _chance(_of(*pair)), default=(None, []))
    if twins and (by_numbers or (len(_of(twins, offered)) > 1 and _chance(cases) >= _chance(offered) - TWINS_MAY_COST)):
        others = [each for each in contenders if each not in cases]
        if by_numbers and len(figures_in(question)) == 2:
            cases.sort(key=lambda each: cued.get(each.lead.number) != 1 or not _of(twins, [each]))
        return Form(entries=_in_order([*cases, *others]), choices=len(cases), twins=twins)
    return Form(entries=_in_order(contenders), choices=len(offered))


def _rule_of(entry: Entry) -> str:
    return entry.rules[0] if entry.kind in COMMENTS and entry.rules and entry.standing != "local" else entry.number


def _chance(contenders: Iterable[Contender]) -> float:
    return sum(each.chance for each in contenders)


def _of(twins: Twins, contenders: Iterable[Contender]) -> list[Contender]:
    return [each for each in contenders if any(case.rule == each.lead.number for case in twins.cases)]


def _with_twins(book: Rulebook, twins: Twins, contenders: Sequence[Contender]) -> list[Contender]:
    """Every case of the family, and the likeliest other answer where there is room for it."""
    found = _of(twins, contenders)
    unfound = [case.rule for case in twins.cases if all(each.lead.number != case.rule for each in found)]
    others = [each for each in contenders if each not in found and each.chance >= WORTH_A_LOOK]
    chosen = [*found, *(Contender([book.entries[number]], 0) for number in unfound), *others][:MOST_CHOICES]
    return sorted(chosen, key=lambda each: -each.chance)


def _in_order(contenders: Sequence[Contender]) -> list[Entry]:
    """The first few are different answers. What only repeats them comes next."""
    first = contenders[:MOST_CHOICES]
    entries = [*(each.lead for each in first), *(entry for each in contenders for entry in each.entries)]
    return list({entry.number: entry for entry in entries}.values())
