import pytest

CLOSED = "a pass; i pass"
GAARA_GONE = "a A user=Naruto target=Gaara effect=remove; i pass; a pass"


def outcomes(ruling):
    return " ".join(item["outcome"] for item in ruling.result["resolved"])


@pytest.mark.parametrize("version", ["original", "erratum-1", None])
def test_the_posts_example_returns_the_countered_card_and_applies_the_first(decide, version):
    plays = [
        {"player": "active", "technique": "Multiclonage", "user": "Asuma"},
        {"player": "inactive", "technique": "L'Éclair Pourfendeur", "user": "Kakashi"},
        {"player": "active", "technique": "Camouflage dans la Brume", "user": "Sakon"},
    ]
    plays[1] |= {"target": "Asuma", "effect": "remove"}
    plays[2] |= {"target": "l’eclair  pourfendeur", "effect": "return"}
    ruling = decide("chain", {"plays": plays}, version)
    assert ruling.verdict == "legal"
    assert ruling.result["resolved"] == [
        {"technique": "Camouflage dans la Brume", "outcome": "applied", "zone": "chakra"},
        {"technique": "L'Éclair Pourfendeur", "outcome": "countered", "zone": "hand"},
        {"technique": "Multiclonage", "outcome": "applied", "zone": "chakra"},
    ]


@pytest.mark.parametrize(
    ("plays", "expected"),
    [
        ("a A; i B target=A effect=return; a C target=B effect=return", "applied countered applied"),
        ("a A; i B target=A effect=return; a C target=A effect=return", "applied cancelled countered"),
        ("a A; i B target=A; a C target=A effect=return", "applied cancelled countered"),
        ("a A; i A; a B target=A effect=return", "applied countered applied"),
        ("a A; i A target=a effect=return", "applied countered"),
        (f"a A; i B target=A effect=return; {CLOSED}; i pass; a A", "applied countered applied"),
        ("a A target=Gaara; i B target=gaara effect=remove", "applied cancelled"),
        ("a A target=Gaara effect=remove; i B user=Gaara target=Gaara", "applied applied"),
        ("a A target=Gaara effect=remove; i B target=Gaara effect=remove", "applied cancelled"),
        ("a A user=Naruto target=utilisateur; i B target=Naruto effect=remove", "applied cancelled"),
        ("a Gaara; i B user=Gaara; a C target=Gaara effect=remove", "applied applied applied"),
        ("a A inapplicable=yes", "cancelled"),
        ("a A target=Asuma Sarutobi; i B target=Asuma effect=remove", "applied cancelled"),
        ("a A target=NI-011; i B target=Kakashi Hatake effect=remove", "applied cancelled"),
        ("a L'Éclair Pourfendeur; i B target=TE-106 effect=return", "applied countered"),
        ("a Doton, la geôle de terre; i B target=Doton, la geôle de terre effect=counter", "applied countered"),
        ("a A target=Gaara,Temari; i B target=Gaara,Temari effect=remove", "applied cancelled"),
        ("a A target=Gaara,Temari all=yes; i B target=Gaara effect=remove", "applied applied"),
    ],
)
def test_a_technique_fails_only_if_countered_or_left_without_target_or_effect(decide, plays, expected):
    ruling = decide("chain", f'"{plays}"')
    assert (ruling.verdict, outcomes(ruling)) == ("legal", expected)


@pytest.mark.parametrize(("version", "outcome"), [("original", "cancelled"), ("erratum-1", "applied")])
def test_a_technique_outlives_its_user_only_since_the_erratum(decide, version, outcome):
    ruling = decide("chain", '"a A user=Asuma; i B user=Kakashi target=Asuma effect=remove"', version)
    assert (ruling.verdict, outcomes(ruling)) == ("legal", f"applied {outcome}")
    assert ruling.cited.count("5.3.4") == 1
    assert "Asuma has left" in ruling.text.replace(",", "")
    assert "Both camps" not in ruling.text


def test_before_the_erratum_an_unnamed_user_matters_once_a_ninja_has_left(decide):
    ruling = decide("chain", '"a A; i B target=Asuma effect=remove"', "original")
    assert ruling.faults == [("review", "5.3.4")]


@pytest.mark.parametrize(
    ("plays", "rule"),
    [
        (f"{GAARA_GONE}; i B user=GAARA", "5.1.1"),
        (f"{GAARA_GONE}; i B target=Gaara", "5.1.3"),
        (f"{GAARA_GONE}; i B target=A effect=return", "5.1.3"),
        (f"{GAARA_GONE}; i B target=A", "5.1.3"),
        ("a A target=A effect=return", "5.1.3"),
        ("a A target=B effect=return; i B", "5.1.3"),
        ("a A user=Naruto; i B target=Naruto effect=return", "5.1.3"),
        ("a Multiclonage Supra; i B target=Multiclonage effect=return; a Multiclonage", "5.1.3"),
    ],
)
def test_a_user_or_a_target_that_is_not_there_on_use_is_illegal(decide, plays, rule):
    assert decide("chain", f'"{plays}"').faults == [("illegal", rule)]


def test_a_counter_with_nothing_to_counter_is_cancelled(decide):
    assert outcomes(decide("chain", '"a A; i B target=C effect=return"')) == "cancelled applied"


@pytest.mark.parametrize(
    ("plays", "rule"),
    [
        ("a A effect=remove", "5.1.3"),
        ("a A target=tous les Ninjas effect=remove", "5.1.3"),
        ("a A target=Gaara et Temari", "5.1.3"),
        ("a A target=Gaara,gaara", "5.1.3"),
        ("a TA-005", "5.2.3"),
        ("a A; i B target=A effect=remove", "5.1.3"),
        ("a Grand Bond; i B target=Bond effect=return", "5.1.3"),
        ("a A target=Kakashi Hatake; i B target=Kakashi effect=remove", "5.3.3"),
        ("a A target=Kakashi; i B target=Kakashi Hatake effect=remove", "5.3.3"),
    ],
)
def test_a_play_that_can_be_read_two_ways_is_for_the_judge(decide, plays, rule):
    assert decide("chain", f'"{plays}"').faults == [("review", rule)]


def test_two_ninjas_of_one_clan_are_not_confused(decide):
    assert decide("chain", '"a A target=Neji Hyûga; i B target=Hinata Hyûga effect=remove"').verdict == "legal"


def test_namesakes_in_both_camps_leave_doubt_only_where_it_matters_which_one_left(decide):
    mirror = "a A user=Kakashi; i B user=Kakashi target=Kakashi effect=remove"
    harmless = decide("chain", f'"{mirror}"')
    assert (harmless.verdict, outcomes(harmless)) == ("legal", "applied applied")
    assert "the opposing one is taken" in harmless.text
    assert decide("chain", f'"{mirror}; {CLOSED}; i C user=Kakashi"').faults == [("review", "5.1.1")]
    assert decide("chain", f'"{mirror} owner=active; {CLOSED}; i C user=Kakashi"').faults == []
    assert decide("chain", f'"{mirror} owner=inactive; {CLOSED}; i C user=Kakashi"').faults == [("illegal", "5.1.1")]


@pytest.mark.parametrize(("typed", "verdict"), [("Multi Clonage", "legal"), ("Multiclonnage", "review")])
def test_a_counter_finds_a_technique_spelt_another_way(decide, typed, verdict):
    ruling = decide("chain", f'"a Multiclonage; i B target={typed} effect=return"')
    assert (ruling.verdict, outcomes(ruling)) == (verdict, "applied countered")


@pytest.mark.parametrize(
    ("owner", "expected"), [("", "applied applied countered"), ("owner=inactive", "applied countered applied")]
)
def test_a_counter_takes_the_opposing_technique_of_two_namesakes_unless_told(decide, owner, expected):
    ruling = decide("chain", f'"a Kunai; i Kunai; a pass; i B target=Kunai effect=return {owner}"')
    assert (ruling.verdict, outcomes(ruling)) == ("legal", expected)


@pytest.mark.parametrize(
    ("effect", "zone"),
    [
        ("return", "hand"),
        ("counter to=chakra", "chakra"),
        ("counter to=discard", "discard-pile"),
        ("counter", "hand"),
    ],
)
def test_a_countered_technique_goes_where_the_situation_says(decide, effect, zone):
    assert decide("chain", f'"a A; i B target=A effect={effect}"').result["resolved"][1]["zone"] == zone
