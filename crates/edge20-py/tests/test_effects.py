"""Rules that are written as data."""

import pytest
from command_line import estimate

import edge20

CLUB = "club +0 melee (1d6)"


def test_a_variant_loads_by_name():
    [row] = edge20.roll("skill", 0, 11, edge=0, rules="edge+2d10").to_dicts()
    assert row["success"] == pytest.approx(55 / 100)


def test_a_formula_reads_what_is_given():
    layer = {"effects": {"tens": {"on": "dealing", "damage_becomes": "level * 10"}}}
    given = {"attacker.level": 3}
    [row] = edge20.attack(CLUB, 11, edge=0, rules=["srd", layer], given=given).to_dicts()
    assert row["damage"] == pytest.approx(30 / 2)


def test_an_effect_gives_a_condition_as_often_as_its_chance():
    creature = {"hp": 5, "ac": 10, "attack": CLUB}
    scenario = {"party": [{"name": "A", **creature}], "foes": [{"name": "B", **creature}]}
    layer = {"effects": {"nerves": {"on": "fight-start", "chance": 25, "condition": "shaken"}}}
    frame = edge20.fight(scenario, rules=["edge", layer], trials=100_000)
    had = estimate(frame, metric="A.had.shaken")
    assert had["value"] == pytest.approx(0.25, abs=had["high"] - had["low"])


def test_a_mistake_in_a_formula_is_marked():
    layer = {"effects": {"jolt": {"on": "hit", "when": "1 < damge", "damage": 1}}}
    with pytest.raises(edge20.InputError, match="`damage`") as raised:
        edge20.audit(["edge", layer])
    _, excerpt, mark, _ = str(raised.value).split("\n")
    assert mark.index("^^^^^") == excerpt.index("damge")
