"""Links restore everything, and nothing that goes wrong costs what was typed."""

import json
import re
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect
from site_under_test import link
from steps import STAT_BLOCK, copied, download, fight, finish, press

CONTROLS = """all => all.map(it => [it.dataset.bind ?? it.value, it.value, it.checked])"""
GOOD = link({"odds": {"ac": 31}})


def controls(page):
    return page.locator("[data-bind], #odds .chips input").evaluate_all(CONTROLS)


def test_a_link_restores_everything_in_a_fresh_tab(visit, tmp_path):
    page = visit()
    page.get_by_label("Attack bonus, typed").fill("-2")
    page.get_by_label("Sneak attack", exact=True).fill("3d6")
    page.get_by_label("Ranged", exact=True).check()
    page.locator("#defender").get_by_label("cover").check()
    expect(page.locator("#odds-table")).to_contain_text("target cover")
    odds = page.inner_text("#odds-table")
    press(page, "Rules")
    page.fill("#toml", "# Ærøskøbing 🎲\nedge.gain = [-5, 0]")
    press(page, "Fight")
    page.select_option("#trials", "10000")
    page.get_by_label("Stat block", exact=True).check()
    page.fill("#block", STAT_BLOCK)
    page.select_option("#base", "srd")
    page.get_by_label("Seed").fill("9007199254740993")
    finish(page)
    page.fill("#trial", "12")
    address = copied(page, "Copy link")
    assert "#v1." in address

    fresh = visit(address[address.index("#") :])
    finish(fresh)
    expect(fresh.locator("#trial")).to_have_value("12")
    expect(fresh.locator("#page-problem")).to_be_hidden()
    first, second = (
        download(t, "Download figures.json", tmp_path).read_text() for t in (page, fresh)
    )
    assert first == second
    assert json.loads(second)["base"]["seed"] == 9007199254740993
    for tab in (page, fresh):
        press(tab, "Odds")
        expect(tab.locator("#odds-table")).to_contain_text("my.toml")
    assert controls(fresh) == controls(page)
    assert fresh.inner_text("#odds-table") == page.inner_text("#odds-table") != odds


def test_the_address_follows_each_change(visit):
    page = visit()
    page.get_by_label("Armour class, typed").fill("27")
    expect(page).to_have_url(re.compile("#v1."))
    page.reload()
    expect(page.locator("#ac")).to_have_value("27")


def test_a_full_stop_after_a_link_does_no_harm(visit):
    expect(visit(GOOD + ").").locator("#ac")).to_have_value("31")


def test_a_link_from_other_dice_says_so_and_opens(visit):
    page = visit({"dice_version": 999, "odds": {"ac": 31}})
    expect(page.locator("#page-problem")).to_contain_text("another version of the dice")
    expect(page.locator("#ac")).to_have_value("31")


@pytest.mark.parametrize(
    ("damaged", "message"),
    [
        (GOOD[:-5], "damaged"),
        (GOOD[:12] + GOOD[12:20].swapcase() + GOOD[20:], "damaged"),
        ("#nonsense", "damaged"),
        (link({"odds": {"ac": "high"}}), "damaged"),
        (link({"view": "nowhere"}), "damaged"),
        (link({"rules": {"toml": " " * (9 << 20)}}), "damaged"),
        (link({}, version=2), "has format 2"),
    ],
    ids=["cut", "altered", "foreign", "mistyped", "no such view", "too large", "later"],
)
def test_a_damaged_link_is_named_and_loses_nothing(visit, damaged, message):
    page = visit(damaged)
    expect(page.locator("#page-problem")).to_contain_text(message)
    assert page.url.endswith(damaged)
    press(page, "Rules")
    page.fill("#toml", "# An evening's work")
    copied(page, "Copy link")
    expect(page.locator("#page-problem")).to_be_hidden()
    page.evaluate("hash => { location.hash = hash }", damaged)
    expect(page.locator("#page-problem")).to_contain_text(message)
    expect(page.locator("#toml")).to_have_value("# An evening's work")


def test_a_mistake_in_the_rules_is_shown_at_its_line(visit):
    typed = "[edge]\ngian = [-5]\n"
    page = visit({"view": "rules", "rules": {"toml": typed}})
    expect(page.locator("#rules-problem")).to_contain_text(re.compile("line 2.*`gain`"))
    expect(page.get_by_label("Edge +1")).to_have_value("-6")
    press(page, "Go to line 2")
    assert page.evaluate("getSelection().toString()") == "gian = [-5]"
    for view, box in [("Odds", "#odds-problem"), ("Fight", "#run-problem")]:
        press(page, view)
        press(page, "Mend it under Rules", box)
    expect(page.locator("#toml")).to_have_value(typed)


@pytest.mark.parametrize(
    ("settings", "box", "message"),
    [
        ({"source": "text", "text": "[[party]]\nhp = lots"}, "#scenario-problem", "line 2"),
        ({"source": "block", "block": "A shopping list"}, "#scenario-problem", "no stat block"),
        ({"example": "dual"}, "#scenario-problem", "`duel`"),
        ({"seed": "-1"}, "#run-problem", "not a seed"),
        ({"base": "egde"}, "#run-problem", "`edge`"),
    ],
)
def test_a_fight_that_cannot_be_played_says_why(visit, settings, box, message):
    page = visit(fight(**settings))
    expect(page.locator(box)).to_contain_text(message)
    expect(page.locator("#scenario")).to_have_value(settings.get("text", ""))
    expect(page.locator("#block")).to_have_value(settings.get("block", ""))


def test_a_bad_file_is_refused_and_a_good_one_can_be_undone(visit):
    page = visit({"view": "rules", "rules": {"toml": "# Typed"}})

    def choose(name, buffer):
        page.set_input_files("#rules-file", {"name": name, "mimeType": "", "buffer": buffer})

    bad = {"a.png": b"\x89PNG\0\0", "b.toml": b"[edge", "c.toml": b"#" * ((1 << 20) + 1)}
    for name, buffer in bad.items():
        choose(name, buffer)
        expect(page.locator("#rules-file-problem")).to_contain_text(f"{name} was not opened")
        expect(page.locator("#toml")).to_have_value("# Typed")
    choose("notepad.toml", "# Café\r\nedge.step = 3\r\n".encode("utf-16"))
    expect(page.locator("#toml")).to_have_value("# Café\nedge.step = 3\n")
    press(page, "Undo")
    expect(page.locator("#toml")).to_have_value("# Typed")


def test_text_from_a_link_stays_text(visit, tmp_path):
    name = "<img src=x onerror=alert(1)>{{t}}[[l]]||''i''"
    creature = 'hp = 9\nac = 12\nattack = "club +2 melee (1d6)"\n'
    text = (
        f'name = "{name}"\n[[party]]\nname = "{name}"\n{creature}[[foes]]\nname = "B"\n{creature}'
    )
    state = {"odds": {"attacker": [name]}, "rules": {"toml": f'"{name}" = 1'}}
    page = visit(state)
    expect(page.locator("#odds-problem")).to_contain_text(name)
    assert page.locator("main img").count() == 0

    page = visit(fight(source="text", text=text) | {"odds": state["odds"]})
    finish(page)
    for part in ["#creature-table", "#logs", "#wanted"]:
        expect(page.locator(part)).to_contain_text(name)
    markup = copied(page, "Copy as wiki", "#creature-table")
    assert not re.search(r"<|\{\{|\[\[|''", markup)
    assert [row.count("||") for row in markup.splitlines() if row.startswith("| ")] == [5, 5]
    chart = ElementTree.parse(download(page, "Download SVG", tmp_path, "#fight-chart")).getroot()
    assert {part.tag.split("}")[1] for part in chart.iter()} == {"svg", "g", "rect", "path", "text"}
    assert "<img src=x" in "".join(chart.itertext())
    press(page, "Odds")
    expect(page.locator("#attacker")).to_contain_text(name)
    assert page.locator("main img").count() == 0
