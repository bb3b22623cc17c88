"""Writing a rule in the page."""

from playwright.sync_api import expect
from steps import press

RULES = {"view": "rules"}


def test_no_two_elements_share_an_id(visit):
    ids = visit().locator("[id]").evaluate_all("all => all.map(it => it.id)")
    assert sorted(ids) == sorted(set(ids))


def test_a_variant_of_the_library_is_the_command_lines(visit, cli):
    page = visit(RULES)
    page.locator("#library").select_option("bell-curve")
    expect(page.locator("#toml")).to_have_value(cli("rules", "bell-curve", as_json=False))
    expect(page.locator("[name='die.roll']")).to_have_value("3d6")
    expect(page.locator("#ladder-chart")).to_contain_text("3d6")


def test_the_die_changes_the_odds(visit):
    page = visit(RULES)
    page.locator("[name='die.roll']").fill("2d10")
    page.keyboard.press("Tab")
    # 11 or more is 55 of the 100 ways.
    row = page.locator("#ladder-table tbody tr").filter(has=page.get_by_text("11", exact=True))
    expect(row).to_contain_text("55.0")
    press(page, "Odds")
    expect(page.locator("#page-problem")).to_be_hidden()


def test_a_mistake_in_a_formula_is_marked(visit):
    page = visit(RULES)
    page.locator("#toml").fill('[effects.jolt]\non = "hit"\nwhen = "damge > 5"\ndamage = 1\n')
    problem = page.locator("#rules-problem")
    expect(problem).to_contain_text("line 3")
    expect(problem).to_contain_text("`damage`")
    excerpt, mark = problem.locator("code").text_content().split("\n")
    assert mark.index("^") == excerpt.index("damge")
