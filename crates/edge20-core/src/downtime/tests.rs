use super::*;

fn house() -> Rules {
    Rules::built_in("edge+house").unwrap()
}

#[track_caller]
fn assert_close(got: f64, expected: f64) {
    assert!((got - expected).abs() < 1e-9, "{got} is not {expected}");
}

fn look() -> IdentifyRequest {
    IdentifyRequest { spellcraft: 8, caster_level: 9, ..Default::default() }
}

fn wand() -> RechargeRequest {
    RechargeRequest {
        spellcraft: 8,
        caster_level: 9,
        spell_level: 3,
        charges: 10,
        ..Default::default()
    }
}

fn crafted(item: &str, bonus: i32) -> Crafting {
    craft(&house(), &CraftRequest { item: item.into(), craft: bonus, ..Default::default() })
        .unwrap()
}

#[test]
fn identifying_is_a_plain_skill_check() {
    let chance = |request| identify(&house(), &request).unwrap().chance;
    assert_close(chance(look()), 0.5);
    assert_close(chance(IdentifyRequest { prohibited_school: true, ..look() }), 0.3);
    assert_close(chance(IdentifyRequest { spellcraft: 18, ..look() }), 1.0);
    assert_close(chance(IdentifyRequest { spellcraft: -2, ..look() }), 0.0);
    assert_close(chance(IdentifyRequest { with: vec!["shaken".into()], ..look() }), 0.5 * 0.8);
    assert_close(
        chance(IdentifyRequest { shadow_weave: true, shadow_weave_feat: true, ..look() }),
        0.5,
    );
}

#[test]
fn each_bar_on_identifying_is_named() {
    for (rules, request, word) in [
        (Rules::built_in("edge").unwrap(), look(), "house rule"),
        (house(), IdentifyRequest { artifact: true, ..look() }, "artifact"),
        (house(), IdentifyRequest { no_feat: true, ..look() }, "feat that makes"),
        (house(), IdentifyRequest { shadow_weave: true, ..look() }, "Shadow Weave"),
    ] {
        let answer = identify(&rules, &request).unwrap();
        assert!(answer.chance == 0.0 && answer.barred.unwrap().contains(word), "{word}");
    }
}

#[test]
fn recharging_is_a_negative_binomial() {
    let answer =
        recharge(&house(), &RechargeRequest { component_gold: 5.0, xp: 2.0, ..wand() }).unwrap();
    let spells = answer.spells.unwrap();
    // Ten heads come within 19 tosses exactly half the time.
    assert_eq!((spells.mean, spells.least, spells.median), (20.0, 10.0, 19.0));
    assert_close(answer.chances[10], 1.0 / 1024.0);
    assert_close(answer.chances[12], 55.0 / 4096.0);
    assert_close(answer.chances.iter().sum(), 1.0);
    let means = [answer.minutes, answer.gold, answer.xp].map(|spread| spread.unwrap().mean);
    assert_eq!(means, [200.0, 100.0, 40.0]);
    assert_eq!(answer.hired_gold, Some(25.0 * 3.0 * 9.0 * 10.0));
}

#[test]
fn the_source_of_a_charge_changes_its_odds_and_price() {
    let answer = |request| recharge(&house(), &request).unwrap();
    assert_close(answer(RechargeRequest { specialist: true, ..wand() }).chance, 0.6);
    let innate = answer(RechargeRequest { spell_like: true, ..wand() });
    assert_eq!((innate.dc, innate.spells.unwrap().mean), (24, 40.0));
    assert_close(innate.minutes.unwrap().mean, 4.0);
    assert_eq!(
        answer(RechargeRequest { spell_level: 0, caster_level: 1, ..wand() }).hired_gold,
        Some(125.0)
    );
    let hopeless = answer(RechargeRequest { spellcraft: -2, ..wand() });
    assert!(hopeless.spells.is_none() && hopeless.hired_gold.is_some());
}

#[test]
fn each_bar_on_recharging_is_named() {
    for (request, word) in [
        (RechargeRequest { item: ItemKind::Other, ..wand() }, "wands and staves"),
        (RechargeRequest { artifact: true, ..wand() }, "artifact"),
        (RechargeRequest { holds: 41, ..wand() }, "at most 50"),
        (RechargeRequest { other_spell: true, ..wand() }, "spell that it casts"),
        (RechargeRequest { item: ItemKind::Staff, lesser_spell: true, ..wand() }, "highest"),
        (RechargeRequest { from_item: true, ..wand() }, "another item"),
    ] {
        let answer = recharge(&house(), &request).unwrap();
        assert!(answer.spells.is_none() && answer.barred.unwrap().contains(word), "{word}");
    }
    assert_eq!(recharge(&house(), &RechargeRequest { holds: 40, ..wand() }).unwrap().barred, None);
}

#[test]
fn a_master_crafts_darkflame_in_one_week_or_two() {
    // 1,300 silver at DC 18 takes results that add up to 73: a 13 or better at +60.
    let answer = crafted("Darkflame", 60);
    assert_close(answer.chances[1], 0.4);
    assert_close(answer.chances[2], 0.6);
    assert_eq!(answer.gold, Some(13.0));
}

#[test]
fn crafting_matches_a_recurrence_on_the_silver_left() {
    for (item, dc, cost, silver) in [("pauldron", 18, 30.0, 3000), ("fleshreave", 20, 25.0, 2500)] {
        let results = 6..=25usize;
        let good = results.clone().filter(|&result| result >= dc);
        let ruins = results.filter(|result| result + 5 <= dc).count() as f64;
        // What is still to come with `left` silver to go, if every week costs `weekly`.
        let expected = |weekly: f64| {
            let mut to_come = vec![0.0; silver + 1];
            for left in 1..=silver {
                let later: f64 =
                    good.clone().map(|result| to_come[left.saturating_sub(result * dc)]).sum();
                to_come[left] = (20.0 * weekly + later) / good.clone().count() as f64;
            }
            to_come[silver]
        };
        let answer = crafted(item, 5);
        assert_close(answer.weeks.unwrap().mean, expected(1.0));
        assert_close(
            answer.chances.iter().zip(0..).map(|(p, n)| p * f64::from(n)).sum(),
            expected(1.0),
        );
        assert_close(answer.gold.unwrap(), cost + expected(ruins / 20.0 * cost / 2.0));
    }
}

#[test]
fn crafting_can_be_hopeless_or_barred() {
    assert_eq!(crafted("pauldron", -3).weeks, None);
    let request =
        CraftRequest { item: "darkflame".into(), craft: 10, no_ingredient: true, with: vec![] };
    assert!(craft(&house(), &request).unwrap().barred.unwrap().contains("shadowlight oil"));
}

#[test]
fn levels_bring_feats_and_fate_points() {
    let all = levels(&house(), None).unwrap().levels;
    assert_eq!([all[5].fate_points, all[6].fate_points, all[19].fate_points], [0, 1, 14]);
    assert_eq!((all[17].feats, all[17].human_feats), (7, 11));
    let srd = levels(&Rules::built_in("srd").unwrap(), Some(18)).unwrap().levels[0];
    assert_eq!((srd.human_feats, srd.fate_points), (8, 0));
    assert!(levels(&house(), Some(21)).is_err());
}
