use super::*;
use crate::Result;
use crate::studies::{Gate, GateOptions, GateResult, Verdict, baseline, gate};

fn check(keys: &str) -> String {
    format!("[[check]]\nscenario = \"swing.toml\"\nmetric = \"party_wins\"\n{keys}\n")
}

fn files(text: &str) -> MemoryFiles {
    MemoryFiles::default().with("ci/gate.toml", text).with("ci/swing.toml", ONE_SWING)
}

fn judged(files: &MemoryFiles, run: &Run) -> Result<GateResult> {
    gate(&Gate::load("ci/gate.toml", &GateOptions::default(), files)?, run)
}

fn verdicts(text: &str) -> (Vec<Verdict>, Verdict) {
    let result = judged(&files(text), &trials(20_000)).unwrap();
    (result.checks.iter().map(|check| check.verdict).collect(), result.verdict)
}

#[test]
fn each_verdict_happens_and_a_fail_outranks_the_others() {
    use Verdict::{Fail, Inconclusive, Pass};
    let [inside, on_the_edge, outside] = ["[0.45, 0.55]", "[0.5, 0.6]", "[0.55, 0.6]"]
        .map(|band| check(&format!("between = {band}")));
    assert_eq!(verdicts(&inside), (vec![Pass], Pass));
    assert_eq!(
        verdicts(&format!("{on_the_edge}{inside}")),
        (vec![Inconclusive, Pass], Inconclusive)
    );
    assert_eq!(verdicts(&format!("{outside}{on_the_edge}")), (vec![Fail, Inconclusive], Fail));
    let audits = "[[check]]\naudit = true\n[[check]]\naudit = true\nrules = \"flat\"";
    assert_eq!(verdicts(audits).0, [Pass, Fail]);
}

#[test]
fn against_other_rules_the_metric_is_the_rules_less_those() {
    let shaken = ONE_SWING.replace("hp = 10", "hp = 10\nconditions = [\"shaken\"]");
    let text = check("rules = \"flat+edge.step=6\"\nagainst = \"flat\"\nbetween = [-0.25, -0.15]")
        + &check("rules = \"flat\"\nagainst = \"flat\"\nbetween = [0, 0]");
    let result = judged(&files(&text).with("ci/swing.toml", &shaken), &Run::default()).unwrap();
    assert_eq!(result.verdict, Verdict::Pass);
    assert_near(result.checks[0].estimate.unwrap(), -0.2);
}

#[test]
fn the_risk_is_held_over_every_check_and_look() {
    // The truth, 50%, is a hair outside every band, so each pass is wrong. At a risk of 0.2 more
    // than 24 of 60 gates would have one under once in 5,000 times.
    let bands = ["[0.500001, 1]", "[0, 0.499999]"].map(|band| check(&format!("between = {band}")));
    let files = files(&format!("risk = 0.2\n{}", bands.concat()));
    let loaded = Gate::load("ci/gate.toml", &GateOptions::default(), &files).unwrap();
    let errs = |&seed: &u64| {
        let result = gate(&loaded, &Run { seed, ..trials(100_000) }).unwrap();
        result.checks.iter().any(|check| check.verdict == Verdict::Pass)
    };
    assert!((0..60).filter(errs).count() <= 24);
    // Two checks and 13 looks each leave 0.2 / 26 in the tails: 2.66 standard errors.
    let undecided = (0..).find_map(|seed| {
        let check = gate(&loaded, &Run { seed, ..trials(100_000) }).unwrap().checks.remove(0);
        check.estimate.filter(|_| check.verdict == Verdict::Inconclusive)
    });
    let errors = undecided.unwrap().half_width() / (0.25f64 / 100_000.0).sqrt();
    let looks = crate::fights::contest::looks(100_000).count();
    assert!(looks >= 12 && (2.6..2.8).contains(&errors), "{errors} after {looks} looks");
}

#[test]
fn a_baseline_brings_its_own_uncertainty() {
    let text = check("against = \"baseline\"\nbetween = [-0.02, 0.02]");
    let before = files(&format!("baseline = \"main.toml\"\n{text}"));
    let saved = |count| baseline("ci/gate.toml", &GateOptions::default(), &before, &trials(count));
    let verdict = |saved: &str, fight: &str| {
        let files = before.clone().with("ci/main.toml", saved).with("ci/swing.toml", fight);
        judged(&files, &trials(200_000)).map(|result| result.verdict)
    };
    let (sure, vague) = (saved(200_000).unwrap(), saved(1_000).unwrap());
    assert_eq!(verdict(&sure, ONE_SWING), Ok(Verdict::Pass));
    assert_eq!(verdict(&sure, &ONE_SWING.replace("ac = 11", "ac = 12")), Ok(Verdict::Fail));
    assert_eq!(verdict(&vague, ONE_SWING), Ok(Verdict::Inconclusive));
    let refusal = |saved: String| verdict(&saved, ONE_SWING).unwrap_err().to_string();
    assert!(refusal(sure.replace("format = 1", "format = 2")).contains("newer"));
    assert!(refusal(sure.replace("party_wins", "rounds")).contains("has no party_wins"));
    assert!(judged(&files(&text), &Run::default()).unwrap_err().to_string().contains("--baseline"));
}

#[test]
fn unnamed_checks_find_their_own_figures_in_any_order() {
    let against = "against = \"baseline\"\nbetween = [-0.03, 0.03]";
    let (easy, hard) = (check(against), check(against).replace("swing.toml", "hard.toml"));
    let with =
        |text: String| files(&text).with("ci/hard.toml", &ONE_SWING.replace("ac = 11", "ac = 15"));
    let before = with(format!("{easy}{hard}"));
    let saved = baseline("ci/gate.toml", &GateOptions::default(), &before, &trials(50_000));
    let after = with(format!("baseline = \"main.toml\"\n{hard}{easy}"));
    let result = judged(&after.with("ci/main.toml", &saved.unwrap()), &Run::default());
    assert_eq!(result.unwrap().verdict, Verdict::Pass);
}

#[test]
fn an_unsound_gate_is_an_error_with_its_line() {
    let sound = check("between = [0, 1]");
    for (text, expected) in [
        (String::new(), "no checks"),
        (sound.clone() + &sound.replace("party_wins", "party_win"), "gate.toml:7: unknown metric"),
        (check("between = [0.6, 0.4]"), "gate.toml:4: the band from 0.6 to 0.4 is reversed"),
        (check("between = [45, 55]"), "[0.45, 0.55]"),
        (check("between = [0.5]"), "two numbers"),
        (check("between = [nan, 1]"), "between"),
        (check(""), "no `between`"),
        (check("audit = true"), "an audit takes only"),
        ("[[check]]\naudit = false".into(), "no `scenario`"),
    ] {
        let error = Gate::load("ci/gate.toml", &GateOptions::default(), &files(&text)).err();
        let error = error.unwrap().to_string();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn an_attack_is_checked_exactly() {
    use Verdict::{Fail, Pass};
    let check =
        |keys: &str| format!("[[check]]\nattack = 'club +0/+0 melee (1d6/x1)'\nac = 11\n{keys}\n");
    let all = [
        "rules = 'srd'\nmetric = 'hit'\nbetween = [0.5, 0.5]",
        "rules = 'srd'\nmetric = 'damage'\nbetween = [3.5, 3.5]",
        "rules = 'srd'\nmetric = 'damage'\ndr = 1\nbetween = [2.51, 9]",
        "rules = '2d10'\nagainst = 'srd'\nmetric = 'hit'\nbetween = [0.05, 0.05]",
    ];
    assert_eq!(verdicts(&all.map(check).concat()).0, [Pass, Pass, Fail, Pass]);
    let mixed = check("scenario = 'duel'\nmetric = 'hit'\nbetween = [0, 1]");
    edge20_model::testing::assert_says(judged(&files(&mixed), &trials(1)), &["no `scenario`"]);
}

#[test]
fn a_condition_that_cannot_arise_was_never_had() {
    let text = check("between = [0, 0]").replace("party_wins", "Dummy.had.shaken");
    assert_eq!(verdicts(&text).1, Verdict::Pass);
}
