use super::*;
use crate::bestiary::{Bestiary, Party};
use crate::input::MemoryFiles;

fn parse(text: &str) -> Result<Scenario> {
    Scenario::parse(&Source::new("fight.toml", text), &MemoryFiles::default())
}

#[test]
fn every_built_in_loads_and_prints_back() {
    for built_in in Scenario::BUILT_IN {
        let scenario = Scenario::built_in(built_in.name).unwrap();
        assert_eq!(parse(&scenario.to_toml()).unwrap(), scenario, "{}", built_in.name);
    }
}

#[test]
fn every_standard_party_meets_every_starter_creature() {
    for name in Party::STANDARD {
        let party = Party::standard(name).unwrap();
        for monster in Bestiary::starter().monsters() {
            let scenario = party.against(monster).unwrap();
            assert_eq!(parse(&scenario.to_toml()).unwrap().creatures, scenario.creatures);
        }
    }
}
