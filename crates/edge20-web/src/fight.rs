//! A scenario under two rule sets.

use edge20_core::ask::{Answer, Request, ask};
use edge20_core::fights::{Comparison, CreatureFigures, Log, Variant};
use edge20_core::unstable::figures::{chance, mean, points};
use edge20_core::unstable::{SharedRun, share};
use edge20_core::{Error, MemoryFiles, Result};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::rules::Layers;
use crate::scenario::FILE;
use crate::table::Table;

#[derive(Deserialize, JsonSchema)]
#[schemars(rename = "FightRequest")]
pub struct Fight {
    /// The text of a scenario file.
    scenario: String,
    base: Layers,
    variant: Layers,
    /// As typed: JavaScript's numbers cannot hold every seed.
    seed: String,
}

/// A comparison over the trials played so far.
#[derive(Serialize, JsonSchema)]
pub struct Standing {
    comparison: Comparison,
    /// The same as `--json` prints it, since JavaScript's numbers would round a 64-bit seed.
    json: String,
    /// What the figures leave out or assume.
    caveats: Vec<String>,
    /// A figure's name, then the base's, the variant's and their difference. Wins come first.
    side_by_side: Table,
    creatures: Table,
}

impl Fight {
    fn request(&self, question: Request) -> Result<Request> {
        let seed = self.seed.trim().parse().map_err(|_| {
            Error::new(format!("`{}` is not a seed", self.seed))
                .with_fix(format!("give a whole number from 0 to {}", u64::MAX))
        })?;
        Ok(question.rules(&self.variant.spec).against(&self.base.spec).seed(seed))
    }

    /// The page has one rules file, which either set may name.
    fn files(&self) -> MemoryFiles {
        let own = if self.base.toml.is_empty() { &self.variant } else { &self.base };
        own.files().with(FILE, &self.scenario)
    }

    pub fn open(&self) -> Result<SharedRun> {
        share(&self.request(Request::compare(FILE))?, &self.files())
    }

    /// The `wanted` one of the first `trials` trials, told under each rule set.
    pub fn logs(&self, wanted: &str, trials: u64) -> Result<Vec<Log>> {
        let request = self.request(Request::log(FILE, wanted))?.trials(trials);
        let Answer::Log { logs, .. } = ask(&request, &self.files())? else { unreachable!() };
        Ok(logs)
    }
}

impl Standing {
    pub fn of(comparison: Comparison) -> Self {
        let answer = Answer::Compare(comparison.clone());
        let outline = answer.outline();
        Self {
            json: format!("{:#}", serde_json::json!(answer)),
            caveats: outline.notes().into_iter().map(String::from).collect(),
            side_by_side: Table::of(&outline),
            creatures: creatures(&comparison.variants[0]),
            comparison,
        }
    }
}

/// The variant's figures beside their changes, in few enough columns for a phone.
fn creatures(Variant { result, difference, .. }: &Variant) -> Table {
    let row = |(it, change): (&CreatureFigures, &CreatureFigures)| {
        let (dropped, dead) = (points(change.dropped), points(change.dead));
        let dealt = mean(it.damage_dealt);
        vec![it.name.clone(), chance(it.dropped), dropped, chance(it.dead), dead, dealt]
    };
    let header = ["Creature", "Dropped", "Change", "Dead", "Change", "Damage dealt"];
    let rows = result.figures.creatures.iter().zip(&difference.creatures).map(row);
    Table { header: header.map(String::from).into(), rows: rows.collect() }
}
