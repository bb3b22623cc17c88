"""Files, dicts and bad input."""

import pickle
import tomllib
from functools import partial
from pathlib import Path

import numpy as np
import pytest
from polars.testing import assert_frame_equal

import edge20
from edge20 import InputError, Layer, ModelWarning

SCENARIO = """name = "Épée against claws"

[[party]]
name = "Fencer"
hp = 30
ac = 17
attack = "rapier +8 melee (1d6+4/18–20)"
conditions = ["shaken"]

[[foes]]
name = "Beast"
count = 2
hp = 12
ac = 14
attack = "2 claws +4 melee (1d4+2)"
"""
LAYER = """edge.gain = [-3, 0]
conditions.shaken.flat = { damage = -1 }
"""


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("fight.toml").write_text(SCENARIO, encoding="utf-8")
    Path("my.toml").write_text(LAYER, encoding="utf-8")


def figures(scenario, rules=None):
    return edge20.fight(scenario, rules, trials=2000).drop("rules")


def refusal(question, *arguments, **options):
    with pytest.raises(InputError) as raised:
        question(*arguments, **options)
    return raised.value


def test_dicts_equal_files():
    scenario, layer = tomllib.loads(SCENARIO), tomllib.loads(LAYER)
    from_files = figures("fight.toml", "edge+my.toml")
    assert not from_files.equals(figures("fight.toml", "edge"))
    for rules in (["edge", layer], ("edge", Layer("mine", layer)), ["edge", Path("my.toml")]):
        assert_frame_equal(figures(scenario, rules), from_files, check_exact=True)


def test_a_dict_may_hold_numpy_values_and_none():
    scenario = tomllib.loads(SCENARIO)
    scenario["party"][0] |= {"hp": np.int64(30), "sneak": None, "conditions": np.array(["shaken"])}
    assert figures(scenario).equals(figures(Path("fight.toml")))


def test_a_file_saved_on_windows_is_the_same_file():
    Path("windows.toml").write_text(SCENARIO, encoding="utf-16", newline="\r\n")
    assert figures("windows.toml").equals(figures("fight.toml"))


def test_a_scenario_finds_its_rules_beside_it():
    Path("far").mkdir()
    Path("my.toml").rename("far/my.toml")
    Path("far/fight.toml").write_text('rules = "edge+my.toml"\n' + SCENARIO, encoding="utf-8")
    assert figures("far/fight.toml").equals(figures("fight.toml", "edge+far/my.toml"))


def test_each_dict_has_a_name_of_its_own():
    one, two = ({"edge": {"gain": [offset]}} for offset in (-1, -2))
    names = edge20.table(["edge", Layer("mine", one)], ["edge", one], ["edge", two])["rules"]
    assert (names[0], names.n_unique()) == ("edge+<mine>", 3)
    assert "two different" in refusal(edge20.table, Layer("a", one), Layer("a", two)).cause


def test_a_mistake_in_a_file_has_a_place_and_a_fix():
    Path("fight.toml").write_text(SCENARIO.replace("count", "cuont"), encoding="utf-8")
    error = refusal(edge20.fight, "fight.toml")
    assert (error.file, error.line, error.excerpt) == ("fight.toml", 12, "cuont = 2")
    assert "cuont" in error.cause
    assert "`count`" in error.fix
    assert str(error) == f"fight.toml:12: {error.cause}\n  | cuont = 2\n  fix: {error.fix}"
    assert vars(pickle.loads(pickle.dumps(error))) == vars(error)


def test_a_mistake_in_a_dict_names_the_dict():
    error = refusal(edge20.audit, ["edge", Layer("mine", {"edge": {"gian": [0]}})])
    assert (error.file, error.line) == ("<mine>", None)
    assert "`gain`" in error.fix


def test_a_file_past_the_limit_is_refused():
    Path("big.toml").write_text("#" * (2**20 + 1))
    assert "1 MiB" in refusal(edge20.fight, "big.toml").cause


@pytest.mark.parametrize(
    ("ask", "said"),
    [
        (lambda: edge20.fight("dule"), "`duel`"),
        (lambda: edge20.fight("absent.toml"), "there is no file `absent.toml`"),
        (lambda: edge20.fight("./"), "cannot read ./"),
        (lambda: edge20.fight(3), "a scenario is"),
        (lambda: edge20.fight(None), "name a scenario"),
        (lambda: edge20.fight({"party": [{"hp": object()}]}), "party.hp cannot be"),
        (lambda: edge20.fight("duel", "egde"), "`edge`"),
        (lambda: edge20.fight("duel", ["edge", 3]), "a layer of rules is"),
        (lambda: edge20.fight("duel", Layer("a+b", {})), "cannot be called"),
        (lambda: edge20.fight("duel", overrides=["edge.step=1"]), "overrides must be a dict"),
        (lambda: edge20.fight("duel", trials=0), "trials cannot be 0"),
        (lambda: edge20.fight("duel", trials=1.5), "trials cannot be 1.5"),
        (lambda: edge20.fight("duel", trials=1e13), "1,000,000,000,000"),
        (lambda: edge20.fight("duel", seed=-1), "seed cannot be -1"),
        (lambda: edge20.fight("duel", error=float("nan")), "error must be a number"),
        (lambda: edge20.fight("duel", exact=True, error=0.1), "no sampling error"),
        (lambda: edge20.compare("duel", "edge"), "nothing to compare"),
        (lambda: edge20.attack(7, "18"), "ac cannot be '18'"),
        (lambda: edge20.attack(7, []), "ac has no values"),
        (lambda: edge20.attack(7, 18, attacker="shakn"), "`shaken`"),
        (lambda: edge20.roll("wil", 2, 14), "`will`"),
        (lambda: edge20.damage("club +0 melee (1d4)", 11, acs=[9, 11, 20]), "least and the most"),
        (lambda: edge20.downtime.recharge(8, 9, 3, item="wnad"), "`wand`"),
        (lambda: edge20.log("duel", -1), "trial cannot be -1"),
        (lambda: edge20.log("duel", "longest"), "names no trial"),
        (lambda: edge20.gauntlet(cr=(8, 3)), "cr cannot be"),
        (lambda: edge20.day(fights="2 Ogre"), "no party"),
        (lambda: edge20.gate({}), "no checks"),
        (lambda: edge20.import_bestiary(only="Ogr"), "`Ogre`"),
        (lambda: edge20.sweep("duel", "Ogre.ac=1..3"), "a dict of one or two keys"),
        (lambda: edge20.sweep("duel", {"Ogre.hp": range(10**12)}), "over 1,000 values"),
        (lambda: edge20.solve("duel", {"Ogre.hp": [9]}, target={}), "one change"),
    ],
)
def test_bad_input_says_what_is_wrong(ask, said):
    assert said in str(refusal(ask))


def test_the_second_rule_set_may_be_the_scenarios_own():
    Path("fight.toml").write_text('rules = "edge"\n' + SCENARIO, encoding="utf-8")
    compared = edge20.compare("fight.toml", "srd", None, trials=100)
    assert compared.equals(edge20.compare("fight.toml", "srd", "edge", trials=100))


CHECK = {"scenario": "fight.toml", "metric": "rounds", "between": [0, 99]}


@pytest.mark.parametrize(
    ("question", "arguments"),
    [
        (edge20.fight, ["fight.toml"]),
        (edge20.compare, ["fight.toml", "srd", "edge"]),
        (edge20.log, ["fight.toml", 0, "srd", "edge"]),
        (edge20.ablate, ["fight.toml"]),
        (edge20.rulings, ["fight.toml"]),
        (edge20.spiral, ["fight.toml"]),
        (edge20.sweep, ["fight.toml", {"Fencer.ac": [15, 17]}]),
        (partial(edge20.solve, target=0.5), ["fight.toml", {"Fencer.ac": [15, 17]}]),
        (edge20.day, [{"party": "level-1", "fights": ["fight.toml"]}]),
    ],
)
def test_what_is_not_modelled_is_warned_of_at_the_call_and_saved_with_each_row(question, arguments):
    Path("fight.toml").write_text(SCENARIO + 'ignored = ["pounce"]', encoding="utf-8")
    with pytest.warns(ModelWarning, match="Beast.*pounce") as caught:
        frame = question(*arguments, trials=100)
    assert {warning.filename for warning in caught} == {__file__}
    assert frame["caveats"].str.contains("pounce").all(ignore_nulls=False)


def test_a_fight_with_nothing_left_out_has_no_caveats_and_saves_as_csv():
    frame = edge20.fight("fight.toml", trials=100)
    assert frame["caveats"].is_null().all()
    assert frame.write_csv().splitlines()[0].endswith(",caveats")


def test_escape_codes_in_a_warning_or_an_error_are_spelt_out():
    scenario = tomllib.loads(SCENARIO)
    scenario["foes"][0]["ignored"] = ["pounce\x1b[2J"]
    with pytest.warns(ModelWarning) as caught:
        edge20.fight(scenario, trials=100)
    for said in (caught[0].message, refusal(edge20.fight, "\x1b[2J")):
        assert "\\x1b[2J" in str(said)
