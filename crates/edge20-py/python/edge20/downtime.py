"""Identifying, recharging and crafting, and feats and fate points by level.

Each answer is exact. `barred` names the rule that forbids the task, if one does.
"""

from collections.abc import Iterable

import polars as pl

from ._arguments import bounded, names, number, text, word
from ._engine import Request
from ._inputs import Keys, Rules

__all__ = ["craft", "identify", "levels", "recharge"]


def identify(
    spellcraft: int,
    caster_level: int,
    *,
    conditions: str | Iterable[str] = (),
    no_feat: bool = False,
    prohibited_school: bool = False,
    artifact: bool = False,
    shadow_weave: bool = False,
    shadow_weave_feat: bool = False,
    rules: Rules = "edge+house",
    overrides: Keys | None = None,
) -> pl.DataFrame:
    """Work out the `chance` that this Spellcraft bonus identifies an item: one row.

    With `no_feat`, the character lacks the feat that makes such items. `shadow_weave` is the
    item's, and `shadow_weave_feat` the character's.
    """
    details = {
        "spellcraft": bounded("spellcraft", spellcraft),
        "caster_level": bounded("caster_level", caster_level),
        "with": names("conditions", conditions),
        "no_feat": bool(no_feat),
        "prohibited_school": bool(prohibited_school),
        "artifact": bool(artifact),
        "shadow_weave": bool(shadow_weave),
        "shadow_weave_feat": bool(shadow_weave_feat),
    }
    return Request([rules], overrides).ask("identify", details).table()


def recharge(
    spellcraft: int,
    caster_level: int,
    spell_level: int,
    *,
    charges: int = 1,
    holds: int = 0,
    item: str = "wand",
    conditions: str | Iterable[str] = (),
    specialist: bool = False,
    spell_like: bool = False,
    component_gold: float = 0,
    xp: float = 0,
    artifact: bool = False,
    other_spell: bool = False,
    lesser_spell: bool = False,
    from_item: bool = False,
    rules: Rules = "edge+house",
    overrides: Keys | None = None,
) -> pl.DataFrame:
    """Work out the `spells`, `minutes`, `gold` and `xp` that add `charges` to an item: one row.

    Each is a mean, beside columns such as `spells_median` and `spells_ninetieth`. `item` is "wand",
    "staff", "rod" or "other". `component_gold` and `xp` are for one casting.
    """
    details = {
        "spellcraft": bounded("spellcraft", spellcraft),
        "caster_level": bounded("caster_level", caster_level),
        "spell_level": bounded("spell_level", spell_level),
        "charges": bounded("charges", charges),
        "holds": bounded("holds", holds),
        "item": word("item", item),
        "with": names("conditions", conditions),
        "specialist": bool(specialist),
        "spell_like": bool(spell_like),
        "component_gold": number("component_gold", component_gold),
        "xp": number("xp", xp),
        "artifact": bool(artifact),
        "other_spell": bool(other_spell),
        "lesser_spell": bool(lesser_spell),
        "from_item": bool(from_item),
    }
    return Request([rules], overrides).ask("recharge", details).table()


def craft(
    item: str,
    craft: int,
    *,
    conditions: str | Iterable[str] = (),
    no_ingredient: bool = False,
    rules: Rules = "edge+house",
    overrides: Keys | None = None,
) -> pl.DataFrame:
    """Work out the `weeks` and `gold` that this Craft bonus takes to make an item: one row."""
    details = {
        "item": text("item", item),
        "craft": bounded("craft", craft),
        "with": names("conditions", conditions),
        "no_ingredient": bool(no_ingredient),
    }
    return Request([rules], overrides).ask("craft", details).table()


def levels(
    level: int | None = None, *, rules: Rules = "edge+house", overrides: Keys | None = None
) -> pl.DataFrame:
    """Count `feats`, `human_feats` and `fate_points`: a row for `level`, or for each up to 20."""
    details = {"level": None if level is None else bounded("level", level)}
    return Request([rules], overrides).ask("levels", details).table()
