use proptest::prelude::*;

use super::*;
use crate::seeded;
use crate::testing::assert_says;

fn first(line: &str) -> Routine {
    line.parse::<AttackLine>().unwrap().routine(false)
}

#[test]
fn dice_are_read_as_written() {
    for (text, count, sides, bonus) in [
        ("2d6+3", 2, 6, 3),
        ("D8", 1, 8, 0),
        ("1d4 – 1", 1, 4, -1),
        ("+3d6", 3, 6, 0),
        ("d%", 1, 100, 0),
        ("7", 0, 0, 7),
    ] {
        assert_eq!(text.parse(), Ok(Dice { count, sides, bonus }), "{text}");
    }
    for text in ["1d", "", "d", "1d6+", "0d6", "1d0", "101d6", "1d101", "1d6+99999999999", "2d6x"] {
        assert!(text.parse::<Dice>().is_err(), "{text}");
    }
}

#[test]
fn a_weapon_is_read_in_full() {
    let swings = first("+2 greataxe +18/+13 melee (1d12+13/19–20/×3 plus 2d6 cold plus poison)");
    let expected = Attack {
        name: "+2 greataxe".into(),
        bonus: 18,
        damage: Dice { count: 1, sides: 12, bonus: 13 },
        enhancement: 2,
        threat: 19,
        multiplier: 3,
        two_handed: true,
        deals_damage: true,
        energy: vec![EnergyDice {
            dice: Dice { count: 2, sides: 6, bonus: 0 },
            kind: Energy::Cold,
        }],
        ignored: vec!["poison".into()],
        ..Attack::default()
    };
    assert_eq!(swings, [expected.clone(), Attack { bonus: 13, ..expected }]);
}

#[test]
fn other_spellings_mean_the_same() {
    for (typed, clean) in [
        ("bite + 2 melee* (1d4+2*)", "bite +2 melee (1d4+2)"),
        ("slam+2 melee, (1d6+1) 2", "slam +2 melee (1d6+1)"),
        ("axe +4 melee(1d8+3/3)", "axe +4 melee (1d8+3/x3)"),
        ("axe +4 melee (1d8+3/\u{f0d7}3)", "axe +4 melee (1d8+3/x3)"),
        ("axe +4 (1d8+3 x3)", "axe +4 melee (1d8+3/x3)"),
        ("longbow +5 (1d6–2)/x3", "longbow +5 ranged (1d6-2/x3)"),
        ("‘2 hooves −1 melee (1d4)’", "hoof -1 melee (1d4) and hoof -1 melee (1d4)"),
        ("2 claws +9/+9 melee (1d6)", "2 claws +9 melee (1d6)"),
        ("+8 melee (1d6+5, 2 claws)", "2 claws +8 melee (1d6+5)"),
        ("bite +5 melee (1d6+1d4 fire)", "bite +5 melee (1d6 plus 1d4 fire)"),
        ("2 daggers +3 (1d6+2, 1d6+1)", "dagger +3 melee (1d6+2) and dagger +3 melee (1d6+1)"),
        ("2 clubs +12/+7 melee (2d6)", "2 clubs +12 melee (2d6) and 2 clubs +7 melee (2d6)"),
        (
            "sword +5 melee (1d8), bow +3 ranged (1d6)",
            "sword +5 melee (1d8) or bow +3 ranged (1d6)",
        ),
        ("bite +5 (1d8) melee, claw +0 (1d4) melee", "bite +5 melee (1d8) and claw +0 melee (1d4)"),
    ] {
        assert_eq!(typed.parse::<AttackLine>(), clean.parse(), "{typed}");
        assert!(!first(typed).is_empty());
    }
}

#[test]
fn names_tell_what_a_weapon_is() {
    assert_eq!(first("composite longbow (+4 Str bonus) +5 ranged (1d8+4)")[0].enhancement, 0);
    assert_eq!(first("longsword +1 +5 melee (1d8+4)")[0].enhancement, 1);
    for (name, natural) in [
        ("Tail slap", true),
        ("unarmed strike", true),
        ("claw hammer", false),
        ("+1 shock spear", false),
    ] {
        assert_eq!(first(&format!("{name} +1 melee (1d4)"))[0].natural, natural, "{name}");
    }
    assert!(first("+1 dagger of wounding +5 melee (1d4+1)")[0].wounding);
}

#[test]
fn what_is_not_hit_point_damage_is_not_taken_for_it() {
    let touch = &first("incorporeal touch +3 melee (1d6 Str)")[0];
    assert!(touch.touch && !touch.deals_damage);
    assert_eq!(touch.ignored, ["1d6 Str"]);
    assert_eq!(first("sword +3 melee (1d8 plus 2d6 against evil)")[0].energy, []);
    assert_eq!(
        first("bite +5 melee (1 plus poison)")[0].damage,
        Dice { count: 1, sides: 1, bonus: 0 }
    );
}

#[test]
fn a_faulty_line_is_refused() {
    for (line, cause) in [
        ("sword +5 melee (1d)", "`1d`"),
        ("sword +5 melee (1d8+)", "`1d8+`"),
        ("sword +5 melee (1d8 plus 2d)", "`2d`"),
        ("sword +5 melee (1d8/19-2)", "threat range"),
        ("sword +5 melee (1d8/x99)", "multiplier"),
        ("sword +5 melee (1d8", "cannot read"),
        ("sword +5 melee (101d8)", "100 dice"),
        ("33 claws +5 melee (1d8)", "limit of 32"),
        ("sword (1d8+2)", "no attack bonus"),
    ] {
        assert_says(line.parse().and_then(AttackLine::all_rolled), &[cause]);
    }
}

const WEAPON: &str = "([2-4] )?(\\+[1-5] )?(claws?|bite|longsword|hoof|hooves|light crossbow|glass) \
    [+-][0-9]{1,2}(/\\+[0-9]){0,2} (melee|ranged)( touch)? \\(([1-9]d[1-9]([+-][1-9])?|[0-9]|2d4 fire|1d8 slashing)\
    (/1[5-9]-20)?(/x[2-4])?( plus (1d6 cold|2 acid|1d10 fire on critical|poison|wounding|1d4 Con))?\\)";

proptest! {
    #![proptest_config(seeded!(300))]

    #[test]
    fn dice_parse_back(count in 1..=100_i16, sides in 1..=100_i16, bonus in -10_000..=10_000_i16) {
        let dice = Dice { count, sides, bonus };
        prop_assert_eq!(dice.to_string().parse(), Ok(dice));
    }

    #[test]
    fn attack_lines_parse_back(a in WEAPON, b in WEAPON, joint in " and | or |; or |, ") {
        let line: AttackLine = format!("{a}{joint}{b}").parse().unwrap();
        prop_assert_eq!(line.to_string().parse(), Ok(line));
    }

    #[test]
    fn nothing_panics(text in "([a-zİé–×½😀]|[0-9d+/(),; x-]|melee| or | and | plus |99999999999){0,40}") {
        if let Ok(dice) = text.parse::<Dice>() {
            prop_assert_eq!(dice.to_string().parse(), Ok(dice));
        }
        for line in [text.clone(), format!("bite +1 melee ({text})"), format!("{text} +1 (1d6)")] {
            let swings = line.parse().map_or(0, |line: AttackLine| line.routine(false).len());
            prop_assert!(swings <= 32);
        }
    }
}
