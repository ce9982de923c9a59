import gzip

import pytest

SHOWN = ".card-list > details:visible"


def cards_page(site, game, rest=""):
    return (site / "en" / game / "cards.html").as_uri() + rest


@pytest.mark.parametrize("game", ["naruto", "bakugan"])
def test_the_list_with_all_that_it_loads_is_light(site, phone, game):
    phone.goto(cards_page(site, game))
    loaded = phone.evaluate(
        "[...document.querySelectorAll('script[src], link[rel=stylesheet]')].map(e => e.src || e.href)"
    )
    files = [site / "static" / address.partition("?")[0].rpartition("/")[2] for address in loaded]
    assert sum(len(gzip.compress(file.read_bytes())) for file in [site / "fr" / game / "cards.html", *files]) < 250_000


def test_a_cards_address_opens_it_with_its_errata_in_full(site, phone):
    phone.goto(cards_page(site, "bakugan", "#bb-257"))
    shown = phone.inner_text("#bb-257")
    assert all(words in shown for words in ("B-Power", "800", "Titan Haos Fangzor", "bb-247", "Darkus", "3.3.1"))
    phone.click("#bb-257 a[href$='#bb-247']")
    phone.wait_for_selector("#bb-247[open]")


def test_the_list_is_filtered_by_type_series_status_and_name(site, phone):
    phone.goto(cards_page(site, "naruto"))
    phone.select_option("[name=status]", "limited")
    assert phone.locator(SHOWN).count() == 8
    phone.select_option("[name=type]", "Tactique")
    phone.select_option("[name=series]", "3")
    phone.reload()
    assert phone.locator(SHOWN).evaluate_all("rows => rows.map(row => row.id)") == ["TA-144", "TA-150"]
    phone.fill("[name=name]", "caged")
    assert phone.locator(SHOWN).count() == 1
    phone.evaluate("location.hash = 'NI-011'")
    phone.wait_for_selector("#NI-011[open]")
    assert "Unconfirmed" in phone.inner_text("#NI-011")


def test_an_events_ban_is_on_the_card(event_site, phone):
    phone.goto(cards_page(event_site, "naruto", "#TE-001"))
    assert "Banned at this event (9.1): Winter Open" in phone.inner_text("#TE-001")


def test_a_long_list_is_cut_into_pages_behind_the_same_addresses(built, pack, tmp_path, phone):
    folder = pack()
    rows = (f"S-{n},Card {n},{'Odd' if n % 2 else 'Even'},<b>{n}</b>" for n in range(1, 1201))
    (folder / "cards.csv").write_text("\n".join(["id,name,type,text", *rows]), encoding="utf-8")
    site = built(tmp_path / "site", "--pack", folder, "--game", "skirmish")
    phone.goto(cards_page(site, "skirmish", "#S-1100"))
    phone.wait_for_selector("#S-1100[open]")
    assert "cards-2.html" in phone.url and "<b>1100</b>" in phone.inner_text("#S-1100")
    phone.select_option("[name=type]", "Odd")
    assert phone.inner_text(".card-filters p").startswith("Cards: 600")
    phone.fill("[name=name]", "s-007")
    phone.click(".card-hits a")
    phone.wait_for_selector("#S-7[open]")
