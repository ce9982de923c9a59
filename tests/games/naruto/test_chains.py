import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulings.text.errors import JudgeError

VERSIONS = ["original", "erratum-1", "erratum-2", "faq-2008"]
OTHER = {"active": "inactive", "inactive": "active"}
BY_ACTIVE = "a A; i pass; a pass"
BY_INACTIVE = "a pass; i A; a pass; i pass"


@pytest.mark.parametrize(
    "plays",
    [
        "a A; i B; a C; i D",
        "a pass; i A",
        "a pass; i pass; a pass; a pass",
        "a A; i pass; a B; i pass; a C",
        "a A; i pass; a B; i C",
        BY_INACTIVE,
        f"{BY_ACTIVE}; i B; a pass; i pass; a C; i pass; a pass; i D",
        f"{BY_ACTIVE}; i pass; a B",
    ],
)
def test_plays_in_turn_are_legal_by_both_readings(decide, plays):
    ruling = decide("chain", f'"{plays}"')
    assert (ruling.verdict, ruling.open_points) == ("legal", [])
    assert "left to stand" not in ruling.text


@pytest.mark.parametrize(
    ("plays", "rule"),
    [
        ("i A", "5.2.2"),
        ("i pass", "5.2.2"),
        ("a pass; a A", "5.2.2"),
        ("a A; a B", "5.2.3"),
        ("a A; a pass", "5.2.3"),
        ("a A; i pass; i B", "5.2.3"),
        ("a A; i pass; i pass; a B", "5.2.3"),
        ("a pass; i pass; a A", "5.2.4"),
        (f"{BY_ACTIVE}; i pass; a pass; i B", "5.2.4"),
        (f"{BY_ACTIVE}; a B", "5.2.6"),
        (f"{BY_ACTIVE}; i B; a pass; i pass; i C", "5.2.6"),
    ],
)
def test_a_play_out_of_turn_is_illegal(decide, plays, rule):
    ruling = decide("chain", f'"{plays}"')
    assert (ruling.faults, ruling.open_points) == ([("illegal", rule)], [])
    assert "left to stand" in ruling.text


@pytest.mark.parametrize(
    ("plays", "alternate", "non_starter"),
    [
        (f"{BY_INACTIVE}; i B", "legal", "illegal"),
        (f"{BY_INACTIVE}; a B", "illegal", "legal"),
        (f"{BY_ACTIVE}; i pass; a B; i pass; a pass; a C", "legal", "illegal"),
    ],
)
def test_the_open_point_is_named_when_a_chain_follows_one_started_without_priority(
    decide, plays, alternate, non_starter
):
    ruling = decide("chain", f'"{plays}"')
    assert (ruling.verdict, ruling.open_points) == (alternate, ["next-chain"])
    assert decide("chain", f'"{plays}"', reading=("next-chain", "non-starter")).verdict == non_starter


@pytest.mark.parametrize(
    ("plays", "says"),
    [
        ("a A", "As things stand, the inactive player speaks next."),
        ("a A; i pass", "As things stand, the active player speaks next."),
        ("a pass", "start chain 1 then goes to the inactive player."),
        (BY_ACTIVE, "start chain 2 then goes to the inactive player."),
        (f"{BY_ACTIVE}; i B", "Play 4: the inactive player starts chain 2 with B."),
        (BY_INACTIVE, "next-chain, it would be the active player."),
    ],
)
def test_it_says_whose_word_is_next(decide, plays, says):
    text = decide("chain", f'"{plays}"').text
    assert says in text
    assert ("next-chain" in text) == (plays == BY_INACTIVE)


@pytest.mark.parametrize(
    ("plays", "faults"),
    [
        ("i A; i B; a C; a D", []),
        ("a A; a pass; a pass; i B", []),
        ("a A; i B simultaneous=yes", []),
        ("a A; a B simultaneous=yes", ["5.2.3"]),
        ("a A; a pass; i pass; i B", ["5.2.5"]),
        ("a pass; i pass; a A", ["5.2.4"]),
    ],
)
def test_before_the_erratum_either_player_adds_to_the_only_chain(decide, plays, faults):
    ruling = decide("chain", f'"{plays}"', "original")
    assert (ruling.faults, ruling.open_points) == ([("illegal", rule) for rule in faults], [])


@pytest.mark.parametrize("play", [{}, {"pass": False}, {"pass": True, "technique": "A"}, {"pass": True, "user": "N"}])
def test_a_play_is_a_technique_or_a_pass(decide, play):
    with pytest.raises(JudgeError, match=r"plays\[1\]"):
        decide("chain", {"plays": [{"player": "active", **play}]})


@st.composite
def exchanges(draw):
    """Lawful plays, and the Techniques of each chain in the order of play."""
    plays, chains = [], []
    for number in range(draw(st.integers(1, 4))):
        player, chain = "inactive" if number % 2 else "active", []
        for waits, effect in draw(st.lists(st.tuples(st.booleans(), st.integers(0, 2)), min_size=1, max_size=6)):
            if waits:
                plays.append({"player": player, "pass": True})
                player = OTHER[player]
            play = {"player": player, "technique": f"T{len(plays)}", "user": f"{player}{number}"}
            if effect == 1:
                play |= {"effect": "remove", "target": f"{OTHER[player]}{number}"}
            elif effect == 2 and chain:
                play |= {"effect": "return", "target": draw(st.sampled_from(chain))["technique"]}
            plays.append(play)
            chain.append(play)
            player = OTHER[player]
        plays += [{"player": player, "pass": True}, {"player": OTHER[player], "pass": True}]
        chains.append(chain)
    return plays[: len(plays) - draw(st.integers(0, 2))], chains


@given(exchanges())
def test_each_chain_resolves_in_reverse_and_each_card_ends_in_one_zone(decide, exchange):
    plays, chains = exchange
    ruling = decide("chain", {"plays": plays})
    expected = [play for chain in chains for play in reversed(chain)]
    resolved = ruling.result["resolved"]
    assert ruling.verdict == "legal"
    assert [item["technique"] for item in resolved] == [play["technique"] for play in expected]
    struck = set()
    for play, item in zip(expected, resolved, strict=True):
        outcome = "countered" if play["technique"] in struck else "cancelled" if play.get("target") in struck else None
        assert item["outcome"] == (outcome or "applied")
        assert item["zone"] == ("hand" if outcome == "countered" else "chakra")
        if not outcome and "effect" in play:
            struck.add(play["target"])


ANY_PLAY = st.fixed_dictionaries(
    {"player": st.sampled_from(list(OTHER)), "pass": st.just(True)}
) | st.fixed_dictionaries(
    {"player": st.sampled_from(list(OTHER)), "technique": st.sampled_from("AB")},
    optional={
        "user": st.sampled_from("MN"),
        "target": st.sampled_from("ABMN"),
        "effect": st.sampled_from(["remove", "return"]),
    },
)


@given(st.lists(ANY_PLAY, max_size=10), st.sampled_from(VERSIONS))
def test_any_plays_lose_no_card_and_cite_only_rules_in_force(decide, plays, version):
    ruling = decide("chain", {"plays": plays}, version)
    played = sorted(play["technique"] for play in plays if "technique" in play)
    assert sorted(item["technique"] for item in ruling.result["resolved"]) == played
    assert "not in force" not in ruling.text


def test_a_play_after_both_declined_says_that_its_ruling_is_inferred(decide):
    ruling = decide("chain", '"a pass; i pass; a Kunai"')
    assert ruling.faults == [("illegal", "5.2.4")]
    assert "inferred" in ruling.text
