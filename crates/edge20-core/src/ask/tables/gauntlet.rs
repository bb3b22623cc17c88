//! The gauntlet: summed up for people, and creature by creature as records.

use std::collections::BTreeMap;

use super::figures::{Format, chance, change, mean, percent, points};
use super::line;
use crate::ask::records::Row;
use crate::ask::{Outline, Part, Table};
use crate::studies::{Gauntlet, Matchup, Needs, Ranking, rating_name};

pub fn outline(gauntlet: &Gauntlet) -> Outline {
    let Gauntlet { party, bestiary, rules: [base, variant], count, trials, seed, .. } = gauntlet;
    let each = if *count > 1 { format!(", {count} at a time") } else { String::new() };
    let heading = vec![
        format!("{party} against each creature of {bestiary}{each}"),
        format!(
            "Rules {base} and {variant}; {trials} trials each, seed {seed}; ± is a 95% interval"
        ),
    ];
    let skipped =
        gauntlet.skipped.iter().map(|it| format!("Left out ({}): {}", it.label, it.reason));
    Outline::new(&gauntlet.verdict)
        .with(Part::Heading(heading))
        .text(&gauntlet.verdict)
        .noting(gauntlet.caveats.clone())
        .table(by_rating(gauntlet))
        .table(ranked(gauntlet, "Fully", &gauntlet.fully_modelled))
        .table(ranked(gauntlet, "Partly", &gauntlet.partly_modelled))
        .text(&gauntlet.needs.verdict)
        .table(needed(&gauntlet.needs))
        .table(stacks(gauntlet))
        .with(Part::Skipped(skipped.collect()))
}

fn rating(rating: Option<f64>) -> String {
    rating.map_or("–".into(), rating_name)
}

/// How a figure is written, and how its shift is.
fn formats(gauntlet: &Gauntlet) -> [Format; 2] {
    if gauntlet.is_chance { [chance, points] } else { [mean, change] }
}

fn by_rating(gauntlet: &Gauntlet) -> Table {
    let ([level, shift], [base, variant]) = (formats(gauntlet), &gauntlet.rules);
    let rows = gauntlet.by_rating.iter().map(|it| {
        vec![
            rating(it.challenge_rating),
            it.creatures.to_string(),
            level(it.base),
            level(it.variant),
            shift(it.difference),
            it.fully_modelled.to_string(),
            it.fully_modelled_difference.map_or("–".into(), shift),
        ]
    });
    let header = ["CR", "Creatures", base, variant, "Shift", "Fully modelled", "Their shift"];
    Table::new(header, rows).under(format!("Mean {} by challenge rating", gauntlet.metric))
}

fn ranked(gauntlet: &Gauntlet, kind: &str, ranking: &Ranking) -> Table {
    let ([level, shift], [base, variant]) = (formats(gauntlet), &gauntlet.rules);
    let left_out =
        |it: &Matchup| [&it.ignored[..], &it.unused_feats, &it.unread].concat().join(", ");
    let all = ranking.rises.iter().chain(&ranking.falls);
    let columns = if all.clone().all(|it| left_out(it).is_empty()) { 5 } else { 6 };
    let row = |it: &Matchup| {
        let way = if it.difference.value > 0.0 { "rises" } else { "falls" };
        let (name, cr) = (it.name.clone(), rating(it.challenge_rating));
        [way.into(), name, cr, level(it.base), shift(it.difference), left_out(it)][..columns].into()
    };
    let header = [&gauntlet.metric, "Against", "CR", base, "Shift", "Not played"];
    Table::new(&header[..columns], all.map(row))
        .under(format!("{kind} modelled creatures that {variant} changes most"))
}

fn needed(needs: &Needs) -> Table {
    let row = |who: &str, needs: &BTreeMap<i32, u64>| {
        let all = needs.values().sum::<u64>().max(1) as f64;
        let share = |band| needs.range(band).map(|(_, count)| count).sum::<u64>() as f64 / all;
        let bands = [i32::MIN..=1, 2..=5, 6..=10, 11..=15, 16..=20, 21..=i32::MAX];
        line(who, bands.map(share).map(percent))
    };
    let header = ["Swings of", "1 or less", "2–5", "6–10", "11–15", "16–20", "21 or more"];
    Table::new(header, [row("the party", &needs.party), row("the creatures", &needs.foes)])
        .under("The roll needed to hit, before any condition")
}

fn stacks(Gauntlet { needs, rules: [base, variant], .. }: &Gauntlet) -> Table {
    let rows = needs.stacks.iter().map(|stack| {
        let shares = stack.falls.map(|share| share.map_or("–".into(), percent));
        [[stack.attacker.join(", "), stack.defender.join(", ")], shares].concat()
    });
    Table::new(["Attacker", "Target", base, variant], rows)
        .under("Swings that a stack pushes off the RNG")
}

pub fn rows(gauntlet: &Gauntlet) -> Vec<Row> {
    let row = |it: &Matchup| {
        Row::default()
            .text("creature", &*it.name)
            .number("challenge_rating", it.challenge_rating)
            .text("base_rules", &*gauntlet.rules[0])
            .text("variant_rules", &*gauntlet.rules[1])
            .text("metric", &*gauntlet.metric)
            .estimate("base", Some(it.base))
            .estimate("variant", Some(it.variant))
            .estimate("difference", Some(it.difference))
            .texts("ignored", &it.ignored)
            .texts("unused_feats", &it.unused_feats)
            .texts("guessed", &it.guessed)
            .texts("unread", &it.unread)
    };
    gauntlet.creatures.iter().map(row).collect()
}
