"""Lists in mails and chats."""

import random
import textwrap
from datetime import datetime, timedelta, timezone

import pytest

from rulings.decks.submissions import Typed

PICTURE = b"\xff\xd8\xff a photo"


@pytest.fixture(scope="module")
def lines(deal):
    return [f"{count} {card.number} {card.name}" for count, card in deal(random.Random(1))]


@pytest.fixture(scope="module")
def legal(lines):
    return "\n".join(lines)


@pytest.fixture(scope="module")
def short(lines):
    """39 cards."""
    return "\n".join(lines[:-1])


@pytest.fixture(scope="module")
def verdicts(judged):
    return lambda content: [deck.verdict for deck in judged(content)]


def quoted(text):
    return textwrap.indent(text, "> ")


@pytest.mark.parametrize("encoding", ["8bit", "quoted-printable", "base64"])
def test_the_sender_is_the_player_and_the_date_keeps_its_zone(judged, write, legal, encoding):
    (deck,) = judged(write.mail(legal, encoding=encoding).replace(b"\n", b"\r\n"))
    assert (deck.player, deck.verdict, deck.findings) == ("Zoé Martin", "legal", ())
    assert deck.sent == datetime(2009, 2, 5, 19, 42, 10, tzinfo=timezone(timedelta(hours=1)))


def test_a_parent_may_send_a_childs_list(judged, write, legal):
    assert judged(write.mail(f"Joueur : Léo Martin\n{legal}"))[0].player == "Léo Martin"
    assert judged(write.mail(f"Joueur : Zoé\n{legal}"))[0].player == "Zoé Martin"


def test_a_forwarded_mail_is_its_first_senders(judged, write, legal):
    text = f"---------- Forwarded message ---------\nDe : Léo Petit <l@example.org>\nSubject: deck\n\n{legal}"
    (deck,) = judged(write.mail(text, subject="Fwd: deck"))
    assert (deck.player, deck.verdict) == ("Léo Petit", "legal")


def test_a_findings_line_is_the_files(judged, write, legal):
    content = write.mail(f"Bonjour,\n{legal}\n1 Inconnue")
    (line,) = [each.line for each in judged(content)[0].lines if each.doubtful]
    assert content.split(b"\n")[line - 1] == b"1 Inconnue"


@pytest.mark.parametrize(
    ("opening", "closing"),
    [
        ("Madame, Monsieur,\nVeuillez trouver la decklist de mon fils.", "Envoyé de mon iPhone"),
        ("Bonsoir,\nMa liste pour le 7 février à 14h. Nous serons 2.", "A+\nZozo\n+33 6 39 98 71 02"),
        (
            "Coucou, du coup voilà le deck",
            "Cordialement,\n\n-- \nZoé | Club de Lyon\n3 place de la Mairie\n06 39 98 12 34",
        ),
        ("Finalement je viens ! Cette liste remplace la précédente.", "PS : je peux payer sur place ?"),
        ("Hello,\nHere are my 40 cards:", "Thanks!\nZ."),
    ],
)
def test_courtesies_change_no_verdict(verdicts, write, legal, short, opening, closing):
    assert verdicts(write.mail(f"{opening}\n{legal}\n{closing}")) == ["legal"]
    assert verdicts(write.mail(f"{opening}\n\n{short}\n\n{closing}")) == ["illegal"]


@pytest.mark.parametrize(
    "quote",
    [
        lambda old: "Le mer. 4 févr. 2009 à 18:03, Zoé <z@example.org> a\nécrit :\n\n" + quoted(old),
        lambda old: "-----Original Message-----\nFrom: Zoé\nSent: 4 February 2009\nSubject: deck\n\n" + old,
        lambda old: "De : Zoé\nDate : 04/02/2009 18:03\nObjet : liste\n\n" + old,
        lambda old: "On 4 Feb, Orga wrote:\n> Tu as 2 NI-138.\n" + quoted(quoted(old)),
        quoted,
    ],
)
def test_an_old_list_is_left_out_under_a_whole_new_one_and_read_under_an_edit(verdicts, write, legal, short, quote):
    old = quote(f"{legal}\n2 NI-138")
    assert verdicts(write.mail(f"{legal}\n\n{old}")) == verdicts(f"{legal}\n\n{old}") == ["legal"]
    assert verdicts(write.mail(f"{short}\n\n{old}")) == ["illegal"]
    assert verdicts(write.mail(f"J'enlève les Shikamaru.\n\n{old}")) == ["review"]


def test_a_wrapped_line_of_cards_is_joined_again(verdicts, write, lines):
    assert verdicts(write.mail(textwrap.fill(", ".join(lines), 60, break_on_hyphens=False))) == ["legal"]


@pytest.mark.parametrize("kind", ["docx", "odt", "rtf", "pdf"])
def test_the_list_may_be_attached(judged, write, lines, kind):
    files = {f"deck.{kind}": getattr(write, kind)(lines), "logo.jpg": PICTURE}
    (deck,) = judged(write.mail("Ci-joint ma liste.", files=files))
    assert (deck.player, deck.verdict, deck.sent.hour) == ("Zoé Martin", "legal", 19)


def test_a_list_both_typed_and_attached_must_be_the_same(verdicts, write, legal, short):
    assert verdicts(write.mail(legal, files={"deck.txt": legal.encode()})) == ["legal"]
    assert verdicts(write.mail(short, files={"deck.txt": legal.encode()})) == ["review"]


def test_of_two_attached_lists_none_is_ruled_on_unless_they_are_the_same(verdicts, write, lines, legal, short):
    assert verdicts(write.mail("", files={"a.txt": legal.encode(), "b.txt": short.encode()})) == ["review"] * 2
    assert verdicts(write.mail("", files={"a.txt": legal.encode(), "a.pdf": write.pdf(lines)})) == ["legal"]


def test_what_only_the_html_version_strikes_out_is_seen(verdicts, write, lines, legal):
    assert verdicts(write.mail(legal, write.html([*lines[:-1], f"~~{lines[-1]}~~"]))) == ["review"]


@pytest.mark.parametrize("files", [{"deck.jpg": PICTURE}, {"deck.pdf": b"%PDF-1.4 cut"}])
def test_a_mail_that_cannot_be_read_keeps_its_player(judged, write, files):
    (deck,) = judged(write.mail("Ma liste en photo.", files=files))
    assert (deck.verdict, deck.player, deck.named) == ("unreadable", "Zoé Martin", True)


def test_an_mbox_gives_a_list_for_each_mail(judged, write, legal, short):
    mails = [(legal, "Ana <a@example.org>"), (short, "bo@example.org"), ("Je retire un Kunai", "Ana <a@example.org>")]
    decks = judged(b"".join(b"From - Thu Feb  5\n" + write.mail(text, sender=who) + b"\n" for text, who in mails))
    assert [(deck.player, deck.verdict) for deck in decks] == [("Ana", "review"), ("bo@example.org", "illegal")]


@pytest.mark.parametrize(
    "header",
    [
        "05/02/2009 19:02 - {}: ",
        "2/5/09, 7:02\u202fPM - {}: ",
        "\u200e[05/02/2009 19:02:11] ~\u202f{}: ",
        "[19:02, 05/02/2009] {}: ",
        "{} — Today at 9:14 PM\n",
        "{}\n — \nHier à 21:14\n",
        "{} — 05/02/2009 21:14\n",
        "{}, [05.02.2009 21:14]\n",
    ],
)
def test_a_chat_gives_a_list_for_each_sender_of_one(judged, legal, short, header):
    said = [("Orga", "Vos listes svp"), ("Ana", legal), ("Bo", "2 min"), ("Bo", f"la mienne :\n{short}"), ("Ana", "gg")]
    decks = judged("".join(f"{header.format(who)}{text}\n" for who, text in said))
    assert [(deck.player, deck.verdict) for deck in decks] == [("Ana", "legal"), ("Bo", "illegal")]


def chat(*said):
    return "".join(f"05/02/2009 19:{minute:02} - {who}: {text}\n" for minute, (who, text) in enumerate(said))


def test_a_list_may_take_several_messages(judged, lines):
    (deck,) = judged(chat(("Ana", "\n".join(lines[:8])), ("Bo", "salut"), *(("Ana", line) for line in lines[8:])))
    assert (deck.verdict, deck.sent) == ("legal", datetime(2009, 2, 5, 19, 11))


def test_a_second_list_an_edit_or_a_photo_in_a_chat_needs_a_look(verdicts, legal, short):
    assert verdicts(chat(("Ana", short), ("Ana", legal))) == ["review"]
    assert verdicts(chat(("Ana", short), ("Bo", legal), ("Ana", "oups il manque 1 kunai"))) == ["review", "legal"]
    assert verdicts(chat(("Ana", legal), ("Bo", "<Médias omis>"))) == ["legal", "unreadable"]


def test_what_the_first_release_read_is_kept_for_its_decisions(read, write, legal):
    for content in (
        write.mail(legal).decode(),
        chat(("Ana", legal)),
        "".join(f"<p>{x}</p>\n" for x in legal.split("\n")),
    ):
        (sent,) = read(content)
        assert sent.formerly == (Typed(1, content),)
        assert legal.split("\n")[0] in content.split("\n")[sent.parts[0].line - 1]


@pytest.mark.parametrize(
    "after",
    [
        *("Oublie la dernière ligne", "scratch that last one", "Sans le dernier, merci", "deux merci"),
        *("attends je me suis trompé", "Ne tenez pas compte de cette liste", "Si tu peux, enlève une carte"),
    ],
)
def test_a_second_thought_need_name_no_card(verdicts, write, legal, after):
    assert verdicts(write.mail(f"{legal}\n\nZoé\n\nPS : {after}")) == ["review"]
    assert verdicts(write.mail(f"{after}\n\nLe 04/02/2009, Zoé a écrit :\n{quoted(legal)}")) == ["review"]
    assert verdicts(f"05/02/2009, 20:14 - Zoé: {legal}\n05/02/2009, 20:20 - Zoé: {after}") == ["review"]


def test_above_a_list_it_is_about_an_older_one(verdicts, write, legal):
    assert verdicts(write.mail(f"Désolée, je me suis trompée.\n\n{legal}")) == ["legal"]


@pytest.mark.parametrize(
    "after",
    [
        "Zoé Martin\nUniversité Lyon 2\n4 rue des Lilas, Bât. 3",
        "Let me know if I need to change anything!",
        "Merci de m'ajouter au groupe.",
        "If you have received this in error, notify the sender and remove it.",
        "Le 01/02/2009, Orga a écrit :\n> 3 exemplaires au plus, et des protège-cartes opaques.",
    ],
)
def test_a_signature_or_a_courtesy_changes_nothing(verdicts, write, legal, after):
    assert verdicts(write.mail(f"{legal}\n\n{after}")) == ["legal"]


@pytest.mark.parametrize("header", ["[05/02 à 20:14] {}: ", "[2/5, 8:14 PM] {}: ", "{}  [8:14 PM]\n"])
def test_a_pasted_chat_may_give_no_year(verdicts, legal, short, header):
    assert verdicts(f"{header.format('Zoé')}{legal}\n{header.format('Léo')}{short}") == ["legal", "illegal"]


def test_a_card_given_again_in_a_chat_is_a_correction(judged, lines, legal):
    (deck,) = judged(f"05/02/2009 20:14 - Zoé: 4{legal[1:]}\n05/02/2009 20:15 - Zoé: {lines[0]}*")
    assert (deck.verdict, deck.counts) == ("review", {"main": 41, "side": 0})


def test_the_same_list_sent_twice_is_one(verdicts, legal):
    assert verdicts(f"05/02/2009 20:14 - Zoé: {legal}\n05/02/2009 20:15 - Zoé: {legal}") == ["legal"]


def test_a_chat_of_an_unknown_form_is_no_deck_of_80_cards(verdicts, legal):
    assert verdicts(f"Zoé : {legal}\nLéo : {legal}") == ["review"]


@pytest.mark.parametrize("above", ["---- On Wed, 4 Feb 2009 Zoé wrote ----", "Le 4 février 2009, Zoé a\nécrit :"])
def test_an_old_list_may_be_quoted_without_marks(verdicts, write, legal, short, above):
    assert verdicts(write.mail(f"{legal}\n\n{above}\n\n{short}")) == ["legal"]
