from datetime import datetime

import pytest

from rulings.decks.submissions import Typed

LEE, KUNAI = "2|NI-031|Rock Lee", "1|TE-001|Kunai"
DECK = "\n".join(f"2 NI-{number:03} Ninja" for number in range(1, 7))


def doubts(submission):
    return [note.line for note in submission.notes if note.doubt]


@pytest.mark.parametrize(
    "text",
    [
        "2 Rock Lee\n\n1 Kunai\n",
        "2\tRock Lee\n1\tKunai\nSideboard:\n3\tShuriken\n",
        "Joueur:\tJoueur 1\n2\tRock Lee\n1\tKunai\n",
        "1 Ariel, On Human Legs\n2 Hades, Lord of the Underworld\n",
        "Ariel, On Human Legs x1\nHades, Lord of the Underworld x2\n",
        "\t2 Rock Lee\n\t1 Kunai\n",
        "Ninjas, 20\n2 Rock Lee\n1 Tenten\n1 Iruka\n1 Pakkun\n",
        "Deck; version 2\n2 Rock Lee ; le meilleur\n1 Kunai\n",
    ],
)
def test_typed_text_passes_untouched(read, text):
    assert read(text)[0].parts == (Typed(1, text),)


@pytest.mark.parametrize(
    "text",
    [
        "Quantity,Number,Name\n2,NI-031,Rock Lee\n1,TE-001,Kunai",
        "Nom;N°;Qté\nRock Lee;NI-031;2,0\n;;\nKunai;TE-001;x1\nTenten;NI-032;0",
        "Carte\tNom\tNb\nNI-031\tRock Lee\t2\nTE-001\tKunai\t1",
        "Card number,Card name,\nNI-031,Rock Lee,2\nTE-001,Kunai,1",
        "Rock Lee;NI-031;2\nNom;Numéro;Qté\nKunai;TE-001;1",
        "2;NI-031;Rock Lee\n1;TE-001;Kunai",
        "```\n| Qty | Number | Name |\n|:--|---|---|\n| 2 | NI-031 | Rock Lee |\n| 1 | TE-001 | Kunai |\n```",
        "NI-031\tRock Lee\t2\nTE-001\tKunai\t1",
        "2\tNI-031\tRock Lee\n1\tTE-001\tKunai",
        '"Rock Lee","NI-031","2"\n"Kunai","TE-001","1"',
    ],
)
def test_one_list_reads_the_same_in_any_table(read, shown, text):
    (submission,) = read(text)
    assert (shown(submission), submission.notes) == ([LEE, KUNAI], ())


@pytest.mark.parametrize(
    "text",
    [
        "Card Name,Quantity,ID #,Sideboarded\nRock Lee,2,6893,No\nKunai,1,6901,Yes",
        "Nom;Deck;Side\nRock Lee;2;\nKunai;;1",
        "Nom;Qté;Side\nRock Lee;2;\nKunai;;1",
        "Nom;Qté;Section\nRock Lee;2;\nKunai;1;Sideboard",
        ";;;Sideboard;\nQté;Nom;;Qté;Nom\n2;Rock Lee;;1;Kunai",
    ],
)
def test_the_side_board_is_kept_apart(read, shown, text):
    (submission,) = read(text)
    assert (shown(submission), submission.notes) == (["2||Rock Lee", "1||Kunai@Sideboard"], ())


def test_titles_headings_and_totals_are_handed_on_as_lines(read, shown):
    (submission,) = read("Joueur;Joueur 1\nQté;Nom\n2;Rock Lee\n2;Total\nSide board;\nQté;Nom\n1;Kunai")
    assert shown(submission) == ["Joueur: Joueur 1", "2||Rock Lee", "Total: 2", "Side board", "1||Kunai"]
    assert [part.line for part in submission.parts] == [1, 3, 4, 5, 7]
    assert (submission.player, submission.notes) == ("Joueur 1", ())


@pytest.mark.parametrize("count", ["deux", "1.5", "-1", "2?", ""])
def test_a_row_with_an_odd_count_is_kept_and_in_doubt(read, shown, count):
    (submission,) = read(f"Qté;Numéro;Nom\n2;NI-031;Rock Lee\n{count};TE-001;Kunai")
    assert (shown(submission), doubts(submission)) == ([LEE, "TE-001 Kunai"], [3])


def test_counts_under_an_unknown_title_are_in_doubt(read):
    assert doubts(read("Numéro;Nom;Anzahl\nNI-031;Rock Lee;2\nTE-001;Kunai;1")[0]) == [1]


def test_a_checklist_gives_only_the_cards_that_have_a_count(read, shown):
    text = "Numéro;Nom;Qté\nNI-031;Rock Lee;2\n" + "".join(f"TA-{number};Tactique;\n" for number in range(200))
    assert shown(read(text)[0]) == [LEE]


@pytest.mark.parametrize(
    "text",
    [
        "Joueur;Qté;Numéro;Nom\nA;2;NI-031;Rock Lee\nA;1;TE-001;Kunai\nB;1;TE-001;Kunai",
        "Tournoi\nJoueur;Qté;Numéro;Nom\nA;2;NI-031;Rock Lee\n;1;TE-001;Kunai\nB;1;TE-001;Kunai",
        "Player;Qty;Number;Name\nA\n;2;NI-031;Rock Lee\n;1;TE-001;Kunai\nB\n;1;TE-001;Kunai",
        "Joueur;Qté;Numéro;Nom\nA;2;NI-031;Rock Lee\nB;1;TE-001;Kunai\na ;1;TE-001;Kunai",
        "Joueur;Qté;Numéro;Nom\nA;2;NI-031;Rock Lee\nA;1;TE-001;Kunai\nB;1;TE-001;Kunai\nTotal;4",
    ],
)
def test_a_column_of_players_gives_a_list_each(read, shown, text):
    assert [(each.player, shown(each)) for each in read(text)] == [("A", [LEE, KUNAI]), ("B", [KUNAI])]


def test_two_whole_decks_under_one_name_stay_two_lists(read):
    lists = read("Date;Joueur;Qté;Carte\n2008-03-01;A;40;Kunai\n2008-03-02;A;40;Shuriken")
    assert [(each.player, each.sent.day) for each in lists] == [("A", 1), ("A", 2)]


def test_several_decks_without_a_header_are_not_added_up(read):
    text = "".join(f"{player};3;Carte numéro {number}\n" for player in "AB" for number in range(14))
    assert "row of titles" in str(read(text)[0].problem)


def test_a_form_gives_a_list_a_row_with_its_real_lines(read):
    first, second, third = read(
        "Horodateur,Nom du deck,Quel est votre pseudo ?,Collez votre liste,Side board (facultatif),Remarques\n"
        f'01/03/2008 09:10:00,Feu,A,"{DECK}",1 Kunai,"merci\net\nà samedi, tout le monde"\n'
        "01/03/2008 09:11:00,Eau,B,,,\n"
        f'hier,Vent,C,"\n{DECK}",aucun,\n'
    )
    assert (first.player, first.sent, first.sent_or) == ("A", datetime(2008, 3, 1, 9, 10), None)
    assert first.parts == (Typed(2, DECK), Typed(7, "1 Kunai", "Sideboard"))
    assert (second.player, second.problem.line) == ("B", 10)
    assert (third.parts, third.sent, len(third.notes)) == ((Typed(11, "\n" + DECK),), None, 1)


def test_a_form_says_when_day_and_month_are_in_doubt(read):
    (entry,) = read(f'Timestamp,First name,Last name,Decklist\n01/03/2008,Joueur,Un,"{DECK}"')
    assert (entry.player, entry.sent.month, entry.sent_or.month) == ("Joueur Un", 3, 1)


def test_a_form_needs_no_header(read):
    assert [each.player for each in read(f'2008-03-01,A,"{DECK}"\n2008-03-01,B,"{DECK}"')] == ["A", "B"]


def test_a_list_on_one_line_of_a_form_is_split(read, shown):
    assert shown(read("Nom\tListe\nA\t" + DECK.replace("\n", ", "))[0]) == DECK.split("\n")


def test_one_column_of_typed_lines_is_a_typed_list(read, workbook):
    expected = (Typed(1, "2 Rock Lee, le fauve\n\n1 Kunai"),)
    assert read(workbook(Liste=[["2 Rock Lee, le fauve"], [], ["1 Kunai"]]))[0].parts == expected
    assert read('"2 Rock Lee, le fauve"\n\n1 Kunai')[0].parts == expected
    assert read("2 Rock Lee, le fauve;;\n;;\n1 Kunai;;")[0].parts == expected


def test_typed_lines_may_stand_under_deck_and_side(read, shown, workbook):
    content = workbook(Liste=[["Deck", "Side"], ["2 Rock Lee", "1 Kunai"], ["1 Tenten"]])
    assert shown(read(content)[0]) == ["2 Rock Lee@Deck", "1 Tenten@Deck", "1 Kunai@Side"]


def test_each_visible_sheet_is_a_list(read, shown, workbook):
    rows = [["Qté", "Numéro", "Nom"], [2.0, "NI-031", "Rock Lee"]]
    lists = read(workbook(A=rows, Vide=[], Aide=[["Une feuille par joueur"]], B=rows, Cartes=rows, hidden=["Cartes"]))
    assert [(each.stem, shown(each)) for each in lists] == [("A", [LEE]), ("B", [LEE])]
    assert [note.message.values["sheet"] for note in lists[0].notes] == ["Aide", "Cartes"]


def test_sheets_for_deck_and_side_board_are_one_list(read, shown, workbook):
    (submission,) = read(workbook(Side=[[1, "TE-001", "Kunai"]], Deck=[[2, "NI-031", "Rock Lee"]]))
    assert shown(submission) == [LEE, KUNAI + "@Side"]


def test_the_outside_tables_give_their_totals(read, shared):
    (sheet,) = read((shared / "decks/naruto/spreadsheet.csv").read_bytes())
    assert sum(part.count for part in sheet.parts[1:]) == 40
    form = read((shared / "decks/naruto/form-export.csv").read_bytes())
    totals = [sum(int(line.split()[0]) for line in each.parts[0].text.split("\n")) for each in form]
    assert totals == [40, 40, 39]


def test_a_form_may_have_a_cell_for_each_part_of_the_deck(read, shown):
    team = "Pyrus Dragonoid\nAquos Cyndeous\nDarkus Fangzor"
    (entry,) = read(f'Email;Âge;Team;Clients;Deck\nanonymous;25 ans;"{team}";1 CL-001 Inari;"{DECK}"')
    assert (entry.player, shown(entry)) == (None, [f"{team}@Team", "1 CL-001 Inari@Clients", DECK])


def test_side_beside_a_card_is_kept_under_any_title(read):
    (submission,) = read("Qté;Nom;Où\n2;Rock Lee;\n1;Kunai;side")
    assert [row.kind for row in submission.parts] == ["", "side"]


def test_a_name_with_a_bare_comma_stays_whole(read, shown):
    assert shown(read("Qty,Name\n1,Ariel, On Human Legs\n2,Kunai")[0]) == ["1||Ariel, On Human Legs", "2||Kunai"]


def test_a_column_of_costs_is_not_taken_for_counts(read):
    (submission,) = read("Nom;Coût\nRock Lee;1\nKunai;2")
    assert (submission.player, doubts(submission)) == (None, [1])


def test_thousands_of_players_with_one_row_each_are_refused_together(read):
    (table,) = read("Player;Qty;Name\n" + "".join(f"Player {number};1;Kunai\n" for number in range(2001)))
    assert "2001 players" in str(table.problem)


def test_so_is_a_form_with_thousands_of_rows_that_hold_no_list(read):
    (table,) = read(f'Player,Deck list\nAna,"{DECK}"\n' + "Bob,later\n" * 2001)
    assert "2001 rows" in str(table.problem)
