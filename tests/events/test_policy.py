import pytest

from rulings.library.opening import open_rulebook
from rulings.rules.wording import text_of, title_of
from rulings.text.errors import JudgeError


def sections(folder, typed):
    (folder / "policy.md").write_bytes(typed.encode("cp1252"))
    book = open_rulebook(event=folder, lang="en")
    return [(title_of(book, entry), text_of(book, entry)) for entry in book.of_kind("policy")]


def test_each_section_is_an_entry(event):
    typed = (
        "# Règlement\r\n## Pénalités\r\n###Retard\r\nUne **partie** perdue.\r\n\r\nDurée\r\n---\r\n50 min. See [[9.2]]."
    )
    assert sections(event(), typed) == [("Pénalités › Retard", "Une partie perdue."), ("Durée", "50 min. See 9.2.")]


def test_text_without_a_heading_and_a_heading_without_text_are_kept(event):
    assert sections(event(), "Be kind.\n# No phones") == [
        ("The event's policy", "Be kind."),
        ("No phones", "No phones"),
    ]


def test_a_broken_reference_is_an_error(event):
    with pytest.raises(JudgeError, match=r"policy.md, line 2: .*“9.2”"):
        sections(event(), "# Decks\nSee [[9.22]].")
