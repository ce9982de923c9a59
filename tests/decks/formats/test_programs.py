import csv

import pytest

from rulings.decks.submissions import Row


def test_files_saved_by_other_programs_give_their_totals(read, shared):
    with (shared / "formats/SOURCES.tsv").open(encoding="utf-8") as listing:
        files = list(csv.DictReader(listing, delimiter="\t"))
    assert files
    for file in files:
        path = shared / "formats" / file["file"]
        (submission,) = read(path.read_bytes())
        if path.suffix in (".dec", ".mwDeck", ".txt"):
            assert [part.text for part in submission.parts] == [path.read_text(encoding="utf-8")]
            continue
        main = sum(row.count for row in submission.parts if row.section.lower() in ("", "deck", "main"))
        side = sum(row.count for row in submission.parts) - main
        assert (main, side) == (int(file["main"]), int(file["side"])), path.name


def test_lackey_gives_a_row_a_copy_and_may_leave_its_ampersands_bare(read):
    card = '<card><name id="NI-200">Naruto & Jiraya</name><set>4</set></card>\n'
    (submission,) = read(f'<deck version="0.8">\n<superzone name="Deck">\n{card}{card}</superzone></deck>')
    rows = [(row.line, row.count, row.number, row.name, row.section) for row in submission.parts]
    assert rows == [(line, 1, "NI-200", "Naruto & Jiraya", "Deck") for line in (3, 4)]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_real_encoding_wins_over_the_declared_one(read, shown, encoding):
    text = (
        '\n<?xml version="1.0" encoding="utf-8"?><deck><section name="Main"><card qty="2">Chôji</card></section></deck>'
    )
    assert shown(read(text.encode(encoding))[0]) == ["2||Chôji@Main"]


def test_cockatrice_tokens_and_plans_are_no_cards(read, shown):
    (submission,) = read(
        '<cockatrice_deck><zone name="side"><card number="3" name="Kunai"/></zone>'
        '<zone name="tokens"><card number="1" name="Clone"/></zone></cockatrice_deck>'
    )
    assert shown(submission) == ["3||Kunai@side"]


def test_a_card_with_an_odd_count_is_kept_and_in_doubt(read):
    (submission,) = read('<deck><section name="Main"><card qty="-2">Kunai</card></section></deck>')
    assert not isinstance(submission.parts[0], Row)
    assert submission.notes[0].doubt


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('<?xml version="1.0"?><!DOCTYPE deck [<!ENTITY a "b">]><deck><card>&a;</card></deck>', "entities"),
        ('<deck><section name="Main">\n<card qty="2">Kunai</card>', "cut short"),
        ("<deck></deck>", "no card"),
        ('<?xml version="1.0"?><feed>2 Kunai</feed>', "XML"),
    ],
)
def test_xml_that_is_no_whole_deck_is_unreadable(read, text, cause):
    assert cause in str(read(text)[0].problem)
