use super::*;
use crate::studies::{Day, DayOptions, DayResult, day};

/// It never misses, and kills any imp.
const HERO: &str = "[[party]]\nname = \"Hero\"\nhp = 10\nac = 10\nattack = \"none\"\nimmune = [\"criticals\", \"stun\"]\n";
const BOLT: &str = "[[party.actions]]\ndo = \"spell\"\ndamage = 20\n";

/// Each goes first and hurts the hero once, before it is killed.
const IMPS: &str = r#"
[[foes]]
name = "Imp"
hp = 1
ac = 10
initiative = 100
attack = "none"
actions = [{ do = "spell", damage = "1d6" }]

[[foes]]
name = "Steady imp"
hp = 1
ac = 10
initiative = 100
attack = "none"
actions = [{ do = "spell", damage = 4 }]

[[foes]]
name = "Fiery imp"
hp = 1
ac = 10
initiative = 100
attack = "none"
actions = [{ do = "spell", damage = 4, energy = "fire" }]

[[foes]]
name = "Dread imp"
hp = 1
ac = 10
initiative = 100
attack = "none"
actions = [{ do = "spell", damage = 30 }]

[[foes]]
name = "Dummy"
hp = 1
ac = 10
attack = "none"

[[foes]]
name = "Leech"
hp = 1
ac = 10
initiative = 100
attack = "bite +100 melee (1/x1)"
riders = [{ con_damage = 4 }]
"#;

fn played(party: &str, keys: &str, spec: &str, run: &Run) -> DayResult {
    let text = format!("party = \"hero.toml\"\nbestiary = \"imps.toml\"\nrepeat = true\n{keys}");
    let files = MemoryFiles::default()
        .with("days/day.toml", &text)
        .with("days/hero.toml", party)
        .with("days/imps.toml", IMPS);
    let loaded = Day::load(Some("days/day.toml"), &DayOptions::default(), &files).unwrap();
    day(&loaded, &rules(spec), run).unwrap()
}

/// The fights won by the base and by each variant, on a day with no dice that matter.
fn won(party: &str, keys: &str, spec: &str) -> Vec<f64> {
    let result = played(party, keys, spec, &trials(100));
    let all = [&result.base].into_iter().chain(result.variants.iter().map(|it| &it.result));
    all.map(|figures| figures.fights_won.value).collect()
}

const DYING: &str = "srd+dying.enabled=true";

#[test]
fn wounds_add_up_over_fights_with_dice_of_their_own() {
    // The hero lasts while the d6s total 9 or less: C(9, n) ways, less those with a die over 6.
    let result = played(&format!("{HERO}{BOLT}"), "fights = [\"Imp\"]", DYING, &trials(40_000));
    let ways = [6.0, 30.0, 81.0, 126.0, 126.0, 84.0, 36.0, 9.0, 1.0];
    let lasts: Vec<f64> = (1..).zip(ways).map(|(n, ways)| ways / 6f64.powi(n)).collect();
    for (estimate, &truth) in result.base.lasts.iter().zip(&lasts) {
        assert_near(*estimate, truth);
    }
    assert_near(result.base.fights_won, lasts.iter().sum());
}

#[test]
fn potions_are_rolled_between_fights_and_stay_drunk() {
    let potion =
        "[[party.actions]]\ndo = \"potion\"\nwhen = \"round 50\"\nuses = 1\namount = \"1d4\"\n";
    let party = format!("{HERO}{potion}{BOLT}");
    // 10, 6, then 6 + d4: a third hit of 4 leaves him up only if the d4 showed 3 or 4.
    let result = played(&party, "fights = [\"Steady imp\"]", DYING, &trials(20_000));
    assert_near(result.base.fights_won, 2.5);
    assert_eq!(won(&party, "fights = [\"Steady imp\"]\nheal_below = 0", DYING), [2.0]);
}

#[test]
fn restudy_refills_slots_once_and_charges_never() {
    let wand = "[[party.actions]]\ndo = \"spell\"\ndamage = 20\nuses = 2\n";
    // A spell that no lone foe sets off must not shift the cells of the others.
    let blast = "[[party.actions]]\ndo = \"spell\"\nwhen = \"two foes are up\"\ndamage = 20\ntargets = 2\nuses = 1\n";
    let party = format!("{HERO}slots = [0, 3]\n{blast}{wand}{BOLT}level = 1\n");
    let (dummies, restudy) = ("fights = [\"Dummy\"]", "srd+restudy.enabled=true");
    assert_eq!(won(&party, dummies, restudy), [8.0, 5.0]);
    assert_eq!(won(&party, dummies, "srd"), [5.0, 8.0]);
    assert_eq!(won(&party, dummies, "srd+restudy.enabled=true+restudy.per_day=2"), [11.0, 5.0]);
    // After fight 3 one slot is spent, so re-study gives back only that.
    assert_eq!(won(&party, "fights = [\"Dummy\"]\nrestudy_after = 3", restudy), [6.0, 5.0]);
    // The blast wins the first, and five single shots the next three, with one to spare.
    assert_eq!(won(&party, "fights = [\"2 Dummies\", \"Dummy\"]", "srd")[0], 4.0);
}

#[test]
fn fate_points_stay_spent_and_each_buys_a_fight() {
    let party = format!("{HERO}fate = 2\n{BOLT}");
    let spec = "srd+fate.enabled=true+fate.lethal=miss";
    assert_eq!(won(&party, "fights = [\"Dread imp\"]", spec), [2.0, 3.0]);
    assert_eq!(won(&format!("{HERO}{BOLT}"), "fights = [\"Dread imp\"]", spec), [0.0, 1.0]);
}

#[test]
fn the_dead_stay_dead_and_fast_healers_start_fresh() {
    let three = format!("{HERO}count = 3\n{BOLT}");
    let result = played(&three, "fights = [\"Dread imp\"]", DYING, &trials(100));
    let base = result.base;
    assert_eq!(
        [base.fights_won, base.fights_before_a_death, base.deaths].map(|it| it.value),
        [2.0, 0.0, 3.0]
    );
    let troll = format!("{HERO}fast_healing = 1\n{BOLT}");
    assert_eq!(won(&troll, "fights = [\"Steady imp\"]\nmax_fights = 9", DYING), [9.0]);
}

#[test]
fn constitution_damage_outlasts_a_fight_that_deals_none() {
    // Con 10 bears two bites of 4, and dies of the third. Each misses only on a natural 1.
    let party = format!("{}{BOLT}", HERO.replace("hp = 10", "hp = 100"));
    let result = played(&party, "fights = [\"Leech\", \"Dummy\"]", DYING, &trials(20_000));
    assert_eq!(result.base.lasts[3].value, 1.0);
    assert_near(result.base.lasts[4], 1.0 - 0.95f64.powi(3));
}

#[test]
fn threads_change_nothing() {
    let caves = Day::load(Some("caves"), &DayOptions::default(), &MemoryFiles::default()).unwrap();
    let on = |threads| day(&caves, &rules("edge+house"), &Run { threads, ..trials(4_500) });
    assert_eq!(on(Some(1)).unwrap(), on(None).unwrap());
}

#[test]
fn lethal_damage_is_carried_past_regeneration() {
    // The imp's untyped damage is all restored. Of fire, 4 a fight brings 10 hit points to -2.
    let troll = format!("{HERO}regeneration = '1/fire'\n{BOLT}");
    assert!(won(&troll, "fights = [\"Steady imp\"]", DYING)[0] > 5.0);
    assert_eq!(won(&troll, "fights = [\"Fiery imp\"]", DYING)[0], 2.0);
}
