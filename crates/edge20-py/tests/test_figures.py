"""Figures against arithmetic, and against the command line."""

import polars as pl
import pytest
from command_line import command_line, estimate
from pytest import approx

import edge20


def test_attack_odds_are_those_of_two_dice():
    odds = edge20.attack(7, [18, 27], edge=[-4, 0, 4])
    assert odds["need"].to_list() == [11] * 3 + [20] * 3
    assert odds["hit"].to_list() == approx([0.5**2, 0.5, 1 - 0.5**2, 0.05**2, 0.05, 1 - 0.95**2])


def test_attack_damage_counts_criticals():
    odds = edge20.attack("longsword +7 melee (1d8+4/19-20)", 18, rules="srd")
    assert odds["critical"].item() == approx(0.1 * 0.5)
    assert odds["damage"].item() == approx((0.5 + 0.1 * 0.5) * 8.5)


def test_attack_takes_what_the_command_line_takes():
    line = "rapier +8 melee (1d6+2/18-20) or shortbow +9 ranged (1d6/x3)"
    ours = edge20.attack(
        line,
        17,
        attacker="shaken, dazzled",
        defender=["stunned"],
        flat_footed_ac=13,
        ranged=True,
        sneak="3d6",
        rules="srd+house",
        trials=1e4,
        seed=3,
    )
    theirs = command_line(
        f"attack '{line}' --ac 17 --attacker shaken,dazzled --defender stunned --ranged "
        "--flat-footed-ac 13 --sneak 3d6 --rules srd+house --trials 1e4 --seed 3"
    )
    for name, exact in theirs["exact"].items():
        assert ours[name].item() == exact
        assert estimate(ours, f"sampled_{name}") == theirs["sampled"][name]


def test_a_save_fails_on_a_natural_1_and_a_check_does_not():
    saves = edge20.roll("Fortitude", 4, [2, 15], edge=[0, 4], rules="edge")
    assert saves.select("dc", "added_edge").rows() == [(2, 0), (2, 4), (15, 0), (15, 4)]
    assert saves["success"].to_list() == approx([0.95, 1 - 0.05**2, 0.5, 0.75])
    checks = edge20.roll("skill", 4, [2, 15], conditions="shaken", rules="srd", trials=100)
    assert checks["success"].to_list() == approx([1, 0.4])
    assert checks["sampled_success"][0] == 1


def test_damage_is_that_of_one_die():
    # It hits half the time, and a 20 confirms half the time. 1d4 less DR 1 averages 1.5.
    line = "club +0/-5 melee (1d4)"
    odds = edge20.damage(line, 11, "srd", "flat", single=True, dr=1, hp=7, acs=range(11, 14))
    srd = odds.filter(rules="srd")
    assert srd.filter(metric="mean")["value"].item() == approx(0.475 * 1.5 + 0.025 * 4)
    assert srd.filter(metric="drops", at=7)["value"].item() == approx(0.025 / 16)
    assert srd.filter(metric="mean_by_ac")["at"].to_list() == [11, 12, 13]
    assert odds["rules"].unique(maintain_order=True).to_list() == ["srd", "flat"]


def test_downtime():
    identify, recharge = edge20.downtime.identify, edge20.downtime.recharge
    assert identify(8, 9, prohibited_school=True)["chance"].item() == approx(0.3)
    assert identify(8, 9, artifact=True)["barred"].item()
    wand = recharge(8, 9, 3, charges=10, component_gold=5)
    assert wand.select("spells", "gold", "hired_gold").row(0) == approx((20, 100, 25 * 3 * 9 * 10))
    assert recharge(8, 9, 3, item="Rod")["spells"].item() is None
    weeks = command_line("downtime craft darkflame +10 --with shaken")["weeks"]
    ours = edge20.downtime.craft("darkflame", 10, conditions="shaken")
    assert ours.select("weeks", "weeks_median").row(0) == (weeks["mean"], weeks["median"])
    assert edge20.downtime.levels(18).drop("rules").rows() == [(18, 7, 11, 12)]
    assert edge20.downtime.levels().height == 20


def test_a_flat_step_is_ten_points_in_a_hundred():
    hits = edge20.table().filter(rules="flat", need=11)
    assert hits["hit"].to_list() == approx([0.5 + 0.1 * edge for edge in range(-4, 5)])


def test_edge_stays_on_the_rng_and_flat_does_not():
    edge, flat = edge20.audit(), edge20.audit("flat")
    assert not edge["falls_off"].any()
    assert edge.filter(roll="melee")["lowest"].item() == approx(0.05**2)
    theirs = command_line("audit --rules flat")
    assert flat["falls_off"].any()
    assert flat.select("stacks", "falls").sum().row(0) == (theirs["stacks"], theirs["falls"])
    assert flat["examples"].list.len().sum() == len(theirs["examples"])
    [rescued] = theirs["rolls"][0]["rescued"]
    assert flat["rescued"][0].to_list() == list(range(rescued["from"], rescued["to"] + 1))


@pytest.mark.parametrize(
    ("options", "flags"),
    [
        ({"trials": 5000, "seed": 2**64 - 1}, f"--trials 5000 --seed {2**64 - 1}"),
        ({"error": 0.01, "threads": 1}, "--error 0.01"),
        (
            {"trials": 5000, "overrides": {"stun.enabled": False, "edge.gain": (-3, 0)}},
            "--trials 5000 --set stun.enabled=false --set edge.gain=[-3,0]",
        ),
    ],
)
def test_fight(options, flags):
    ours, theirs = edge20.fight("cutthroats", **options), command_line(f"fight cutthroats {flags}")
    origin = ["rules", "scenario", "trials", "seed"]
    assert ours.select(origin).unique().rows() == [tuple(theirs[key] for key in origin)]
    assert estimate(ours, metric="party_wins") == theirs["party_wins"]
    for creature in theirs["creatures"]:
        own = ours.filter(creature=creature["name"], side=creature["side"])
        bled = estimate(own, metric=f"{creature['name']}.died_of.bleeding")
        assert bled == creature["died_of"]["bleeding"]
    decided = ours.filter(metric="decided").select("round", "value").rows()
    assert decided == [(it["round"], it["chance"]["value"]) for it in theirs["lengths"]]


def test_an_exact_fight_is_a_geometric_series():
    # Each fells the other with one hit, half the time, and the party swings first.
    frail = {"hp": 1, "ac": 11, "attack": "club +0 melee (1d6+1)"}
    sides = {"party": [frail | {"name": "A", "initiative": 20}], "foes": [frail | {"name": "B"}]}
    wins = edge20.fight(sides, "srd", exact=True).filter(metric="party_wins")
    assert (wins["value"].item(), wins["trials"].item()) == (approx(0.5 / (1 - 0.5**2)), 0)


def test_compare():
    ours = edge20.compare("duel", "srd", "edge", "edge+house", trials=5000)
    theirs = command_line("compare duel srd edge edge+house --trials 5000")
    assert estimate(ours, rules="srd", metric="rounds") == theirs["base"]["rounds"]
    assert ours.filter(rules="srd")["difference"].is_null().all()
    assert len(theirs["variants"]) == 2
    for variant in theirs["variants"]:
        own, change = ours.filter(rules=variant["rules"]), variant["difference"]
        assert estimate(own, metric="party_wins") == variant["result"]["party_wins"]
        assert estimate(own, "difference", metric="party_wins") == change["party_wins"]
        assert estimate(own, "difference", metric="Ogre.dead") == change["creatures"][1]["dead"]
        assert own["verdict"].unique().item() == variant["verdict"]


def test_spiral():
    ours = edge20.spiral("cutthroats", None, "srd", trials=5000)
    [theirs] = command_line("spiral cutthroats --beside srd --trials 5000")
    assert ours["verdict"][0] == theirs["verdict"]
    assert (len(theirs["variants"]), len(theirs["courses"])) == (4, 6)
    for variant in theirs["variants"]:
        change = estimate(ours, "difference", label=variant["label"], metric="comebacks")
        assert change == variant["difference"]["comebacks"]
    for course in theirs["courses"]:
        left = estimate(ours, label=course["label"], metric="party_hp", round=2)
        assert left == course["rounds"][1]["party_hp"]


def test_sweep():
    axes = {"Ogre.ac": range(12, 21, 4), "edge.gain": [[-6, -4], [-1, 0]]}
    ours = edge20.sweep("duel", axes, "edge", "flat", metric="rounds", trials=2000)
    theirs = command_line(
        "sweep duel Ogre.ac=12..20:4 edge.gain=[-6,-4],[-1,0] --rules edge --beside flat "
        "--metric rounds --trials 2000"
    )
    assert (ours.height, ours["Ogre.ac"].dtype) == (3 * 2 * 2, pl.Int64)
    for point in theirs["points"]:
        here = ours.filter(**{"Ogre.ac": int(point["values"][0]), "edge.gain": point["values"][1]})
        assert [estimate(here, rules=name) for name in ("edge", "flat")] == point["figures"]
        assert [estimate(here, "difference", rules="flat")] == point["differences"]


def test_a_flat_step_is_worth_two_points():
    axes = {"Fighter.attack_bonus": "0..4"}
    found = edge20.solve("duel", axes, "flat", target={"Fighter.edge": 1}, trials=20_000)
    assert found["at"].item() == approx(2)


def test_solve_says_when_nothing_meets_the_target():
    found = edge20.solve("duel", {"Ogre.ac": [15, 16]}, target=0.999, trials=2000)
    [theirs] = command_line("sweep duel Ogre.ac=15,16 --target 0.999 --trials 2000")["solutions"]
    assert found.select("Ogre.ac", "at", "verdict").rows() == [(15, None, theirs["verdict"])]


def test_scenarios():
    assert edge20.scenarios()["name"].to_list() == [it["name"] for it in command_line("scenarios")]
