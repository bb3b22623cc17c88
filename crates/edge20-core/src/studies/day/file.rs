//! A day as a file gives it, and its fights looked up.

use std::path::Path;

use schemars::JsonSchema;
use serde::Deserialize;

use super::Day;
use crate::bestiary::{Bestiary, Party};
use crate::input::{Beside, FILE_LIMIT, Named, Node, Placed, Value, fold, schema_of, unknown};
use crate::scenario::{CreatureKeys, ScenarioKeys};
use crate::studies::steps::scenario_source;
use crate::{BuiltIn, Error, Files, Result, Rules, Scenario, Source};

/// A party, and the fights that it meets without a night's rest.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct DayKeys {
    /// What results call it; the file's name if not given.
    name: Option<String>,
    /// The rule set to play, such as "edge+house+my.toml". Paths start from this file.
    rules: Option<Named>,
    /// A standard party such as "level-5", or a scenario whose party it is.
    party: Option<Named>,
    /// A file of stat blocks for the fights to draw on, instead of the starter bestiary.
    bestiary: Option<Named>,
    /// In order: creatures, as in "Ogre + 2 Gnoll", or a scenario whose foes and terms are used.
    #[serde(default)]
    #[schemars(length(max = 50))]
    fights: Vec<Named>,
    /// Whether the fights start over after the last.
    #[serde(default)]
    repeat: bool,
    /// A repeating day ends after this many fights; 30 if not given.
    #[schemars(range(min = 1, max = 200))]
    max_fights: Option<i16>,
    /// Between fights, whoever is under this percentage of their hit points is healed; 75 if not given.
    #[schemars(range(min = 0, max = 100))]
    heal_below: Option<i16>,
    /// A caster re-studies once fewer than this percentage of its slots are left; 25 if not given.
    #[schemars(range(min = 1, max = 100))]
    restudy_below: Option<i16>,
    /// Casters re-study after this many fights, whatever they have left.
    #[schemars(range(min = 1, max = 200))]
    restudy_after: Option<i16>,
}

/// When a caster re-studies.
#[derive(Clone, Copy, Debug)]
pub(super) enum Policy {
    Below { percent: i16 },
    After { fights: usize },
}

/// What a command line may lay over a day file, or give instead of one.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct DayOptions {
    pub party: Option<String>,
    pub bestiary: Option<String>,
    pub fights: Vec<String>,
    pub repeat: bool,
    pub max_fights: Option<i16>,
    pub heal_below: Option<i16>,
    pub restudy_below: Option<i16>,
    pub restudy_after: Option<i16>,
}

impl DayOptions {
    /// Lays the numbers over the file's, so that both are held to the same limits.
    fn lay_over(&self, root: &mut Node) {
        if self.restudy_below.or(self.restudy_after).is_some() {
            root.remove("restudy_below");
            root.remove("restudy_after");
        }
        for (key, number) in [
            ("max_fights", self.max_fights),
            ("heal_below", self.heal_below),
            ("restudy_below", self.restudy_below),
            ("restudy_after", self.restudy_after),
        ] {
            if let Some(number) = number {
                let flag = format!("--{}", key.replace('_', "-"));
                root.merge(Node::typed(&flag, &number.to_string()).under(&[key]));
            }
        }
        if !self.fights.is_empty() {
            let flag = Node::typed("--fight", "");
            let fights = self.fights.iter().map(|it| flag.holding(Value::Text(it.clone())));
            root.merge(flag.holding(Value::List(fights.collect())).under(&["fights"]));
        }
    }
}

impl Day {
    /// The example days, which need no file.
    pub const BUILT_IN: &[BuiltIn] = &[BuiltIn {
        name: "caves",
        in_report: false,
        text: include_str!("../../../days/caves.toml"),
    }];

    /// A built-in day, a file, or with no name the options alone.
    pub fn load(name: Option<&str>, options: &DayOptions, files: &dyn Files) -> Result<Self> {
        let built_in = Self::BUILT_IN.iter().find(|it| Some(fold(it.name)) == name.map(fold));
        let source = match (name, built_in) {
            (Some(name), _) if name.contains(['.', '/', '\\']) => files.read(name, FILE_LIMIT)?,
            (_, Some(built_in)) => Source::new(built_in.name, built_in.text),
            (Some(name), None) => files
                .read(name, FILE_LIMIT)
                .map_err(|_| unknown("day", name, Self::BUILT_IN.iter().map(|it| it.name)))?,
            (None, None) => Source::new("day", "name = \"An adventuring day\""),
        };
        let mut root = Node::parse(&source, FILE_LIMIT)?;
        options.lay_over(&mut root);
        let keys: DayKeys = root.read(&schema_of::<DayKeys>())?;
        let refuse =
            |cause: &str, fix: &str| Err(Error::new(cause).with_fix(fix).at(&source.place()));
        if keys.fights.is_empty() {
            let fix = "list them, as in fights = [\"2 Ogre\", \"Troll\"] or --fight \"2 Ogre\"";
            return refuse("this day has no fights", fix);
        }
        let policy = match (keys.restudy_below, keys.restudy_after) {
            (below, None) => Policy::Below { percent: below.unwrap_or(25) },
            (None, Some(fights)) => Policy::After { fights: fights as usize },
            _ => {
                return refuse(
                    "a day has one re-study policy",
                    "keep `restudy_below` or `restudy_after`",
                );
            }
        };

        let beside = Beside { origin: source.name(), files };
        let party = match (&options.party, &keys.party) {
            (Some(name), _) => Party::load(name, files)?,
            (None, Some(it)) => party_beside(&it.name, &beside).map_err(|e| e.at(&it.place))?,
            (None, None) => {
                return refuse(
                    "this day has no party",
                    "name one: party = \"level-5\" or --party level-5",
                );
            }
        };
        let bestiary = match (&options.bestiary, &keys.bestiary) {
            (Some(name), _) => Bestiary::open(name, files)?,
            (None, Some(it)) => Bestiary::open(&it.name, &beside).map_err(|e| e.at(&it.place))?,
            (None, None) => Bestiary::starter().clone(),
        };
        let seen_from = if options.fights.is_empty() { source.name() } else { "" };
        let beside = Beside { origin: seen_from, files };
        let fights = keys.fights.iter().map(|Named { name, place }| {
            let foes = foes(name, &bestiary, &beside);
            foes.and_then(|foes| meet(&party, foes, name)).map_err(|error| error.at(place))
        });
        let (fights, listed) = (fights.collect::<Result<_>>()?, keys.fights.len());
        let repeats = keys.repeat || options.repeat;
        let stem = Path::new(source.name()).file_stem().unwrap_or_default().to_string_lossy();
        Ok(Self {
            name: keys.name.filter(|name| !name.trim().is_empty()).unwrap_or_else(|| stem.into()),
            rules: keys.rules,
            party: party.name().into(),
            fights,
            length: match keys.max_fights.map(|most| most as usize) {
                most if repeats => most.unwrap_or(listed.max(30)),
                most => most.unwrap_or(listed).min(listed),
            },
            repeats,
            heal_below: keys.heal_below.unwrap_or(75),
            policy,
        })
    }

    /// The rules that the day asks for, or else [`Rules::DEFAULT`].
    pub fn rules(&self, sets: &[String], files: &dyn Files) -> Result<Rules> {
        let mut asking = self.fights[0].clone();
        asking.rules.clone_from(&self.rules);
        Rules::for_scenario(&asking, sets, files)
    }
}

fn party_beside(name: &str, beside: &Beside) -> Result<Party> {
    if !name.contains(['.', '/', '\\']) {
        return Party::load(name, beside.files);
    }
    Party::load(beside.read(name, FILE_LIMIT)?.name(), beside.files)
}

/// Creatures of the bestiary; failing that, a scenario without its party.
fn foes(text: &str, bestiary: &Bestiary, beside: &Beside) -> Result<ScenarioKeys> {
    let mut keys = ScenarioKeys::default();
    let whole = group(text, bestiary).map(|only| vec![only]);
    match whole.or_else(|_| text.split('+').map(|part| group(part, bestiary)).collect()) {
        Ok(members) => keys.foes.value.members = members,
        Err(_) if text.to_lowercase().ends_with(".toml") || BuiltIn::named(text).is_ok() => {
            let source = scenario_source(text, beside)?;
            keys = ScenarioKeys::read(&source, FILE_LIMIT)?;
            keys.party = Placed::default();
            keys.look_up(source.name(), beside.files)?;
        }
        Err(error) => return Err(error),
    }
    Ok(keys)
}

/// `Ogre`, `2 Ogre`, `2 ogres` or `2x Ogre`.
fn group(text: &str, bestiary: &Bestiary) -> Result<Placed<CreatureKeys>> {
    let text = text.trim();
    let counted = text.split_once(' ').and_then(|(count, name)| {
        let name = name.trim_start().trim_start_matches("x ").trim_start_matches("× ");
        Some((count.trim_end_matches(['x', '×']).parse::<u64>().ok()?, name))
    });
    let (count, name) = counted.unwrap_or((1, text));
    if !(1..64).contains(&count) {
        return Err(Error::new(format!("a fight takes 1 to 63 foes, not {count}")));
    }
    let singular = |&(plural, one): &(&str, &str)| {
        bestiary.find(&format!("{}{one}", name.strip_suffix(plural)?)).ok()
    };
    let plurals = [("s", ""), ("es", ""), ("ves", "f"), ("ies", "y")];
    let monster = bestiary.find(name).or_else(|e| plurals.iter().find_map(singular).ok_or(e))?;
    let from = Some(Named { name: monster.name().into(), ..Named::default() });
    let keys = CreatureKeys { from, count: Some(count as i16), ..CreatureKeys::default() };
    Ok(keys.completed(Some(bestiary), "Foe")?.into())
}

fn meet(party: &Party, mut keys: ScenarioKeys, name: &str) -> Result<Scenario> {
    keys.name = Some(name.trim().into());
    keys.party.value.members.clone_from(&party.members);
    let mut scenario = keys.assemble(None)?;
    // A scenario drops the actions that its fight gives no occasion for. Their uses must still be
    // carried through it, so every fight keeps the whole list.
    let mut creatures = scenario.creatures.iter_mut();
    for Placed { value: keys, place } in &party.members {
        let actions = keys.build(place)?.actions;
        for creature in creatures.by_ref().take(keys.count.unwrap_or(1) as usize) {
            creature.actions.clone_from(&actions);
        }
    }
    Ok(scenario)
}
