import pytest

import rulings
from rulings.library.opening import open_rulebook
from rulings.rules.wording import source_of, text_of, title_of
from rulings.text.errors import JudgeError

DICE = "## May dice stand in for counters?\n\nYes, see [[5.2.5]].\n\n### Which dice\n\nReadable ones.\n---\n"
FOIL = "## Is a foil [[ni-138]] marked?\nOnly if it is {bent}: \\[[x]].\n"


@pytest.fixture
def club(tmp_path):
    folder = tmp_path / "club"
    folder.mkdir()
    manifest = 'format = 1\nextends = "naruto"\nname = "Our club"\n[[version]]\nname = "club"\neffective = 2009-01-15\n'
    (folder / "pack.toml").write_text(manifest, encoding="utf-8")
    return folder


def answers(lang="en", **where):
    book = open_rulebook(lang=lang, **where)
    own = [entry for entry in book.of_kind("faq") if entry.standing == "local"]
    return {e.number: (title_of(book, e), text_of(book, e), e.rules, e.cards, source_of(book, e)) for e in own}


def test_each_question_is_a_local_entry_on_its_rules_and_cards(event):
    folder = event('name = "Cup"')
    (folder / "FAQ.md.txt").write_text(f"# Our FAQ\nWelcome.\n{DICE}<!--\n## Draft\n-->\n{FOIL}", encoding="utf-16")
    assert list(answers(event=folder).values()) == [
        ("May dice stand in for counters?", "Yes, see 5.2.5.\nWhich dice\nReadable ones.", ("5.2.5",), (), "Cup"),
        ("Is a foil NI-138 Shikamaru Nara marked?", "Only if it is {bent}: [[x]].", (), ("NI-138",), "Cup"),
    ]


def test_an_answer_keeps_its_address_when_the_file_is_reordered_or_it_states_one(club):
    (club / "faq.md").write_text(f"{DICE}{FOIL}## Old words {{#mine}}\nYes.", encoding="utf-8")
    before = answers(packs=[club])
    (club / "faq.md").write_text(f"## New words {{#mine}}\nYes.\n{FOIL}{DICE}", encoding="utf-8")
    after = answers(packs=[club])
    assert (before.pop("faq-local-mine")[0], after.pop("faq-local-mine")[0]) == ("Old words", "New words")
    assert len(before) == 2 and before == after


def test_an_amendments_faq_is_searched_shown_and_verified_as_it_changes(club, judge):
    (club / "faq.md").write_text(DICE + FOIL, encoding="utf-8")
    assert judge("verify", "--pack", club).code == 0
    assert "Readable ones" in judge("show", "5.2.5", "--pack", club).out
    assert "Only if it is" in judge("show", "NI-138", "--pack", club).out
    for subject in ("origami", "trombones"):
        (club / "faq.md").write_text(f"## Are {subject} welcome?\nYes.", encoding="utf-8")
        hit = judge("ask", f"are {subject} welcome", "--pack", club, "--json").json["hits"][0]
        assert (hit["rule"], hit["standing"], hit["source"]) == (
            f"faq-local-are-{subject}-welcome",
            "local",
            "Our club",
        )


def test_a_file_for_each_language_gives_one_entry_a_question(club):
    (club / "faq.en.md").write_text("## Dice?\n[[5.2.5]] yes.\n## Foil?\n[[NI-138]] no.\n## Tea?\nYes.", "utf-8")
    (club / "faq.fr.md").write_text("## Brillante ?\n[[NI-138]] non.\n## Dés ?\n[[5.2.5]] oui.", "utf-8")
    titles = {lang: [each[0] for each in answers(lang, packs=[club]).values()] for lang in ("en", "fr")}
    assert titles == {"en": ["Foil?", "Dice?", "Tea?"], "fr": ["Brillante ?", "Dés ?", "Tea?"]}


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("<!--\n\n-->\n## A?\n\nSee [[5.2.55]].", r"line 6: .*“5.2.5”"),
        ("## A?\nSee [[NI-1388]].", r"line 2: .*“NI-138”"),
        ("## A?\nYes.\n## a ?\nNo.", "line 3: .*line 1"),
        ("## A?\n\n## B?\nNo.", "line 1: .*no answer"),
        ("# FAQ\n### A?\nYes.", "no question here"),
    ],
)
def test_a_slip_is_named_with_its_line(club, typed, said):
    (club / "faq.md").write_text(typed, encoding="utf-8")
    with pytest.raises(JudgeError, match=f"faq.md, .*{said}"):
        open_rulebook(packs=[club])


def test_public_notes_are_added_to_a_faq_once_and_stay_text(event, club, judge):
    folder, odd = event(), "## <!-- *x* [[9.1]] {9.2:size} -->"
    (club / "faq.md").write_text(DICE, encoding="utf-8")
    rulings.add_note(folder, "Who rolls? The younger.", author="A", rules=["gap-who-starts"])
    rulings.add_note(folder, odd, author="A", cards=["NI-138"])
    rulings.add_note(folder, "Secret.", author="A", private=True)
    rulings.add_note(folder, "Secret.", author="A", player="Ana")
    assert "Added 2 answers" in judge("event", "faq", club, "--event", folder).out
    assert "no new" in judge("event", "faq", club, "--event", folder).out
    dice, rolls, card = answers(packs=[club]).values()
    assert (dice[0], rolls[0], rolls[2]) == ("May dice stand in for counters?", "Who rolls?", ("gap-who-starts",))
    assert (card[0], card[1].split("\n")[0], card[2:4]) == ("Shikamaru Nara", odd, ((), ("NI-138",)))
    assert "Secret" not in (club / "faq.md").read_text(encoding="utf-8") + judge("event", "faq", "--event", folder).out


def test_an_answer_whose_note_was_overturned_since_is_pointed_out(event, club, judge):
    folder = event()
    rulings.add_note(folder, "Yes.", author="A")
    judge("event", "faq", club, "--event", folder)
    rulings.add_note(folder, "No.", author="A", replaces=1)
    assert "line 1: this answer is note 1" in judge("event", "faq", club, "--event", folder).err
