//! Bestiaries: the creatures of one file, and finding one by name.

mod entries;
mod limits;

use std::sync::LazyLock;

use edge20_model::creature::CreatureKeys;
use edge20_model::input::{Error, Files, Result, Source, fold, unknown};

use crate::{Monster, standard};
use limits::{Load, MOST_BYTES};

static STARTER: LazyLock<Bestiary> = LazyLock::new(|| {
    let source = Source::new("starter", include_str!("../../bestiaries/starter.toml"));
    Bestiary::parse(&source).expect("the starter bestiary is tested")
});

/// The creatures of one file, and a message for each that could not be read.
#[derive(Clone, Debug)]
pub struct Bestiary {
    name: String,
    monsters: Vec<Monster>,
    /// Each with the creature's name.
    failures: Vec<(String, Error)>,
}

impl Bestiary {
    /// The classic creatures that ship inside the crate.
    pub fn starter() -> &'static Self {
        &STARTER
    }

    /// The file at this path; `starter` is [`Bestiary::starter`].
    pub fn open(path: &str, files: &dyn Files) -> Result<Self> {
        if path.eq_ignore_ascii_case("starter") {
            return Ok(Self::starter().clone());
        }
        Self::parse(&files.read(path, MOST_BYTES)?)
    }

    /// Reads stat blocks in any supported form. It fails only if no creature can be read, or
    /// the file is past a limit.
    pub fn parse(source: &Source) -> Result<Self> {
        source.check(MOST_BYTES)?;
        let mut bestiary =
            Self { name: source.name().into(), monsters: Vec::new(), failures: Vec::new() };
        let mut load = Load::default();
        entries::each(source, |(name, keys)| {
            let monster = keys.and_then(Monster::new);
            load.add(monster.as_ref().ok()).map_err(|error| error.at(&source.place()))?;
            match monster {
                Ok(monster) => bestiary.monsters.push(monster),
                Err(error) => bestiary.failures.push((name, error)),
            }
            Ok(())
        })?;
        match (bestiary.monsters.len(), bestiary.failures.first()) {
            (0, Some((_, error))) => Err(error.clone()),
            (0, None) => Err(Error::new("there is no stat block in this file")
                .with_fix(
                    "use labels such as `Hit Dice:`, or a header such as Name,HP,AC,Full Attack",
                )
                .at(&source.place())),
            _ => Ok(bestiary),
        }
    }

    /// Its file's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The creatures that were read, in file order.
    pub fn monsters(&self) -> &[Monster] {
        &self.monsters
    }

    /// Why each of the others was not.
    pub fn failures(&self) -> impl ExactSizeIterator<Item = &Error> {
        self.failures.iter().map(|(_, error)| error)
    }

    /// The creature of this name, in any letter case or word order: `brown bear` finds
    /// `Bear, Brown`.
    pub fn find(&self, name: &str) -> Result<&Monster> {
        self.search(name).unwrap_or_else(|| Err(unknown("creature", name, self.names())))
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.monsters.iter().map(Monster::name)
    }

    fn search(&self, name: &str) -> Option<Result<&Monster>> {
        fn sorted(name: &str) -> String {
            let mut words: Vec<_> = name.split([' ', ',']).map(fold).collect();
            words.sort();
            words.concat()
        }
        let matching = |key: fn(&str) -> String| {
            let wanted = key(name);
            let read = self.monsters.iter().find(|monster| key(monster.name()) == wanted).map(Ok);
            let failed = || self.failures.iter().find(|(name, _)| key(name) == wanted);
            read.or_else(|| failed().map(|(_, error)| Err(error.clone())))
        };
        // `Orc` finds `Orc, 1st-Level Warrior`, but `Bear` is none of several bears.
        let sole = || {
            let stem = |monster: &Monster| monster.name().split([',', '(']).next().map(fold);
            let mut found =
                self.monsters.iter().filter(|monster| stem(monster) == Some(fold(name)));
            found.next().filter(|_| found.next().is_none()).map(Ok)
        };
        matching(fold).or_else(|| matching(sorted)).or_else(sole)
    }
}

/// A creature with what its `from` stands for written out, and with a name.
pub(crate) fn written_out(
    mut keys: CreatureKeys,
    own: Option<&Bestiary>,
    unnamed: &str,
) -> Result<CreatureKeys> {
    if let Some(from) = keys.from.take() {
        keys = keys.over(&borrowed(own, &from.name).map_err(|e| e.at(&from.place))?);
    }
    keys.named(unnamed)
}

/// What `from` names: a member of a standard party (`level-5 fighter`), or a creature of the
/// scenario's own bestiary, or without one, of the starter bestiary.
fn borrowed(own: Option<&Bestiary>, name: &str) -> Result<CreatureKeys> {
    let member = name.trim().rsplit_once(' ').and_then(|(party, member)| {
        let mut members = standard::members(party).ok()?.into_iter().map(|m| m.value);
        members.find(|keys| keys.name.as_deref().map(fold) == Some(fold(member)))
    });
    match member {
        Some(member) => Ok(member),
        None => Ok(own.unwrap_or_else(|| Bestiary::starter()).find(name)?.keys.clone()),
    }
}
