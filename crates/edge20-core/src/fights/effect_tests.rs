//! Whole fights under rules that are written as data.

use edge20_engine::lanes::Isa;
use edge20_model::testing::assert_says;

use super::{Fight, Figures, compare, exact, fight};
use crate::{Estimate, MemoryFiles, RuleVariant, Rules, Run, Scenario, Source};

const DUEL: &str = "
    party = [{ name = 'A', hp = 14, ac = 14, fort = 2, level = 3, attack = 'axe +6 melee (1d6+2/19-20)' }]
    foes = [{ name = 'B', hp = 12, ac = 15, attack = 'club +5 melee (1d8+1)' }]";

fn scenario(text: &str) -> Scenario {
    Scenario::parse(&Source::new("test", text), &MemoryFiles::default()).unwrap()
}

fn laid(spec: &str, layer: &str) -> Rules {
    Rules::load(&format!("{spec}+my.toml"), &[], &MemoryFiles::default().with("my.toml", layer))
        .unwrap()
}

fn trials(trials: u64) -> Run {
    Run { trials: Some(trials), ..Run::default() }
}

fn played(name: &str, rules: &Rules, run: &Run) -> Fight {
    fight(&Scenario::built_in(name).unwrap(), rules, run).unwrap()
}

/// Within five standard errors, for each figure of `ours` that is `wanted`.
#[track_caller]
fn assert_agree(ours: &Figures, theirs: &Figures, wanted: impl Fn(&str) -> bool) {
    for metric in ours.metrics().into_iter().filter(|it| wanted(&it.name)) {
        let (a, b) = (metric.estimate, theirs.figure(&metric.name).unwrap());
        let room = a.half_width().hypot(b.half_width()) * 5.0 / 1.96 + 1e-9;
        assert!((a.value - b.value).abs() <= room, "{}: {a:?} is not {b:?}", metric.name);
    }
}

#[test]
fn stun_and_bloodied_as_effects_give_the_built_in_figures() {
    let as_effects = "
        stun.enabled = false
        bloodied.enabled = false
        effects.bloodied = { while = 'hp * 4 <= max_hp', condition = 'bloodied', kinds = ['criticals'] }
        [effects.stun]
        on = 'struck'
        when = 'conscious and damage * 2 >= max_hp'
        save = 'fort'
        dc = '5 + damage / 4'
        condition = 'stunned'
        rounds = 1";
    for name in ["first-blood", "raiders"] {
        let [built_in, written] =
            ["", as_effects].map(|it| played(name, &laid("edge+house", it), &trials(200_000)));
        assert!(built_in.figures.creatures.iter().any(|it| it.stunned.value > 0.005), "{name}");
        // That figure is the built-in rule's own; `had.bloodied` is the condition's.
        let is_shared = |name: &str| !name.ends_with(".bloodied") || name.contains(".had.");
        assert_agree(&built_in.figures, &written.figures, is_shared);
    }
}

#[test]
fn an_effect_that_never_fires_changes_no_figure() {
    let idle = "effects.idle = { on = 'struck', when = 'damage > 900 + 1d6', damage = 5, condition = 'prone' }";
    for name in ["duel", "raiders", "casters", "ambush"] {
        let [without, with] =
            ["", idle].map(|it| played(name, &laid("edge+house", it), &trials(5_000)));
        assert_eq!(without.figures, with.figures, "{name}");
    }
}

#[test]
fn every_variant_gives_the_same_figures_on_any_threads_and_instruction_set() {
    for variant in RuleVariant::ALL {
        let rules = laid(&format!("edge+house+{}", variant.name), "");
        let runs = Isa::available().into_iter().zip([1, 2, 3].into_iter().cycle()).map(
            |(isa, threads)| {
                played(
                    "company",
                    &rules,
                    &Run { simd: isa.simd(), threads: Some(threads), ..trials(2_500) },
                )
            },
        );
        let runs: Vec<_> = runs.collect();
        assert!(runs.iter().all(|run| *run == runs[0]), "{}", variant.name);
    }
}

#[test]
fn pairing_narrows_a_comparison_with_an_effect() {
    let [base, variant] =
        ["edge+house", "edge+house+shaking-criticals"].map(|it| Rules::built_in(it).unwrap());
    let found =
        compare(&Scenario::built_in("duel").unwrap(), &base, &[variant], &trials(50_000)).unwrap();
    let apart = found.base.figures.party_wins.half_width() * 2f64.sqrt();
    assert!(found.variants[0].difference.party_wins.half_width() < apart / 3.0);
    assert!(!found.base.figures.creatures[1].had.contains_key("shaken"));
    assert!(found.variants[0].difference.creatures[1].had["shaken"].low > 0.0);
}

#[test]
fn had_and_edges_follow_from_arithmetic() {
    let text = "max_rounds = 1
        party = [{ name = 'A', hp = 9, ac = 9, initiative = 99, attack = '2 claws +0 melee (1/x1)' }]
        foes = [{ name = 'B', hp = 9, ac = 11, uncanny_dodge = true, attack = 'none' }]";
    let rules = laid(
        "edge",
        "effects.trip = { on = 'hit', to = 'other', chance = 40, condition = 'prone' }",
    );
    let figures = fight(&scenario(text), &rules, &trials(100_000)).unwrap().figures;
    let near = |it: Estimate, truth: f64| (it.value - truth).abs() < it.half_width() * 5.0 / 1.96;
    // A claw trips one time in five. A second claw then has edge +2, and so has the attack of
    // opportunity on one who stands up.
    let at_two = (0.2 + 0.36) / 2.36;
    assert!(near(figures.creatures[1].had["prone"], 1.0 - 0.8 * 0.8));
    assert!(
        near(figures.edges[&2], at_two) && near(figures.edges[&0], 1.0 - at_two),
        "{:?}",
        figures.edges
    );
    let flat_footed = [0, 1].map(|who| figures.creatures[who].had["denied-dex"]);
    assert_eq!(flat_footed, [1.0, 0.0].map(Estimate::exact));
}

#[test]
fn an_exact_duel_agrees_with_sampling() {
    let effects = "
        conditions.sore = { levels = 2, flat.attack = -1, edge.against = 1 }
        effects.sore = { on = 'struck', when = 'damage >= 6', save = 'fort', dc = 12, condition = 'sore', rounds = 2 }
        effects.wide = { on = 'dealing', when = 'margin >= 5', damage_becomes = 'damage + level' }
        effects.winded = { while = 'hp * 2 <= max_hp', condition = 'shaken' }
        effects.ache = { on = 'turn-end', when = 'sore', chance = 30, damage = '1d2' }";
    let all = [
        laid("edge", effects),
        laid("edge+house+bell-curve+advantage", ""),
        laid("edge+house", ""),
    ];
    for rules in all {
        let solved = exact(&scenario(DUEL), &rules, &Run::default()).unwrap().figures;
        assert_agree(
            &solved,
            &fight(&scenario(DUEL), &rules, &trials(400_000)).unwrap().figures,
            |_| true,
        );
    }
}

#[test]
fn the_solver_says_which_effect_it_cannot_follow() {
    for (keys, reason) in [
        ("on = 'turn-start', heal = 1", "heals"),
        ("on = 'struck', to = 'other', damage = 1", "not being attacked"),
        ("on = 'dealing', damage_becomes = 'hp'", "reads the wounds"),
        ("on = 'hit', attack = true", "grants an attack"),
        ("on = 'dealing', damage_becomes = 'round'", "the round"),
    ] {
        let rules = laid("srd", &format!("effects.mine = {{ {keys} }}"));
        assert_says(exact(&scenario(DUEL), &rules, &Run::default()), &["`mine`", reason]);
    }
}

#[test]
fn what_the_rules_lack_or_take_for_granted_is_said() {
    let own = "name = 'A', effects = ['cleeve'], numbers = { grit = 2 }, conditions = ['shaken:2'], immune = ['dread', 'fear']";
    let rules = laid(
        "edge+cleave",
        "adjust.ac = 'ac + dex_mod'\neffects.oops = { on = 'fumble', kinds = 'feer', damage = 1 }",
    );
    let caveats =
        fight(&scenario(&DUEL.replace("name = 'A'", own)), &rules, &trials(10)).unwrap().caveats;
    for said in [
        "Did you mean `cleave`?",
        "no number `grit`",
        "nothing sets off oops",
        "`feer` is not `fear`",
        "no level 2 of shaken",
        "`dread`",
        "dex 10 for A and B",
    ] {
        assert!(caveats.iter().any(|it| it.contains(said)), "{said}: {caveats:?}");
    }
}

#[test]
fn damage_by_effects_is_counted_past_fifteen_bits() {
    let foe = |n| format!("{{ name = 'B{n}', hp = 10, ac = 10, attack = 'club -50 melee (1)' }}");
    let sides = format!(
        "party = [{{ name = 'A', hp = 900, ac = 90, attack = 'axe +90 melee (1)' }}]
         foes = [{}]",
        (1..=5).map(foe).collect::<Vec<_>>().join(", ")
    );
    let huge =
        "effects.huge = { on = 'dealing', when = 'max_hp > 100', damage_becomes = 'max_hp * 10' }";
    let fight = fight(&scenario(&sides), &laid("srd", huge), &trials(2_000)).unwrap();
    // Five foes fall to one hit of 9,000 each.
    assert_eq!(fight.figures.creatures[0].damage_dealt.value, 45_000.0);
}
