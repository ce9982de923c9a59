import pytest

ZABUZA = "ninja Zabuza turn=5 price=1 symbol=water"


def test_the_posts_example_calls_zabuza_on_turn_five_for_one_water_card(decide):
    ruling = decide("preparation", f'marker=5 "{ZABUZA} paid=water"')
    assert (ruling.verdict, ruling.result) == ("legal", {"new_chakra": 1})
    assert ruling.cited == ["2.2.1", "2.2.3", "2.2.4", "2.2.5"]


@pytest.mark.parametrize(
    ("typed", "chakra"),
    [
        (f'marker=9 "{ZABUZA} paid=water,fire"', 2),
        ('"ninja turn=0 price=0"', 0),
        ('"ninja price=0 symbol=fire"', 0),
        ('ninjas=Gaara,Sakura "ninja Kakashi"', 0),
        ("ninja client tactique chakra", 2),
        ('"chakra 5" "chakra Kunai"', 6),
        ('ninjas=1 clients=Tazuna ninja "tactique power=3 target=Gaara"', 1),
        ('ninjas=0 client "tactique power=1"', 1),
        ('ninja "ninja turn=9 price=2 by_effect=yes"', 0),
        ('"ninja by_effect=yes" ninja', 0),
        ('opponents_turn=yes "tactique interruption=yes"', 1),
        ("ninja team team", 0),
        ('marqueur=2 "tactique prix=2 symbole=feu payé=feu+feu" "client Inari tour=2"', 3),
    ],
)
def test_a_lawful_preparation_is_legal_and_counts_its_chakra(decide, typed, chakra):
    ruling = decide("preparation", typed)
    assert (ruling.faults, ruling.result) == ([], {"new_chakra": chakra})


@pytest.mark.parametrize(
    ("typed", "rule"),
    [
        ("ninja ninja", "2.2.1"),
        ('"ninjas=Hinata Hyûga" "ninja hinata hyuga"', "2.2.2"),
        ('"ninja Gaara" "ninja Gaara by_effect=yes"', "2.2.2"),
        (f'marker=4 "{ZABUZA} paid=water"', "2.2.3"),
        ('marker=0 "ninja turn=1"', "2.2.3"),
        (f'marker=5 "{ZABUZA} paid=fire"', "2.2.4"),
        ('"ninja price=2 paid=fire"', "2.2.4"),
        ('"ninja injured=yes"', "2.2.5"),
        ("tactique tactique", "2.3.1"),
        ('"tactique price=2 symbol=fire paid=fire,wind"', "2.3.2"),
        ('ninjas=Naruto,Sakura "tactique power=3" ninja', "2.3.3"),
        ('ninjas=0 ninja client "tactique power=3"', "2.3.3"),
        ('"tactique cible=aucune"', "2.3.4"),
        ('"chakra applied=yes"', "2.4.2"),
        ("client client", "2.5.1"),
        ('marker=1 "client turn=2"', "2.5.2"),
        ("team chakra", "2.6"),
        ("opponents_turn=yes tactique", "2.1"),
        ('opponents_turn=yes "ninja interruption=yes"', "2.1"),
        ("opponents_turn=yes team", "3.4"),
    ],
)
def test_each_breach_cites_its_rule(decide, typed, rule):
    assert decide("preparation", typed).faults == [("illegal", rule)]


@pytest.mark.parametrize(
    ("typed", "rule"),
    [
        ('"ninja turn=1"', "2.2.3"),
        ('"ninja price=1 symbol=fire"', "2.2.4"),
        ('"ninja price=1 paid=fire"', "2.2.4"),
        ('"tactique power=1"', "2.3.3"),
        ('ninjas=Kakashi "ninja Kakashi Hatake"', "2.2.2"),
        ('"ninjas=Kakashi Hatake" "ninja Kakashi"', "2.2.2"),
        ('"client price=1"', None),
        ('"client by_effect=yes"', None),
    ],
)
def test_what_the_input_or_the_sources_leave_open_is_for_the_judge(decide, typed, rule):
    assert decide("preparation", typed).faults == [("review", rule)]


@pytest.mark.parametrize(
    "typed", ['"ninja by_effect=yes"', "team ninja", 'tour-adverse=oui "tactique interruption=oui"']
)
def test_the_faqs_rules_are_not_applied_before_it(decide, typed):
    ruling = decide("preparation", typed, "erratum-2")
    assert ruling.verdict == "review"
    assert not {"2.2.6", "2.3.6", "2.6"} & set(ruling.cited)


def test_a_second_client_in_the_camp_depends_on_the_reading(decide):
    assert decide("preparation", "clients=1 client").open_points == ["clients"]
    assert decide("preparation", "clients=1 client", reading=("clients", "one-a-turn")).verdict == "legal"
    assert decide("preparation", "client client").open_points == []


def test_several_kinds_of_action_come_in_any_order(decide):
    assert decide("preparation", "client ninja").cited[-2:] == ["2.5.3", "2.1"]


def test_cards_beyond_the_price_are_plain_chakra(decide):
    assert "1 more card than the price" in decide("preparation", '"ninja price=1 symbol=fire paid=fire,wind"').text
