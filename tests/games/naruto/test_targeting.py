import pytest

from rulings.text.errors import JudgeError

TEAMS = "teams.A=Naruto,Sakura teams.B=Gaara"
A, ALL = ["Naruto", "Sakura"], ["Naruto", "Sakura", "Gaara"]


@pytest.mark.parametrize(
    ("typed", "targets", "affected", "rule"),
    [
        ("noun=ninja number=all", ALL, ALL, "6.3"),
        ("noun=ninja number=all untargetable=NARUTO", ALL[1:], ALL[1:], "6.3"),
        ("noun=ninja number=all untargetable=A", ALL, ALL, "6.2"),
        ("noun=ninja number=all chosen=Gaara,Sakura,Naruto", ALL, ALL, "6.3"),
        ("noun=team number=all", ["A", "B"], ALL, "6.4"),
        ("nom=équipe nombre=toutes inciblables=B", ["A"], A, "6.4"),
        ("noun=team number=all untargetable=Naruto,Gaara", ["A", "B"], ALL, "6.5"),
        ("noun=team number=1 chosen=a untargetable=Naruto", ["A"], A, "6.5"),
        (
            "noun=ninja number=2 chosen=Gaara,Sakura untargetable=Naruto",
            ["Gaara", "Sakura"],
            ["Gaara", "Sakura"],
            "6.1",
        ),
        ("noun=ninja number=1 chosen=Gaara when=resolution", ["Gaara"], ["Gaara"], "6.1"),
        ("noun=ninja number=1 chosen=Gaara untargetable=Gaara when=resolution", [], [], "5.3.3"),
        ("noun=ninja number=1 chosen=Neji when=resolution", [], [], "5.3.3"),
        ("noun=team number=all untargetable=A,B when=resolution", [], [], "5.3.3"),
        ("noun=team number=all untargetable=B chosen=A,B when=resolution", ["A"], A, "6.4"),
        ('"wording=Tous les Ninjas de l\'équipe" chosen=A untargetable=Naruto', ["Sakura"], ["Sakura"], "6.3"),
        ('"wording=tous les ninjas de toutes les équipes"', ALL, ALL, "6.3"),
        ('"wording=Une équipe adverse" noun=team chosen=B', ["B"], ["Gaara"], "6.1"),
        ('"wording=X Ninjas" number=1 chosen=Gaara', ["Gaara"], ["Gaara"], "6.1"),
    ],
)
def test_the_noun_says_what_is_targeted_and_so_what_escapes(decide, typed, targets, affected, rule):
    ruling = decide("target", f"{TEAMS} {typed}")
    assert (ruling.faults, ruling.result) == ([], {"targets": targets, "affected": affected})
    assert rule in ruling.cited


@pytest.mark.parametrize(
    ("typed", "rule"),
    [
        ("noun=ninja number=1 chosen=Naruto untargetable=Naruto", "6.1"),
        ("noun=team number=1 chosen=A untargetable=A", "6.1"),
        ("noun=ninja number=1 chosen=Neji", "6.1"),
        ("noun=ninja number=1 chosen=Naruto,Sakura", "6.2"),
        ("noun=ninja number=2 chosen=Naruto", "6.2"),
        ("noun=ninja number=2 chosen=Naruto,Naruto", "6.2"),
        ("noun=ninja number=1 chosen=A", "6.2"),
        ("noun=team number=1 chosen=Naruto", "6.2"),
        ("noun=ninja number=all chosen=Naruto", "6.3"),
        ("noun=team number=all teams.C=K,L,M,N", "3.1"),
    ],
)
def test_a_choice_that_the_card_does_not_allow_is_illegal(decide, typed, rule):
    assert decide("target", f"{TEAMS} {typed}").faults == [("illegal", rule)]


@pytest.mark.parametrize(
    ("typed", "rule"),
    [
        ("noun=team number=all untargetable=A,B", "6.1"),
        ("noun=ninja number=all untargetable=Narutto", None),
        ("noun=ninja number=all untargetable=Gaara teams.C=Gaara", None),
        ('noun=ninja number=1 chosen=Kakashi "teams.C=Kakashi Hatake"', "6.1"),
        ('"wording=Tous les Ninjas de l\'équipe"', "6.2"),
        ('"wording=Tous les Ninjas blessés"', "6.2"),
        ('"wording=X Ninjas"', "6.2"),
        ('"wording=Un Client"', "6.2"),
    ],
)
def test_what_the_input_or_the_sources_leave_open_is_for_the_judge(decide, typed, rule):
    assert decide("target", f"{TEAMS} {typed}").faults == [("review", rule)]


def test_the_errata_example_takes_the_one_team_given_as_the_enemy(decide):
    line = "Cible ：Tous les Ninjas ennemis qui combattent contre l'utilisateur"
    ruling = decide("target", {"wording": line, "teams": {"A": A}, "untargetable": ["Naruto"]})
    assert (ruling.verdict, ruling.result["affected"]) == ("legal", ["Sakura"])
    assert "The noun first: Ninja. Then the number: all." in ruling.text
    assert "left out: Naruto." in ruling.text


def test_each_step_names_the_ninja_or_team_that_it_is_about(decide):
    text = decide("target", f"{TEAMS} noun=ninja number=2 chosen=Gaara,Sakura untargetable=A").text
    assert "Then the number: 2." in text
    assert "Sakura is a valid target" in text
    assert "Team A is untargetable" in text
    assert "Team B" not in text
    text = decide("target", f"{TEAMS} noun=ninja number=2 chosen=Gaara,Neji untargetable=Gaara").text
    assert "Gaara is untargetable" in text
    assert "Neji is not among those given" in text


@pytest.mark.parametrize("version", ["original", "erratum-1"])
@pytest.mark.parametrize(
    ("typed", "verdict"),
    [
        ("noun=ninja number=all", "legal"),
        ("noun=ninja number=1 chosen=Gaara", "legal"),
        ("noun=ninja number=1 chosen=Neji when=resolution", "legal"),
        ("noun=ninja number=1 chosen=Gaara untargetable=Gaara", "illegal"),
        ("noun=ninja number=all untargetable=Gaara", "review"),
        ("noun=team number=all untargetable=Gaara", "review"),
    ],
)
def test_before_its_erratum_who_escapes_is_for_the_judge(decide, version, typed, verdict):
    ruling = decide("target", f"{TEAMS} {typed}", version)
    assert ruling.verdict == verdict
    assert set(ruling.cited) <= {"5.1.3", "5.3.3"}


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("noun=ninja", "number"),
        ("number=all", "noun"),
        ("noun=ninja number=1", "chosen"),
        ('noun=team "wording=Tous les Ninjas"', "is not what the wording"),
    ],
)
def test_a_missing_or_contradicted_field_is_named(decide, typed, says):
    with pytest.raises(JudgeError, match=says):
        decide("target", f"{TEAMS} {typed}")


def test_only_the_untargetable_ninja_of_a_targeted_team_is_said_not_to_escape(decide):
    ruling = decide("target", f"{TEAMS} noun=team number=all untargetable=Sakura")
    assert ruling.cited.count("6.5") == 1
    assert "Sakura is untargetable but is reached" in ruling.text


@pytest.mark.parametrize(
    ("wording", "typed", "verdict"),
    [
        ("Un Ninja de chaque équipe", "chosen=Naruto,Gaara", "legal"),
        ("one Ninja from each team", "chosen=Naruto,Sakura", "illegal"),
        ("Un Ninja de chaque équipe", "chosen=Naruto", "illegal"),
        ("Un Ninja de chaque équipe", "chosen=Naruto untargetable=Gaara", "review"),
        ("Un Ninja de chaque équipe adverse", "own=A chosen=Gaara", "legal"),
        ("Un Ninja de chaque équipe adverse", "chosen=Gaara", "review"),
        ("2 Ninjas d'une équipe", "chosen=Naruto,Sakura", "legal"),
        ("2 Ninjas of the same team", "chosen=Naruto,Gaara", "illegal"),
        ("Tous les Ninjas d'une équipe", "chosen=A,B", "illegal"),
        ("Un Ninja adverse", "own=A chosen=Sakura", "illegal"),
        ("Un Ninja adverse", "user=Naruto chosen=Sakura", "illegal"),
        ("Un de vos Ninjas", "own=A chosen=Sakura", "legal"),
        ("Un Ninja de l'équipe de l'utilisateur", "user=Naruto chosen=Gaara", "illegal"),
        ("Un Ninja qui combat contre l'utilisateur", "facing=B chosen=Sakura", "illegal"),
        ("Utilisateur", "user=Naruto", "legal"),
        ("Utilisateur", "user=Naruto chosen=Sakura", "illegal"),
        ("Utilisateur", "user=Naruto untargetable=Naruto", "review"),
        ("Une Technique", "techniques=Kunai chosen=Kunai", "legal"),
        ("Une Technique", "techniques=Kunai chosen=Katon", "illegal"),
        ("Une Technique", "chosen=Naruto", "illegal"),
        ("2 Gains", "gains=2", "legal"),
        ("2 Gains", "gains=1", "illegal"),
    ],
)
def test_the_whole_wording_is_applied(decide, wording, typed, verdict):
    assert decide("target", f'{TEAMS} "wording={wording}" {typed}').verdict == verdict


def test_a_side_that_the_situation_does_not_give_is_a_guess_in_the_headline(decide):
    typed = f'{TEAMS} "wording=Un Ninja adverse" chosen=Gaara untargetable=none'
    assert decide("target", typed).proviso == "if the targets are on the opponent's side"
    assert decide("target", f"{typed} own=A").proviso == ""


@pytest.mark.parametrize(
    ("reading", "gone", "applies"),
    [
        ("cancelled", ["Gaara"], False),
        ("remaining", ["Gaara"], True),
        ("cancelled", ["Gaara", "Temari"], False),
        ("remaining", ["Gaara", "Temari"], False),
    ],
)
def test_chain_and_target_agree_on_a_technique_that_loses_targets(decide, reading, gone, applies):
    plays = f'"a Kunai on=Gaara,Temari" "i Repli on={",".join(gone)} effect=remove"'
    left = [ninja for ninja in ("Gaara", "Temari", "Baki") if ninja not in gone]
    aim = {"noun": "ninja", "number": 2, "teams": {"A": left}, "chosen": ["Gaara", "Temari"], "when": "resolution"}
    chain, target = (decide(*each, reading=("lost-target", reading)) for each in (("chain", plays), ("target", aim)))
    assert (chain.result["resolved"][1]["outcome"] == "applied", bool(target.result["targets"])) == (applies, applies)
    assert chain.open_points == target.open_points == (["lost-target"] if len(gone) == 1 else [])


TWO_TEAMS = "teams.A=Naruto,Sakura teams.B=Gaara,Temari"


@pytest.mark.parametrize(
    ("wording", "more"),
    [
        ("Un Ninja et un autre Ninja", "chosen=Naruto,Gaara"),
        ("Un Ninja de chaque joueur", "chosen=Naruto,Gaara"),
        ("one Ninja or one team", "chosen=A"),
        ("Un Ninja, même non ciblable", "chosen=Naruto untargetable=Naruto"),
        ("Tous les Ninjas sauf l'utilisateur", "chosen=Sakura,Gaara,Temari"),
        ("Utilisateur et un Ninja", "user=Naruto chosen=Naruto,Gaara"),
        ("Un Ninja de votre Poubelle", "chosen=Haku"),
        ("Deux cartes", "noun=ninja number=1 chosen=Naruto,Gaara"),
    ],
)
def test_nothing_is_called_illegal_on_a_wording_that_was_not_wholly_understood(decide, wording, more):
    assert decide("target", f'"wording={wording}" {TWO_TEAMS} {more}').verdict == "review"


@pytest.mark.parametrize(
    ("wording", "chosen", "on_use", "on_resolution"),
    [
        ("2 Ninjas d'une équipe", "Naruto,Sakura", "legal", "legal"),
        ("2 Ninjas d'une équipe", "Naruto,Gaara", "illegal", "review"),
        ("Un Ninja de chaque équipe", "Naruto,Gaara", "legal", "legal"),
        ("Un Ninja de chaque équipe", "Naruto,Sakura", "illegal", "review"),
        ("Un Gain", "Naruto", "review", "review"),
    ],
)
def test_targets_that_do_not_fit_the_wording_are_never_passed(decide, wording, chosen, on_use, on_resolution):
    typed = f'"wording={wording}" {TWO_TEAMS} chosen={chosen}'
    assert [decide("target", f"{typed} when={when}").verdict for when in ("use", "resolution")] == [
        on_use,
        on_resolution,
    ]
