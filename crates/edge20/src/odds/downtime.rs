//! `edge20 downtime`.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use edge20_core::downtime::{
    self, CraftRequest, IdentifyRequest, ItemKind, RechargeRequest, Spread,
};
use edge20_core::{Result, Rules};

use super::show;
use crate::flags::Flags;
use crate::terminal::table;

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
    pub fn run(self, flags: &Flags) -> Result<()> {
        let rules = &flags.rules(Rules::DEFAULT)?;
        match self {
            Self::Identify(args) => {
                let answer = downtime::identify(rules, &args.request())?;
                show(flags, &answer, |it| text(rules, &it.verdict, &[]))
            }
            Self::Recharge(args) => {
                let spent = if args.spell_like { "Uses" } else { "Spells" };
                show(flags, &downtime::recharge(rules, &args.request())?, |it| {
                    let rows = [
                        (spent, it.spells),
                        ("Minutes", it.minutes),
                        ("Gold", it.gold),
                        ("XP", it.xp),
                    ];
                    text(rules, &it.verdict, &rows)
                })
            }
            Self::Craft(args) => {
                let answer = downtime::craft(rules, &args.request())?;
                show(flags, &answer, |it| text(rules, &it.verdict, &[("Weeks", it.weeks)]))
            }
            Self::Levels { level } => show(flags, &downtime::levels(rules, level)?, |it| {
                let rows =
                    it.levels.iter().map(|at| [at.level, at.feats, at.human_feats, at.fate_points]);
                let table = table(["Level", "Feats", "A human's feats", "Fate points"], rows);
                format!("Under {}, leaving out feats that a class gives:\n{table}", it.rules)
            }),
        }
    }
}

impl Identify {
    fn request(self) -> IdentifyRequest {
        let mut request = IdentifyRequest::default();
        request.spellcraft = self.check.spellcraft;
        request.caster_level = self.check.caster_level;
        request.with = self.check.with;
        request.artifact = self.check.artifact;
        request.no_feat = self.no_feat;
        request.prohibited_school = self.prohibited_school;
        request.shadow_weave = self.shadow_weave;
        request.shadow_weave_feat = self.shadow_weave_feat;
        request
    }
}

impl Recharge {
    fn request(self) -> RechargeRequest {
        let mut request = RechargeRequest::default();
        request.spellcraft = self.check.spellcraft;
        request.caster_level = self.check.caster_level;
        request.with = self.check.with;
        request.artifact = self.check.artifact;
        request.spell_level = self.spell_level;
        request.charges = self.charges;
        request.holds = self.holds;
        request.item = self.item;
        request.specialist = self.specialist;
        request.spell_like = self.spell_like;
        request.component_gold = self.component_gold;
        request.xp = self.xp;
        request.other_spell = self.other_spell;
        request.lesser_spell = self.lesser_spell;
        request.from_item = self.from_item;
        request
    }
}

impl Craft {
    fn request(self) -> CraftRequest {
        let mut request = CraftRequest::default();
        request.item = self.item;
        request.craft = self.craft;
        request.with = self.with;
        request.no_ingredient = self.no_ingredient;
        request
    }
}

/// The verdict, over a table of whatever is spent.
fn text(rules: &Rules, verdict: &str, spent: &[(&str, Option<Spread>)]) -> String {
    let spent =
        spent.iter().filter_map(|&(name, spread)| Some((name, spread.filter(|it| it.mean > 0.0)?)));
    let row = |(name, it): (&str, Spread)| {
        let figures = [it.mean, it.least, it.median, it.ninetieth, it.ninety_ninth];
        let figures = figures.map(|figure| ((figure * 100.0).round() / 100.0).to_string());
        [name.to_owned()].into_iter().chain(figures)
    };
    let rows: Vec<_> = spent.map(row).collect();
    let header = ["", "Mean", "Least", "Median", "90% within", "99% within"];
    let table = if rows.is_empty() { String::new() } else { table(header, rows) };
    format!("Rules: {}\n{verdict}\n{table}", rules.name())
}
