use super::*;
use crate::Result;
use crate::studies::sweep::solve::crossings;
use crate::studies::{Axis, Sweep, SweepRequest, Target, sweep};

fn swept(specs: &[&str], axes: &[&str], target: Option<Target>) -> Result<Sweep> {
    let axes = axes.iter().map(|axis| axis.parse()).collect::<Result<_>>()?;
    let rules: Vec<_> = specs.iter().map(|spec| rules(spec)).collect();
    let request = SweepRequest { axes, target, metric: None };
    sweep(&scenario(ONE_SWING), &rules, &request, &trials(40_000))
}

#[test]
fn axes_are_ranges_or_lists() {
    let values = |text: &str| text.parse::<Axis>().unwrap().values;
    assert_eq!(values("a=−1..1"), ["-1", "0", "1"]);
    assert_eq!(values("a = 20..1:7, 3"), ["3", "6", "13", "20"]);
    assert_eq!(values("a=[-6,-4],[-5]"), ["[-6,-4]", "[-5]"]);
    for bad in
        ["a", "a=", "a=1..", "a=1..5:0", "a=0.5..2", "a=1..1001", "a=-9223372036854775808..9"]
    {
        assert!(bad.parse::<Axis>().is_err(), "{bad}");
    }
}

#[test]
fn two_keys_under_two_rule_sets() {
    let it = swept(&["edge", "flat"], &["Dummy.ac=9,13", "Hero.edge=0,4"], None).unwrap();
    // Edge +4 is the better of two plain dice; flat, it is +8.
    let truths = [[0.6, 0.6], [0.4, 0.4], [0.84, 0.95], [0.64, 0.8]];
    assert_eq!(it.points[2].values, ["9", "4"]);
    for (point, [edge, flat]) in it.points.iter().zip(truths) {
        assert_near(point.figures[0], edge);
        assert_near(point.figures[1], flat);
        assert_near(point.differences[0], flat - edge);
    }
}

#[test]
fn a_step_of_edge_is_worth_two_points_at_need_eleven() {
    // It fails on 10 faces of the first die and 16 of the second: 60% hits, as need 9 does.
    let worth = Some(Target::Change("Hero.edge=1".into()));
    let it = swept(&["edge"], &["Hero.attack_bonus=0..4"], worth).unwrap();
    let solution = &it.solutions[0];
    assert_near(solution.target, 0.6);
    assert_near(solution.crossings[0].at.unwrap(), 2.0);
    assert_eq!((solution.crossings.len(), &*solution.nearest), (1, "2"));
}

#[test]
fn a_target_that_no_value_meets_is_said_to_be_so() {
    let it = swept(&["srd"], &["Dummy.ac=8..12"], Some(Target::Value(0.9))).unwrap();
    let solution = &it.solutions[0];
    assert!(solution.crossings.is_empty() && solution.verdict.contains("at none of these"));
    assert_eq!(solution.nearest, "8");
}

#[test]
fn a_curve_that_turns_or_only_touches_is_not_one_answer() {
    let found = |gaps: [f64; 5]| {
        let gaps = gaps.map(|value| Estimate { value, low: value - 0.5, high: value + 0.5 });
        let all = crossings(&"x=0..4".parse().unwrap(), &gaps).into_iter();
        all.map(|it| (it.from + &it.to, it.at.map(|at| [at.low, at.value, at.high])))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        found([-1.0, 1.0, 3.0, 3.0, -1.0]),
        [("01".into(), Some([0.25, 0.5, 0.75])), ("34".into(), Some([3.625, 3.75, 3.875]))],
    );
    assert_eq!(found([2.0, 0.1, -0.1, 2.0, 0.3]), [("12".into(), None), ("44".into(), None)]);
}

#[test]
fn a_sweep_that_cannot_be_played_is_refused() {
    let refusal =
        |spec, axes: &[&str], target| swept(&[spec], axes, target).unwrap_err().to_string();
    assert!(refusal("srd", &["Dummy.ac=1..40", "Hero.hp=1..40"], None).contains("limit"));
    assert!(refusal("srd", &["Dummy.ac=1,2", "dummy.AC=3"], None).contains("twice"));
    assert!(refusal("srd", &["Hero.edge=1"], None).contains("no edge"));
    assert!(refusal("srd", &["bleedrs.cap=1"], None).contains("`bleeders`"));
    assert!(refusal("srd", &["Dummy.ac=1"], Some(Target::Value(50.0))).contains("50%"));
}
