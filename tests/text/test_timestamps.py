from datetime import datetime, timedelta

import pytest

from rulings.text.timestamps import read_timestamps, zone_of


@pytest.mark.parametrize(
    "cell",
    [
        "16.02.2009 21.05",
        "16.02.09, 21.05.00",
        "2009-02-16T21.05",
        "16 février 2009 à 21.05",
        "2/16/2009 9.05 PM",
        "20090216T210500Z",
        "2009-02-16 21:05:00.12",
        "2009. 02. 16. 21:05",
        "21:05 16.02.2009",
    ],
)
def test_a_clock_may_have_dots_like_a_date(cell):
    assert read_timestamps([cell])[cell].time == datetime(2009, 2, 16, 21, 5)


@pytest.mark.parametrize("cell", ["16.02.2009 25.00", "16.02.2009 21", "6 février 21.00", "hier soir", "21.05"])
def test_what_is_only_partly_a_time_is_not_read(cell):
    assert read_timestamps([cell]) == {}


@pytest.mark.parametrize(
    ("cell", "hours"),
    [
        ("2009/02/16 9:05:00 p.m. GMT+1", 1),
        ("2009-02-16T21:05:00.000-05:30", -5.5),
        ("2009-02-16T21:05:00Z", 0),
        ("Mon, 16 Feb 2009 21:05:00 +0100 (CET)", 1),
        ("2009-02-16 21:05", None),
        ("2009-02-16", None),
    ],
)
def test_a_time_may_state_its_zone(cell, hours):
    zone = zone_of(cell)
    assert (zone and zone.utcoffset(None) / timedelta(hours=1)) == hours
