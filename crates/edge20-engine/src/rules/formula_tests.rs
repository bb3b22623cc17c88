//! Random formulas, written out and played on every instruction set, against an evaluator that
//! shares nothing with the engine or the parser.

use edge20_bestiary::Scenario;
use edge20_model::Rules;
use edge20_model::formula::OfAttack;
use edge20_model::input::{MemoryFiles, Source};
use proptest::prelude::*;

use super::prelude::*;
use crate::lanes::{Isa, Job, MAX_WIDTH, vectorised};
use crate::machine::hashed::Hashed;
use crate::plan::Plan;

#[derive(Clone, Debug)]
enum Tree {
    Number(i16),
    Name(&'static str),
    Before(&'static str, Box<Tree>),
    Between(&'static str, Box<[Tree; 2]>),
}

const LEVELS: [i64; 3] = [7, 1, 900];

/// One lane: the hit's damage and margin, the bearer's hit points, and which foe is the other.
type Lane = (i16, i16, i16, usize);

impl Tree {
    fn text(&self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Name(name) => name.to_string(),
            Self::Before(sign, it) => format!("({sign} {})", it.text()),
            Self::Between(name @ ("min" | "max"), it) => {
                format!("{name}({}, {})", it[0].text(), it[1].text())
            }
            Self::Between(sign, it) => format!("({} {sign} {})", it[0].text(), it[1].text()),
        }
    }

    fn value(&self, lane: Lane) -> i64 {
        let whole = match self {
            Self::Number(number) => (*number).into(),
            Self::Name("damage") => lane.0.into(),
            Self::Name("margin") => lane.1.into(),
            Self::Name("hp") => lane.2.into(),
            Self::Name("level") => LEVELS[0],
            Self::Name(_) => LEVELS[lane.3],
            Self::Before("-", it) => -it.value(lane),
            Self::Before(_, it) => (it.value(lane) == 0).into(),
            Self::Between(sign, it) => match (it[0].value(lane), *sign, it[1].value(lane)) {
                (a, "+", b) => a + b,
                (a, "-", b) => a - b,
                (a, "*", b) => a * b,
                (_, "/", 0) => 0,
                (a, "/", b) => (a * b.signum()).div_euclid(b.abs()),
                (a, "min", b) => a.min(b),
                (a, "max", b) => a.max(b),
                (a, "<", b) => (a < b).into(),
                (a, "<=", b) => (a <= b).into(),
                (a, "==", b) => (a == b).into(),
                (a, "!=", b) => (a != b).into(),
                (a, ">=", b) => (a >= b).into(),
                (a, ">", b) => (a > b).into(),
                (a, "and", b) => (a != 0 && b != 0).into(),
                (a, _, b) => (a != 0 || b != 0).into(),
            },
        };
        whole.clamp(-32_768, 32_767)
    }
}

fn numbers() -> impl Strategy<Value = i16> {
    prop_oneof![-4..5i16, -200..200i16, any::<i16>(), Just(i16::MIN), Just(i16::MAX)]
}

fn trees() -> impl Strategy<Value = Tree> {
    let names = prop::sample::select(&["damage", "margin", "hp", "level", "other.level"][..]);
    let leaf = prop_oneof![1 => numbers().prop_map(|it| Tree::Number(it.saturating_abs())), 2 => names.prop_map(Tree::Name)];
    leaf.prop_recursive(4, 16, 2, |inner| {
        let signs = "+ - * * / / min max < <= == != >= > and or".split(' ').collect::<Vec<_>>();
        let between = (prop::sample::select(signs), [inner.clone(), inner.clone()]);
        let before = (prop::sample::select(&["-", "not"][..]), inner);
        prop_oneof![
            5 => between.prop_map(|(sign, both)| Tree::Between(sign, Box::new(both))),
            1 => before.prop_map(|(sign, it)| Tree::Before(sign, Box::new(it))),
        ]
    })
}

fn plan_with(formula: &str) -> Plan {
    let creature = |level| {
        format!("{{ name = 'L{level}', level = {level}, hp = 9, ac = 9, attack = 'none' }}")
    };
    let [bearer, one, other] = LEVELS.map(creature);
    let scenario = Source::new("fight", format!("party = [{bearer}]\nfoes = [{one}, {other}]"));
    let rule = format!("numbers.sum = 0\neffects.it = {{ on = 'hit', add.sum = '{formula}' }}");
    let files = MemoryFiles::default().with("rule.toml", &rule);
    let rules = Rules::load("rule.toml", &[], &files).unwrap();
    Plan::new(&Scenario::parse(&scenario, &files).unwrap(), &rules).unwrap()
}

struct OnLanes<'a>(&'a Plan, &'a [Lane]);

impl Job for OnLanes<'_> {
    type Output = Vec<i16>;

    fn run<L: Lanes>(self) -> Vec<i16> {
        vectorised!({
            let (plan, all) = (self.0, Mask::all(true));
            let column = |of: fn(&Lane) -> i16| self.1.iter().map(of).collect::<Vec<_>>();
            let mut fight = Fight::<L, _>::new(plan, Hashed::dice());
            fight.reset([Int::all(0); 3]);
            *fight.of_attack(OfAttack::Damage) = Int::load(&column(|it| it.0));
            *fight.of_attack(OfAttack::Margin) = Int::load(&column(|it| it.1));
            fight.creature_mut(0).set_hp(all, Int::<L>::load(&column(|it| it.2)));
            let (bearer, other) =
                (Who::one(0), Who::among(1..3, Int::load(&column(|it| it.3 as i16))));
            let (amount, purpose) = (
                &plan.effects.all[0].results.amounts[0].1,
                Purpose::new(Occasion::Turn, Use::Formula),
            );
            fight.work_out(amount, &Scene::of(&bearer, &other), purpose, all).each()[..L::WIDTH]
                .to_vec()
        })
    }
}

proptest! {
    #![proptest_config(edge20_model::seeded!(300))]

    #[test]
    fn lanes_agree_with_plain_arithmetic(
        tree in trees(),
        lanes in prop::collection::vec((numbers(), numbers(), numbers(), 1..3usize), MAX_WIDTH),
    ) {
        let plan = plan_with(&tree.text());
        for isa in Isa::available() {
            for (found, &lane) in isa.run(OnLanes(&plan, &lanes)).into_iter().zip(&lanes) {
                prop_assert_eq!(i64::from(found), tree.value(lane), "{} with {:?}", tree.text(), lane);
            }
        }
    }
}

#[test]
fn the_deepest_formula_has_registers_enough() {
    let formula = format!("{}hp{}", "hp or hp<hp+hp*(".repeat(29), ")".repeat(29));
    let found = Isa::available()[0].run(OnLanes(&plan_with(&formula), &[(0, 0, 0, 1); MAX_WIDTH]));
    assert_eq!(found[0], 0);
}
