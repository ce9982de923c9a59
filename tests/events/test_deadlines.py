import pytest


@pytest.fixture
def checked(judge, event, naruto_list):
    """The result for one list of a form, against a deadline of 20:00 in Paris."""

    def check(time, zone='timezone = "Europe/Paris"'):
        folder = event(f"deadline = 2009-02-16 20:00\n{zone}")
        form = f'Timestamp,Player,Deck list\n"{time}",Ana,"{naruto_list()}"\n'
        (folder / "lists" / "form.csv").write_text(form, encoding="utf-8")
        return judge("deck", "--event", folder, "--json").json

    return check


@pytest.mark.parametrize(
    "clock",
    [
        *("9h du soir", "8:30 de l'après-midi", "PM 9:00", "à 20 heures 30", "20 h 00 min 30 s", "minuit", "24:00"),
        *("15:00 EST", "19:30 Europe/London", "19:30 (heure de Lisbonne)", "19:30+00:00[Europe/London]", "19:30 XYZ"),
    ],
)
def test_a_time_that_is_late_or_may_be_goes_to_review(checked, clock):
    assert checked(f"16/02/2009 {clock}")["decks"][0]["verdict"] == "review"


@pytest.mark.parametrize("clock", ["midi", "9h du matin", "19h30min", "19:30 CET", "19:30 heure de Paris", "20:30 EET"])
def test_a_time_before_the_deadline_passes_in_any_spelling(checked, clock):
    assert checked(f"16/02/2009 {clock}")["decks"][0]["verdict"] == "legal"


def test_a_stated_zone_near_the_deadline_asks_for_the_events_own(checked):
    assert "set timezone" in str(checked("2009-02-16T19:30:00Z", zone="")["notices"])
