import os
import random
import re
from collections import Counter

from rulings.editions.comparisons import comparisons
from rulings.importing.importer import import_file, import_rulebook
from rulings.importing.reading import read_rulebook
from rulings.library.opening import open_rulebook
from rulings.library.verification import verify
from rulings.text.errors import JudgeError

ROUNDS = int(os.environ.get("JUDGE_FUZZ_ROUNDS", "60"))
NUMBERS = [
    "1",
    "1.",
    "2.",
    "1.1",
    "1.1.",
    "1.2",
    "1.2a",
    "1.2.1",
    "1-2",
    "2.1",
    "100.",
    "100.1",
    "A.1",
    "01.1",
    "1.1.a",
]
OPENINGS = [*NUMBERS, *NUMBERS, "", "", "Example:", "-", "   ", "#", "|", "Rule 3"]
ENDINGS = ["\n", "\n", ".\n", ".\n\n", "\n\n", ":\n", "-\n", "\f", "\n\nGlossary\n\n", "\nCredits\n"]
MARKS = [*"{}[]\\\"'*_`<>&|\t,;é\x7f\x1b\u2028", "{x}", "[[1.1]]", '"""', "see rule", "**", *NUMBERS]


def rulebook(dice):
    words = (f"{dice.choice('Ww')}ord{count}x" for count in range(10**6))

    def line():
        parts = [dice.choice(MARKS) if dice.random() < 0.3 else next(words) for _ in range(dice.randrange(7))]
        return dice.choice(OPENINGS) + dice.choice([" ", " ", "\t", ""]) + " ".join(parts) + dice.choice(ENDINGS)

    return "".join(line() for _ in range(dice.randrange(25)))


def test_every_word_is_used_once_or_reported():
    for seed in range(5 * ROUNDS):
        text = rulebook(random.Random(seed))
        draft = read_rulebook(text)
        kept = [
            *(part for each in draft.sections for part in {each.title, *each.paragraphs}),
            *(part for term in draft.terms for part in (term.name, *term.paragraphs)),
            *(each.text for each in draft.unused),
        ]
        assert Counter(re.findall(r"ord\d+x", " ".join(kept))) == Counter(re.findall(r"ord\d+x", text)), seed


def test_any_text_gives_a_sound_pack_or_a_message(tmp_path):
    for seed in range(ROUNDS):
        dice, pack = random.Random(seed), tmp_path / str(seed)
        for version in "12":
            (tmp_path / "rules.txt").write_text(rulebook(dice), encoding="utf-8")
            try:
                import_rulebook(tmp_path / "rules.txt", pack, game="fuzz", version=version, lang="en")
            except JudgeError as error:
                assert "no numbered rule" in str(error), seed
        if pack.exists():
            assert verify(packs=[pack]).faults == (), seed
            book = open_rulebook(packs=[pack])
            for found in (each.changes for each in comparisons([book])):
                kinds = Counter(change.kind for change in found)
                growth = len(book.entries) - len(book.at(book.versions[0]).entries)
                assert kinds["added"] - kinds["removed"] == growth, seed


PIECES = [
    *("Q:", "**A:**", "R :", "## ", "##", "Banned", "Limited to 2", "Banned together", "Only one of", "Date:", "!list"),
    *("Archer", "TY-001", "Scout + Archer", "Ghost", "May I?", "Yes.", "2024-03-01", "(01/02/2024)", "10000001 0"),
    *("card,question,answer,date\n", "card,status\n", "id,name\n", '[{"card": 1, "comment": [], "date": {}}]'),
    *(["\n"] * 20),
    *MARKS,
]


def test_any_file_of_any_kind_gives_a_sound_pack_or_a_message(tmp_path):
    (tmp_path / "cards.csv").write_text("id,name\nTY-001,Archer\nTY-002,Scout\n", encoding="utf-8")
    imported = Counter()
    for seed in range(3 * ROUNDS):
        dice, pack = random.Random(seed), tmp_path / str(seed)
        import_file(tmp_path / "cards.csv", pack)
        text = " ".join(dice.choices(PIECES, k=dice.randrange(40))).replace("\n ", "\n")
        lead = dice.choice(["", "Banned\nArcher\n", "Q: May I?\nA: Yes.\n"])
        (tmp_path / "file.txt").write_text(lead + text, encoding="utf-8")
        try:
            kind = dice.choice([None, None, "bans", "answers"])
            imported[import_file(tmp_path / "file.txt", pack, kind=kind, lang="en", force=True).kind] += 1
        except JudgeError as error:
            assert "would have this fault" not in str(error), seed
        assert verify(packs=[pack]).faults == (), seed
    assert imported["bans"] and imported["answers"]
