"""An answer as a program gets it."""

from msgspec import Struct

from rulings.rules.entries import Kind, Standing


class Hit(Struct, frozen=True):
    id: str
    rule: str
    title: str
    text: str
    kind: Kind
    standing: Standing
    source: str
    caution: str
    checks: tuple[str, ...]
    bearings: tuple[str, ...]
    """The errata, open points, rulings and notes that bear on it."""


class Case(Struct, frozen=True):
    """One of the choices, by the fact that makes it the answer."""

    id: str
    rule: str
    when: str
    then: str


class Section(Struct, frozen=True):
    id: str
    rule: str
    title: str


class Answer(Struct, frozen=True):
    confident: bool
    """Whether the first hit is the answer."""
    hits: tuple[Hit, ...]
    lang: str
    announced: tuple[str, ...]
    """The changes that would alter this answer, and are published but do not hold yet."""
    notices: tuple[str, ...]
    choices: int = 0
    """2 or 3 where the answer is one of the first so many hits. With 0 and no confidence, they are only the nearest."""
    ruling: str = ""
    """A confident answer in a sentence."""
    deciding_question: str = ""
    """What tells the choices apart, where the pack knows. The `cases` answer it."""
    cases: tuple[Case, ...] = ()
    sections: tuple[Section, ...] = ()
    """In a rulebook without phrasings, the parts to read where no rule is sure."""
