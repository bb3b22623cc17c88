//! Stat blocks amid other text, and side by side.

use serde_json::json;

use super::stat_blocks::{FORMS, assert_has, assert_is_the_hulk, read};

const PASTED: [usize; 7] = [0, 1, 2, 3, 7, 8, 9];

#[test]
fn an_unknown_line_is_reported_wherever_it_stands() {
    for form in [0, 3, 7, 8] {
        let lines: Vec<_> = FORMS[form].lines().collect();
        let whole = |at: &usize| {
            !lines[at - 1].ends_with("and") && !lines.get(*at).is_some_and(|it| it.starts_with('('))
        };
        for at in (2..=lines.len()).filter(whole) {
            let text = [&lines[..at], &["Defenses: parry"], &lines[at..]].concat().join("\n");
            let hulk = &read(&text)[0];
            assert_is_the_hulk(hulk);
            assert!(hulk["unread"].to_string().contains("Defenses: parry"), "{text}\n{hulk}");
        }
    }
}

#[test]
fn the_last_line_is_reported_whatever_it_is() {
    for last in ["Spits acid", "spits acid", "It spits 2d6 acid at any that flee.", "Breath 4d6"] {
        for form in PASTED {
            let hulk = &read(&format!("{}{last}", FORMS[form]))[0];
            // Two samples have a description, and this may be more of it.
            let key = if [0, 8].contains(&form) { "notes" } else { "unread" };
            assert!(hulk[key].to_string().contains(last), "{last}: {hulk}");
        }
    }
}

#[test]
fn prose_between_blocks_changes_neither() {
    let prose = "\nA hulk smells of peat, and the folk of the fen leave it\neels so that it will \
        not come for their goats.\n\nCombat\n\nRend (Ex): Both claws must find the same foe.\n\n\
        Making a Mossy Creature\n\nHit Dice: All of them become d12s.\n\n\
        Armor Class: The moss adds 2 to its natural armor.\n\n\
        Hit Dice\tDamage Reduction\n1-4\t5/magic\n5 or more\t10/magic\n\n\
        Challenge Rating: HD 4 or fewer, the same; HD 5 or more, one higher.\n\n";
    for form in PASTED {
        let both = read(&format!("Fen Wiki\n\n{0}{prose}{0}", FORMS[form]));
        assert_eq!(both.len(), 2);
        both.iter().for_each(assert_is_the_hulk);
        assert!(both[0]["notes"].to_string().contains("lines of description"), "{}", both[0]);
        assert!(both[0]["notes"].to_string().contains("Fen Wiki"), "{}", both[0]);
    }
}

#[test]
fn line_breaks_may_be_added_or_lost() {
    let wrapped = |text: &str, width: usize| {
        let mut lines = vec![String::new()];
        for word in text.split(' ') {
            match lines.last_mut().filter(|line| line.len() + word.len() < width) {
                Some(line) => line.extend([" ", word]),
                None => lines.push(word.into()),
            }
        }
        lines.join("\n").trim().to_owned() + "\n"
    };
    let run_in = FORMS[2].lines().take(5).collect::<Vec<_>>().join(" ");
    for (form, width) in [FORMS[0], FORMS[8], &run_in]
        .iter()
        .flat_map(|it| (36..80).step_by(2).map(move |width| (it, width)))
    {
        let text: String = form.lines().map(|line| wrapped(line, width)).collect();
        assert_is_the_hulk(&read(&text)[0]);
    }
    let lines: Vec<_> = FORMS[0].lines().take(14).collect();
    assert_is_the_hulk(&read(&format!("{}\n{}", lines[0], lines[1..].join(" ")))[0]);
}

#[test]
fn a_name_without_a_rating_is_not_taken_from_the_class_line() {
    let text = FORMS[8].replace("CR 5\nXP 1,600\n", "\nSource Fen Tales\nXP 1,600\nHulk druid 2\n");
    let both = read(&format!("{text}\n{text}"));
    assert_eq!([&both[0]["name"], &both[1]["name"]], ["Marsh Hulk"; 2]);
}

#[test]
fn a_blank_line_inside_an_attack_parts_nothing() {
    let text = FORMS[8].replace("+3 (", "+3\n\n(").replace("plus ", "plus\n\n");
    assert_is_the_hulk(&read(&text)[0]);
}

const TWO: [[&str; 3]; 8] = [
    ["", "Newt, Calm", "Newt, Roused"],
    ["", "Tiny Animal", "Small Magical Beast"],
    ["Hit Dice:", "1d8 (4 hp)", "3d10+3 (19 hp)"],
    ["Armor Class:", "13, touch 12, flat-footed 11", "16, touch 11, flat-footed 15"],
    ["Full Attack:", "Touch +2 melee (1d3 cold)", "2 claws +5 melee (1d4+1)"],
    ["Special Qualities:", "-", "Damage reduction 5/silver"],
    ["Saves:", "Fort +2, Ref +4, Will +0", "Fort +4, Ref +3, Will +1"],
    ["Challenge Rating:", "1/4", "2"],
];

#[test]
fn every_layout_of_a_table_gives_the_same_creatures() {
    let laid_out = |row: fn([&str; 3]) -> String| TWO.map(row).join("\n");
    let rule = format!("{} {1} {1}\n", "-".repeat(18), "-".repeat(28));
    let tabs = read(&laid_out(|row| row.join("\t")));
    assert_has(&tabs[0], json!({ "name": "Newt, Calm", "hp": 4, "touch_ac": 12, "dr": null }));
    assert_has(&tabs[1], json!({ "type": "magical beast", "dr": "5/silver", "will": 1 }));
    for text in [
        laid_out(|row| row.join("\n")),
        laid_out(|row| row.join("\n\n") + "\n"),
        laid_out(|row| format!("| {} |", row.join(" | "))),
        laid_out(|[label, calm, roused]| format!("{label:24}{calm:34}{roused}")),
        rule + &laid_out(|[label, calm, roused]| format!("{label:19}{calm:29}{roused}")),
        format!(
            "<table>{}</table>",
            laid_out(|row| format!("<tr><td>{}</td></tr>", row.join("</td><td>")))
        ),
    ] {
        assert_eq!(read(&text), tabs, "{text}");
    }
}

#[test]
fn a_row_with_a_cell_missing_is_reported_for_every_creature() {
    let text = TWO.map(|row| row.join("\t")).join("\n").replace("-\tDamage", "Damage");
    for newt in read(&text) {
        assert!(newt["unread"].to_string().contains("Damage reduction 5/silver"), "{newt}");
    }
}

#[test]
fn later_books_leave_out_an_attack_that_needs_no_roll_or_is_lacking() {
    let melee = "Melee 2 claws +8 (1d6+5), bite +3 (1d8+2/19–20/×3 plus 1d6 acid)\n";
    for (line, ignored) in [
        ("", json!(["improved grab"])),
        ("Melee swarm (2d6)\n", json!(["improved grab", "swarm (2d6)"])),
    ] {
        let hulk = &read(&FORMS[8].replace(melee, line))[0];
        assert_has(hulk, json!({ "attacks": [], "ignored": ignored }));
    }
}
