//! Monsters from stat blocks, and parties to set against them.

mod monster;
mod party;

use std::sync::LazyLock;

pub use monster::Monster;
pub use party::Party;

use crate::input::{Error, Files, MemoryFiles, Result, Source, fold, unknown};
use crate::scenario::{CreatureKeys, ScenarioKeys};

/// The most bytes in a bestiary.
const LIMIT: u64 = 64 << 20;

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
        Self::parse(&files.read(path, LIMIT)?)
    }

    /// Reads stat blocks in any supported form. It fails only if no creature can be read.
    pub fn parse(source: &Source) -> Result<Self> {
        let mut keys = ScenarioKeys::read(source, LIMIT)?;
        keys.look_up(source.name(), &MemoryFiles::default())?;
        let all = keys.party.value.members.into_iter().chain(keys.foes.value.members);
        let monsters = all.map(Monster::new).collect::<Result<_>>()?;
        Ok(Self { name: source.name().into(), monsters, failures: Vec::new() })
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

    fn names(&self) -> impl Iterator<Item = &str> {
        self.monsters.iter().map(Monster::name)
    }

    fn search(&self, name: &str) -> Option<Result<&Monster>> {
        fn sorted(name: &str) -> String {
            let mut words: Vec<_> = name.split([' ', ',']).map(fold).collect();
            words.sort();
            words.concat()
        }
        [fold, sorted].into_iter().find_map(|key| {
            let wanted = key(name);
            let read = self.monsters.iter().find(|monster| key(monster.name()) == wanted).map(Ok);
            let failed = || self.failures.iter().find(|(name, _)| key(name) == wanted);
            read.or_else(|| failed().map(|(_, error)| Err(error.clone())))
        })
    }

    /// What `from` names: a creature of the scenario's own bestiary, of the starter bestiary, or
    /// of a standard party (`level-5 fighter`).
    pub(crate) fn look_up(own: Option<&Self>, name: &str) -> Result<CreatureKeys> {
        if let Some(found) = own.and_then(|own| own.search(name)) {
            return found.map(|monster| monster.keys.clone());
        }
        let member = name.trim().rsplit_once(' ').and_then(|(party, member)| {
            let mut members = Party::standard(party).ok()?.members.into_iter().map(|m| m.value);
            members.find(|keys| keys.name.as_deref().map(fold) == Some(fold(member)))
        });
        let starter = || Self::starter().search(name)?.ok().map(|monster| monster.keys.clone());
        member.or_else(starter).ok_or_else(|| {
            unknown(
                "creature",
                name,
                own.into_iter().chain([Self::starter()]).flat_map(Self::names),
            )
        })
    }
}
