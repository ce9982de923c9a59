import datetime

import pytest

from rulings.text.dates import parse_day
from rulings.text.errors import JudgeError


@pytest.mark.parametrize(
    "typed",
    ["2009-02-17", "2009/2/17", "20090217", "17/02/2009", "02/17/2009", "17 février 2009", "February 17th, 2009"],
)
def test_a_day_may_be_spelt_in_any_usual_way(typed):
    assert parse_day(typed) == datetime.date(2009, 2, 17)


@pytest.mark.parametrize("typed", ["faq-2008", "list-2009", "1.2.30", "40000", "2009-02-30", "2009", ""])
def test_what_names_no_day_is_none(typed):
    assert parse_day(typed) is None


def test_a_day_and_month_that_could_be_swapped_are_refused_with_both_readings():
    with pytest.raises(JudgeError, match="2009-02-07 or 2009-07-02"):
        parse_day("07/02/2009")
