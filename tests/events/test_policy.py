import pytest

from rulings.library.opening import open_rulebook
from rulings.rules.related_entries import own_answers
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


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("game", ["naruto", "bakugan"])
def test_a_new_policy_answers_nothing_and_once_filled_each_gap_of_conduct(judge, tmp_path, game, lang):
    judge("event", "init", tmp_path, "--game", game, "--lang", lang)
    assert open_rulebook(event=tmp_path).of_kind("policy") == []
    policy = tmp_path / "policy.md"
    policy.write_text(policy.read_text(encoding="utf-8").replace("? -->", "? -->\nA warning."), encoding="utf-8")
    book = open_rulebook(event=tmp_path)
    conduct = [gap for gap in book.of_kind("gap") if gap.number.startswith("gap-conduct-")]
    answers = [[text_of(book, each) for each in own_answers(book, gap)] for gap in conduct]
    assert conduct and answers == [["A warning."]] * len(conduct)


@pytest.mark.parametrize(
    ("typed", "gaps"),
    [
        ("## 2. Les retards\nA loss.", ["gap-conduct-lateness"]),
        ("## Cheating and slow play\nA loss.", ["gap-conduct-cheating", "gap-conduct-slow-play"]),
        ("## Late lists\nRefused, see [[9.2]].", []),
        ("## Dice\nThey settle [[gap-who-starts]].", ["gap-who-starts"]),
    ],
)
def test_a_section_answers_the_gaps_that_its_heading_or_its_links_name(event, typed, gaps):
    folder = event()
    sections(folder, typed)
    assert list(open_rulebook(event=folder).entry("policy-1").rules) == gaps


def test_filling_a_section_moves_no_other(event):
    folder = event()
    assert sections(folder, "## Lateness\n## Cheating\nOut.") == [("Cheating", "Out.")]
    assert open_rulebook(event=folder).holds("policy-2")


def test_a_policy_that_is_there_is_kept(judge, tmp_path):
    (tmp_path / "Policy.md").write_text("Be kind.", encoding="utf-8")
    judge("event", "init", tmp_path, "--game", "naruto")
    assert [path.read_text(encoding="utf-8") for path in tmp_path.glob("*.md")] == ["Be kind."]


def test_the_policy_or_a_note_answers_in_a_gaps_place_and_a_players_record_does_not(event, judge):
    def first(question):
        answer = judge("ask", question, "--event", folder, "--json").json
        return answer["hits"][0]["rule"], answer["confident"]

    folder = event()
    sections(folder, "## Retard et absence\nDix minutes : manche perdue.")
    judge("event", "note", "Il est en retard.", "--event", folder, "--player", "Ana", "--rule", "gap-conduct-lateness")
    judge("event", "note", "On lance un dé.", "--event", folder, "--rule", "gap-who-starts")
    assert first("mon adversaire n'est pas là, j'attends combien de temps ?") == ("policy-1", True)
    assert (first("il est en retard")[0], first("qui commence la partie ?")) == ("policy-1", ("note-2", True))
