import pytest
from msgspec.structs import replace

from rulings.decks.desk import Desk
from rulings.decks.submissions import Submission, Typed
from rulings.library.opening import open_rulebook

# Made-up cards. Two Heroes share a name, and two Evos a name and a text.
BAKUGAN_CARDS = "\n".join(
    [
        "id,name,faction,type,effect,cores,evolves_from",
        "bb-1,Antler,Pyrus,Character,,Fist|Shield,",
        "bb-2,Antler,Haos,Character,,Helix|Helix,",
        "bb-3,Badger,Aquos,Character,,Fist|Fist,",
        "bb-4,Cricket,Darkus,Character,,Magic Shield|Flaming Fist,",
        "bb-5,Captain Sample,Pyrus,Hero,Draw a card.,,",
        "bb-6,Captain Sample,Pyrus,Hero,Draw two cards.,,",
        "bb-7,Hyper Antler,Pyrus,Evo,+2,,Antler",
        "bb-8,Hyper Antler,Aquos,Evo,+2,,Antler",
        "bb-9,Green Breeze,Ventus,Action,Nothing.,,",
        *(f"br-{n},Filler {n},Aquos,Action,Text {n},," for n in range(1, 15)),
    ]
)


@pytest.fixture(scope="session")
def naruto():
    return open_rulebook("naruto", lang="en")


@pytest.fixture(scope="session")
def bakugan():
    """Without its own card list, so that tests bring made-up cards or none."""
    book = open_rulebook("bakugan", lang="en")
    return book.changed(packs=[replace(book.pack, cards=())])


@pytest.fixture(scope="session")
def bakugan_cards(tmp_path_factory):
    path = tmp_path_factory.mktemp("cards") / "cards.csv"
    path.write_text(BAKUGAN_CARDS, encoding="utf-8")
    return path


@pytest.fixture(scope="session")
def bakugan_list():
    def typed(*lines, team="Pyrus Antler\nBadger\nCricket", cores="3 Fist\nShield\nMagic Shield\nFlaming Fist"):
        left = 40 - sum(int(line.split()[0]) for line in lines)
        fillers = [f"{count} br-{n}" for n, count in enumerate([3] * (left // 3) + [left % 3], 1) if count]
        return "\n".join(["Bakugan Team", team, "BakuCores", cores, "Main Deck", *lines, *fillers])

    return typed


@pytest.fixture(scope="session")
def check(naruto):
    """Check typed text, by the Naruto rules unless a rulebook or a desk is given."""
    usual = Desk([naruto])

    def run(text, by=usual, **options):
        desk = by if isinstance(by, Desk) else Desk([by])
        return desk.check(Submission("lists/ana.txt", "ana", (Typed(1, text),)), **options)

    return run


@pytest.fixture(scope="session")
def cited():
    """The rules that a deck's findings of one status cite."""
    return lambda deck, status: [finding.rule for finding in deck.findings if finding.status == status]
