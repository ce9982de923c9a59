import pytest


@pytest.mark.parametrize(
    ("typed", "broken", "retract"),
    [
        ("closed=A open=B,C chosen=a", [], []),
        ("closed=A open=B,C chosen=B", ["5.6.1"], []),
        ("closed=A,B,C first=other", ["5.6.1"], []),
        ("closed=A open=B,C retracted=B", ["5.6.1.2"], []),
        ("open=A,B,C retracted=C,B,A chosen=B", [], ["A", "B", "C"]),
        ("open=A,B,C retracted=A,B chosen=B", ["5.6.1.2"], ["A", "B", "C"]),
    ],
)
def test_a_closed_bakugan_is_chosen_and_a_fully_open_team_retracts(rule, typed, broken, retract):
    ruling = rule(f"selection {typed}")
    assert (ruling.broken, ruling.result["retract"]) == (broken, retract)


def test_a_name_that_is_both_open_and_closed_goes_to_a_judge(rule):
    assert rule("selection closed=Trox open=Trox,Fangzor chosen=Trox").verdict == "review"
