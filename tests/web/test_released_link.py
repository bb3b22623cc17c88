"""Links that release 0.1.0 wrote open whole."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect
from steps import finish, press

LINKS = Path(__file__).resolve().parents[1] / "released" / "links.json"
SAVED = json.loads(LINKS.read_text(encoding="utf-8"))

CHOSEN = "all => all.filter(it => it.type != 'radio' || it.checked)"
VALUES = CHOSEN + ".map(it => it.type == 'checkbox' ? it.checked : it.value)"


def shown(page, selector):
    return page.locator(selector).evaluate_all(VALUES)


@pytest.mark.parametrize("saved", SAVED, ids=lambda saved: saved["state"]["fight"]["source"])
def test_a_released_link_sets_every_control_and_plays_its_fight(visit, saved):
    page, state = visit(saved["link"]), saved["state"]
    finish(page)
    for name in saved["fighters"]:
        expect(page.locator("#creature-table")).to_contain_text(name)
    expect(page.locator("#wanted")).to_have_value(state["fight"]["log"])
    press(page, "Odds")
    expect(page.locator("#odds-table")).to_contain_text("my.toml")
    expect(page.locator("#page-problem")).to_be_hidden()

    for side in ("attacker", "defender"):
        ticked = page.locator(f"#{side} input:checked").evaluate_all("a => a.map(it => it.value)")
        assert sorted(ticked) == sorted(state["odds"][side])
    for section in ("odds", "rules", "fight"):
        for key, value in state[section].items():
            if key not in ("attacker", "defender", "log"):
                typed = value if isinstance(value, bool) else str(value)
                assert set(shown(page, f'[data-bind="{section}.{key}"]')) == {typed}, key
