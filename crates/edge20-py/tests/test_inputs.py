"""Files, dicts and bad input."""

import pickle
import tomllib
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
        (lambda: edge20.sweep("duel", "Ogre.ac=1..3"), "a dict of one or two keys"),
        (lambda: edge20.sweep("duel", {"Ogre.hp": range(10**12)}), "over 1,000 values"),
        (lambda: edge20.solve("duel", {"Ogre.hp": [9]}, target={}), "one change"),
    ],
)
def test_bad_input_says_what_is_wrong(ask, said):
    assert said in str(refusal(ask))


def test_what_is_not_modelled_is_warned_of_at_the_call():
    scenario = tomllib.loads(SCENARIO)
    scenario["foes"][0]["ignored"] = ["pounce"]
    with pytest.warns(ModelWarning, match="Beast.*pounce") as caught:
        edge20.fight(scenario, trials=100)
    assert caught[0].filename == __file__
