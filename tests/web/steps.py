"""What a visitor does, for the tests to share."""

from pathlib import Path

from playwright.sync_api import Page, expect

STAT_BLOCK = """Marsh Hulk
Hit Dice: 6d8+30 (57 hp)
Armor Class: 16 (–1 size, –1 Dex, +8 natural), touch 8, flat-footed 15
Full Attack: 2 claws +8 melee (1d6+5)
Saves: Fort +10, Ref +1, Will –2
"""


def press(page: Page, name: str, within: str = "body") -> None:
    page.locator(within).get_by_role("button", name=name, exact=True).click()


def finish(page: Page) -> None:
    expect(page.locator("#run-status")).to_contain_text("Done")


def download(page: Page, name: str, folder: Path, within: str = "body") -> Path:
    with page.expect_download() as started:
        press(page, name, within)
    path = folder / started.value.suggested_filename
    started.value.save_as(path)
    return path


def copied(page: Page, name: str, within: str = "body") -> str:
    page.locator("#toast").evaluate("toast => toast.replaceChildren()")
    press(page, name, within)
    expect(page.locator("#toast")).to_contain_text("copied")
    return str(page.evaluate("navigator.clipboard.readText()"))


def fight(**settings: object) -> dict[str, object]:
    """The state of a short run."""
    return {"view": "fight", "fight": {"trials": 10_000, **settings}}
