from typing import Annotated, Literal

import pytest
from msgspec import inspect

from rulings.checks.definition import SELDOM, Count, Name, Situation, check
from rulings.checks.shapes import bare, item_of, shape_of
from rulings.games.shipped import checks_of, shipped_games
from rulings.site.decide.forms import Either, Named, Record, Several, Single, form_of, labels_of
from rulings.text.language import Catalog


def names_in(record):
    for field in record.fields:
        yield field.encode_name
        if isinstance(inner := item_of(bare(field.type)), inspect.StructType):
            yield from names_in(inner)


@pytest.mark.parametrize("game", shipped_games())
def test_no_label_outlives_its_check_or_its_field(game):
    for name, labels in labels_of(game).checks.items():
        fields = set(names_in(shape_of(checks_of(game)[name].situation)))
        repeated = {source.removesuffix(".keys") for label in labels.fields.values() for source in label.among}
        assert {*labels.fields, *labels.start, *repeated} - fields == set(), name
        assert all(label.en and label.fr for label in (labels, *labels.fields.values())), name


class Squad(Situation, frozen=True):
    size: Count


class Raid(Situation, frozen=True):
    squads: list[Squad]
    camps: dict[str, Count | list[Name]]
    leader: Name | list[Name] | None = None
    range: Count | Literal["far-away"] = 2
    at_night: Annotated[bool, SELDOM] = False


def test_a_new_check_gets_its_form_from_its_fields_alone(tmp_path):
    keys = ["about-raid", *(f"field-raid-{name}" for name in names_in(shape_of(Raid)))]
    (tmp_path / "messages.toml").write_text("".join(f'[raid.{key}]\nen = "{key}."\n' for key in keys), encoding="utf-8")
    form = form_of("skirmish", check("raid", Raid, Catalog(str(tmp_path / "raid.py")), enforces=[])(None), "en")
    squads, camps, leader, reach, at_night = form.fields
    assert (form.title, form.about) == ("Raid", "about-raid.")
    assert (squads.required, squads.hint, type(squads.shape.item)) == (True, "field-raid-squads.", Record)
    assert (type(camps.shape), type(camps.shape.item)) == (Named, Either)
    assert leader.shape == Several(Single(text=True))
    assert (reach.default, reach.shape.number.least, reach.shape.choices) == (2, 0, (("far-away", "Far away"),))
    assert (at_night.label, at_night.rare, at_night.shape.choices) == ("At night", True, ((True, "Yes"), (False, "No")))
