use edge20_bestiary::Scenario;
use edge20_model::Rules;
use edge20_model::input::{MemoryFiles, Source};
use edge20_model::testing::HORDE;

use super::{Measure, Pool};
use crate::lanes::{Int, Isa, Mask, One, Rows};
use crate::machine::hashed::Hashed;
use crate::machine::{Fight, State};
use crate::plan::Plan;
use crate::plan::layout::creature;

fn horde() -> Scenario {
    Scenario::parse(&Source::new("horde.toml", HORDE), &MemoryFiles::default()).unwrap()
}

#[test]
fn every_instruction_set_ends_each_trial_the_same_way() {
    let built_in = Scenario::BUILT_IN.iter().map(|known| Scenario::built_in(known.name).unwrap());
    let specs = ["edge+house", "srd", "flat+house"];
    for (scenario, spec) in built_in.chain([horde()]).zip(specs.iter().cycle()) {
        let plan = Plan::new(&scenario, &Rules::built_in(spec).unwrap()).unwrap();
        let outcomes = Isa::available().into_iter().map(|isa| {
            let mut pool = Pool::new(&plan, isa, Pool::capacity_for(&plan));
            pool.play(7, 1003..1302);
            let measures = Measure::all(&[&plan]);
            measures.iter().map(|measure| measure.read_wide(&pool)).collect::<Vec<_>>()
        });
        let outcomes: Vec<_> = outcomes.collect();
        assert!(outcomes.iter().all(|other| *other == outcomes[0]), "{}", scenario.name());
    }
}

#[test]
fn a_write_to_any_creature_is_stored() {
    let plan = Plan::new(&horde(), &Rules::built_in("srd").unwrap()).unwrap();
    for who in 0..plan.fighters.len() {
        let mut rows = Rows::new(1, plan.layout.lines() + 1);
        let mut fight = Fight::<One, _>::new(&plan, Hashed::dice());
        rows.choose(Int::<One>::all(0));
        fight.load(&mut rows);
        fight.creature_mut(who).set_hp(Mask::all(true), 5);
        fight.store(&mut rows);
        assert_eq!(rows.line_mut(0, who)[creature::HP], 5);
    }
}
