"""Nothing is dropped in silence: a card or a count put anywhere in a legal list, in any format, is seen."""

import csv
import io
import os
import random

import pytest

ROUNDS = int(os.environ.get("DECK_FUZZ_ROUNDS", "15"))
NOTATIONS = ["{0} {1} {2}", "{0}x {2}", "{1} x{0}", "{0}x{1}", "- {2} ({1}) x{0}", "{1}*{0}"]
STRAYS = ["{0} {1}", "{0} {2}", "{2}", "{1}", "{2} x{0}", "et aussi {2}", "+{0}", "x{0}", "{0} exemplaires", "deux {2}"]
OWN_LINE = [
    "{}",
    "// {}",
    "# {}",
    "PS : {}",
    "Edit : {}",
    "Mon deck {}",
    "Date : {}",
    "~~{}~~",
    "> {}",
    "Merci, {}",
    "Ninjas {}",
    "({})",
]
SAME_LINE = ["{} {}", "{} // {}", "{} ({})", "{} -> {}", "{} [{}]", "{}, {}", "{} # {}", "{} ~~{}~~", "{} ou {}"]


def as_csv(rows):
    stream = io.StringIO()
    csv.writer(stream).writerows(row if isinstance(row, tuple) else [row] for row in rows)
    return stream.getvalue()


@pytest.fixture(scope="module")
def formats(write, workbook):
    """Each writes the rows, and puts `note` in a place of its own, outside the list."""

    def text(rows):
        return "\n".join(rows)

    def letter(rows):
        return f"Bonjour,\n\nVoici ma liste pour samedi 7 :\n\n{text(rows)}\n\nMerci !\n\n-- \nZoé\n06 39 98 12 34\n"

    def sheets(rows, note):
        return workbook(Deck=[row if isinstance(row, tuple) else [row] for row in rows], Notes=[[f"Note : {note}"]])

    typed = {
        "text": lambda rows, note: f"Joueur : Zoé {note and f'({note})'}\n{text(rows)}",
        "mail": lambda rows, note: write.mail(letter(rows), subject=f"Ma liste, {note}"),
        "signature": lambda rows, note: write.mail(letter(rows) + note, encoding="quoted-printable"),
        "two versions": lambda rows, note: write.mail(letter(rows), write.html([*rows, note]), encoding="base64"),
        "attachment": lambda rows, note: write.mail(f"Ci-joint. {note}", files={"deck.txt": text(rows).encode()}),
        "mbox": lambda rows, note: b"".join(b"From z Thu\n" + write.mail(t) for t in (letter(rows), f"Merci {note}")),
        "whatsapp": lambda rows, note: f"05/02/2009 19:02 - Zoé: {text(rows)}\n05/02/2009 19:03 - Zoé: merci {note}",
        "discord": lambda rows, note: f"Zoé — Hier à 21:14\n{text(rows)}\nZoé — Hier à 21:15\ngl hf {note}",
        "form": lambda rows, note: as_csv([("Joueur", "Liste de deck", "Remarques"), ("Zoé", text(rows), note)]),
    }
    documents = {kind: getattr(write, kind) for kind in ("html", "docx", "odt", "rtf", "pdf")}
    tables = {"csv": lambda rows, note: as_csv([note, *rows]), "xlsx": sheets}
    return {**typed, **documents, **{f"{kind} table": writer for kind, writer in (documents | tables).items()}}


def rows_of(deck, kind, chance):
    if kind.endswith("table"):
        return [("Qté", "Numéro", "Carte", "Notes"), *((str(n), card.number, card.name, "") for n, card in deck)]
    notation = chance.choice(NOTATIONS)
    return [notation.format(count, card.number, card.name) for count, card in deck]


def with_stray(rows, stray, chance):
    rows, place = list(rows), chance.randrange(len(rows))
    if chance.random() < 0.5:
        rows.insert(chance.choice([0, place, len(rows)]), chance.choice(OWN_LINE).format(stray))
    elif isinstance(rows[place], tuple):
        cells, column = list(rows[place]), chance.choice([1, 2, 3, 3]) if place else 3
        cells[column] = chance.choice(SAME_LINE).format(cells[column], stray).strip()
        rows[place] = tuple(cells)
    else:
        rows[place] = chance.choice(SAME_LINE).format(rows[place], stray)
    return rows


KINDS = ["text", "mail", "signature", "two versions", "attachment", "mbox", "whatsapp", "discord", "form"]
KINDS += [f"{kind}{table}" for kind in ("html", "docx", "odt", "rtf", "pdf") for table in ("", " table")]


@pytest.mark.parametrize("kind", [*KINDS, "csv table", "xlsx table"])
def test_a_card_or_a_count_anywhere_else_leaves_no_list_legal(judged, formats, deal, kind):
    chance = random.Random(kind)
    for _ in range(ROUNDS // 3 if kind.startswith("docx") else ROUNDS):
        deck = deal(chance)
        rows = rows_of(deck, kind, chance)
        assert [(each.verdict, each.counts["main"]) for each in judged(formats[kind](rows, ""))] == [("legal", 40)], (
            rows
        )
        played = {word for _, card in deck for word in card.name.split()}
        card = next(card for _, card in deal(chance) if played.isdisjoint(card.name.split()))
        stray = chance.choice(STRAYS).format(chance.randint(1, 3), card.number, card.name)
        changed = (rows, stray) if chance.random() < 0.25 else (with_stray(rows, stray, chance), "")
        odd = [row for row in changed[0] if row not in rows]
        assert "legal" not in [each.verdict for each in judged(formats[kind](*changed))], (stray, odd)
