//! `edge20 downtime`.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use edge20_core::ask::Request;
use edge20_core::downtime::{CraftRequest, IdentifyRequest, ItemKind, RechargeRequest};

pub const EXAMPLES: &str = "Example:\n  edge20 downtime identify +8 --caster-level 9";

#[derive(clap::Subcommand)]
pub enum Command {
    /// The chance that Spellcraft identifies an item, or the rule that bars it
    #[command(allow_negative_numbers = true, after_help = EXAMPLES)]
    Identify(Identify),
    /// The spells, time and gold to recharge a wand or staff, beside hiring it done
    #[command(
        allow_negative_numbers = true,
        after_help = "Example:\n  edge20 downtime recharge +8 --caster-level 9 --spell-level 3 --charges 10"
    )]
    Recharge(Recharge),
    /// The weeks and gold to craft an item
    #[command(
        allow_negative_numbers = true,
        after_help = "Example:\n  edge20 downtime craft darkflame +10"
    )]
    Craft(Craft),
    /// Feats and fate points by level
    #[command(after_help = "Example:\n  edge20 downtime levels 18")]
    Levels {
        /// One level [default: 1 to 20]
        level: Option<i32>,
    },
}

#[derive(clap::Args)]
pub struct Spellcraft {
    /// The Spellcraft bonus, such as +8
    #[arg(value_parser = super::bonus)]
    spellcraft: i32,
    /// The item's caster level, before any gem
    #[arg(long, value_name = "N")]
    caster_level: i32,
    /// The character's conditions
    #[arg(long, value_name = "C,C", value_delimiter = ',')]
    with: Vec<String>,
    /// The item is an artifact
    #[arg(long)]
    artifact: bool,
}

#[derive(clap::Args)]
pub struct Identify {
    #[command(flatten)]
    check: Spellcraft,
    /// The character lacks the feat that makes this kind of item
    #[arg(long)]
    no_feat: bool,
    /// The item is of a school prohibited to the character
    #[arg(long)]
    prohibited_school: bool,
    /// The item is of the Shadow Weave
    #[arg(long)]
    shadow_weave: bool,
    /// The character has Shadow Weave Magic
    #[arg(long)]
    shadow_weave_feat: bool,
}

#[derive(clap::Args)]
pub struct Recharge {
    #[command(flatten)]
    check: Spellcraft,
    /// The spell's level, which sets the price of hiring
    #[arg(long, value_name = "N")]
    spell_level: i32,
    /// How many charges to add
    #[arg(long, value_name = "N", default_value_t = 1)]
    charges: i32,
    /// How many the item holds now
    #[arg(long, value_name = "N", default_value_t = 0)]
    holds: i32,
    /// What the item is
    #[arg(long, default_value = "wand", value_parser = item_kind())]
    item: ItemKind,
    /// The spell is of a specialist's own school
    #[arg(long)]
    specialist: bool,
    /// The charges come from a spell-like ability
    #[arg(long, conflicts_with_all = ["component_gold", "xp"])]
    spell_like: bool,
    /// Gold for one casting's components
    #[arg(long, value_name = "GP", default_value_t = 0.0)]
    component_gold: f64,
    /// XP for one casting
    #[arg(long, value_name = "N", default_value_t = 0.0)]
    xp: f64,
    /// The spell is not one that the item casts
    #[arg(long)]
    other_spell: bool,
    /// The staff's spells cost different charges, and this is not its highest
    #[arg(long)]
    lesser_spell: bool,
    /// The spell comes from a scroll or another item
    #[arg(long)]
    from_item: bool,
}

#[derive(clap::Args)]
pub struct Craft {
    /// pauldron, darkflame, fleshreave, or an item of your own rules
    item: String,
    /// The Craft bonus, such as +10
    #[arg(value_parser = super::bonus)]
    craft: i32,
    /// The crafter's conditions
    #[arg(long, value_name = "C,C", value_delimiter = ',')]
    with: Vec<String>,
    /// The crafter lacks the item's special ingredient
    #[arg(long)]
    no_ingredient: bool,
}

fn item_kind() -> impl TypedValueParser<Value = ItemKind> {
    PossibleValuesParser::new(["wand", "staff", "rod", "other"]).map(|kind| match kind.as_str() {
        "wand" => ItemKind::Wand,
        "staff" => ItemKind::Staff,
        _ => ItemKind::Other,
    })
}

impl Command {
    pub fn question(self) -> Request {
        match self {
            Self::Identify(it) => Request::identify(
                IdentifyRequest::new(it.check.spellcraft, it.check.caster_level)
                    .with(it.check.with)
                    .artifact(it.check.artifact)
                    .no_feat(it.no_feat)
                    .prohibited_school(it.prohibited_school)
                    .shadow_weave(it.shadow_weave)
                    .shadow_weave_feat(it.shadow_weave_feat),
            ),
            Self::Recharge(it) => Request::recharge(
                RechargeRequest::new(it.check.spellcraft, it.check.caster_level, it.spell_level)
                    .with(it.check.with)
                    .artifact(it.check.artifact)
                    .charges(it.charges)
                    .holds(it.holds)
                    .item(it.item)
                    .specialist(it.specialist)
                    .spell_like(it.spell_like)
                    .component_gold(it.component_gold)
                    .xp(it.xp)
                    .other_spell(it.other_spell)
                    .lesser_spell(it.lesser_spell)
                    .from_item(it.from_item),
            ),
            Self::Craft(it) => Request::craft(
                CraftRequest::new(it.item, it.craft).with(it.with).no_ingredient(it.no_ingredient),
            ),
            Self::Levels { level } => Request::levels(level),
        }
    }
}
