"""A program written against release 0.1.0 keeps working: its names, arguments and columns."""

import inspect
from pathlib import Path

import polars as pl
import pytest

import edge20

STORED = Path(__file__).resolve().parents[3] / "tests" / "released" / "files"


class Released:
    """The release's signatures."""

    def attack(
        attack, ac, *, edge=0, attacker=(), defender=(), flat_footed_ac=None, ranged=False,
        sneak=None, rules="edge+house", overrides=None, trials=None, seed=0, threads=None,
    ): ...  # fmt: skip
    def audit(rules="edge", *, overrides=None): ...
    def compare(
        scenario, base, *variants, overrides=None, trials=None, error=None, seed=0, threads=None
    ): ...
    def fight(
        scenario, rules=None, *, overrides=None, trials=None, error=None, exact=False, seed=0,
        threads=None,
    ): ...  # fmt: skip
    def scenarios(): ...
    def solve(
        scenario, axes, rules=None, *beside, target, metric="party_wins", overrides=None,
        trials=None, seed=0, threads=None,
    ): ...  # fmt: skip
    def spiral(
        scenario, rules=None, *beside, overrides=None, trials=None, seed=0, threads=None
    ): ...
    def sweep(
        scenario, axes, rules=None, *beside, metric="party_wins", overrides=None, trials=None,
        seed=0, threads=None,
    ): ...  # fmt: skip
    def table(*rules, overrides=None): ...
    def InputError(cause, fix=None, file=None, line=None, excerpt=None): ...
    def Layer(name, keys): ...


CALLABLES = [name for name in vars(Released) if not name.startswith("_")]


def test_every_name_is_still_exported():
    names = {*CALLABLES, "ModelWarning", "Rules", "Scenario", "__version__"}
    assert names <= set(edge20.__all__) & set(dir(edge20))
    assert issubclass(edge20.InputError, ValueError)
    assert issubclass(edge20.ModelWarning, UserWarning)


@pytest.mark.parametrize("name", CALLABLES)
def test_every_call_that_was_right_still_is(name):
    released = inspect.signature(getattr(Released, name)).parameters
    today = inspect.signature(getattr(edge20, name)).parameters
    for place, was in enumerate(released.values()):
        now = today[was.name] if was.kind is was.KEYWORD_ONLY else list(today.values())[place]
        assert now.replace(annotation=now.empty) == was
    added = [it for it in today.values() if it.name not in released]
    assert [it for it in added if it.default is it.empty] == []


def estimate(*names):
    return {name + end: pl.Float64 for name in names for end in ("", "_low", "_high")}


def typed(kind, names):
    return dict.fromkeys(names.split(), kind)


ODDS = "hit critical double_critical fumble falls_prone damage"
RUN = {"trials": pl.Int64, "seed": pl.UInt64}
FIGURE = typed(pl.String, "rules metric scenario") | typed(pl.Float64, "value low high") | RUN
FIGHT = FIGURE | typed(pl.String, "creature side") | {"round": pl.Int64}
COMPARISON = FIGHT | estimate("difference") | {"verdict": pl.String}
AXES = {"Ogre.ac": range(10, 23, 4), "edge.convert": ["none", "all"]}
POINT = {"Ogre.ac": pl.Int64, "edge.convert": pl.String}

FRAMES = {
    "attack": (
        lambda: edge20.attack(7, [15, 18], attacker="shaken", trials=200),
        typed(pl.String, "rules attack")
        | typed(pl.Int64, "ac edge added_edge need trials seed")
        | typed(pl.Float64, ODDS)
        | estimate(*(f"sampled_{name}" for name in ODDS.split()))
        | {"sneak_attack": pl.Boolean, "notes": pl.List(pl.String)},
    ),
    "audit": (
        lambda: edge20.audit("flat"),
        typed(pl.String, "rules roll verdict")
        | typed(pl.Int64, "stacks falls")
        | typed(pl.Float64, "lowest highest")
        | {"falls_off": pl.Boolean, "rescued": pl.List(pl.Int64), "examples": pl.List(pl.String)},
    ),
    "compare": (lambda: edge20.compare("duel", "flat", "edge", trials=200), COMPARISON),
    "fight": (lambda: edge20.fight("duel", trials=200), FIGHT),
    "exact": (lambda: edge20.fight("first-blood", "srd", exact=True), FIGHT),
    "scenarios": (edge20.scenarios, typed(pl.String, "name about")),
    "solve": (
        lambda: edge20.solve("duel", AXES, target=0.5, trials=200),
        POINT | typed(pl.String, "rules metric scenario verdict") | estimate("at", "target") | RUN,
    ),
    "spiral": (lambda: edge20.spiral("duel", trials=200), COMPARISON | {"label": pl.String}),
    "sweep": (
        lambda: edge20.sweep("duel", AXES, "edge", "flat", trials=200),
        POINT | FIGURE | estimate("difference"),
    ),
    "table": (edge20.table, {"rules": pl.String, "hit": pl.Float64} | typed(pl.Int64, "need edge")),
}


@pytest.mark.filterwarnings("ignore::edge20.ModelWarning")
@pytest.mark.parametrize("name", FRAMES)
def test_every_column_keeps_its_name_and_type(name):
    ask, released = FRAMES[name]
    today = ask().schema
    assert {column: today.get(column) for column in released} == released


@pytest.mark.filterwarnings("ignore::edge20.ModelWarning")
def test_every_metric_keeps_its_name():
    whole = """party_wins foes_win draws rounds comebacks party_deaths foe_deaths attacks
        off_the_rng decided undecided party_hp foes_hp party_hit foes_hit"""
    own = "bloodied stunned maimed dropped dead damage_dealt bleed_damage"
    causes = "damage double_critical massive_damage dying bleeding coup_de_grace constitution"
    released = whole.split() + [f"Ogre.{name}" for name in own.split()]
    released += [f"Ogre.died_of.{cause}" for cause in causes.split()]
    assert set(released) <= set(edge20.spiral("duel", trials=200)["metric"])


def test_stored_files_open_and_what_is_left_out_is_a_warning():
    rules = ["edge", STORED / "rules.toml", edge20.Layer("mine", {"edge": {"step": 3}})]
    with pytest.warns(edge20.ModelWarning, match="whispers"):
        frame = edge20.fight(
            STORED / "every-key.toml", [*rules, STORED / "variant.toml"], trials=64
        )
    assert frame["creature"].drop_nulls().unique(maintain_order=True).to_list() == [
        "Ærin", "Acolyte", "Bête Grise 1", "Bête Grise 2", "Barrow thing", "Mire whelp",
    ]  # fmt: skip


def test_an_error_keeps_its_parts(tmp_path):
    path = tmp_path / "my.toml"
    path.write_text("[edge]\ngian = [-5]\n")
    with pytest.raises(edge20.InputError) as raised:
        edge20.audit(path)
    error = raised.value
    assert (error.file, error.line, error.excerpt) == (str(path), 2, "gian = [-5]")
    assert "gian" in error.cause and "gain" in error.fix
