use edge20_model::testing::assert_says;

use super::stat_blocks::parse;

#[test]
fn too_many_creatures_are_refused_in_every_form() {
    for (head, creature) in [
        ("Name,HP,AC,Attack\n", "Newt,5,10,-\n"),
        ("", "Newt\nHP: 5\nAC: 10\nAttack: -\n"),
        ("", "{{Monster|hp=5|ac=10}}\n"),
        ("", "[[foes]]\nfrom = \"orc\"\n"),
    ] {
        assert_says(parse(&(head.to_owned() + &creature.repeat(20_001))), &["20000 creatures"]);
    }
}

#[test]
fn too_many_lines_are_refused() {
    assert_says(parse(&"a\n".repeat(2_000_001)), &["2000000 lines"]);
}

#[test]
fn a_short_text_that_stands_for_too_many_swings_is_refused() {
    let line = format!("32 claws +1 (1d4 plus {})", "rot".repeat(1200));
    let sheet = format!("Name,HP,AC,Attack\n{}", format!("Newt,5,10,{line}\n").repeat(600));
    assert_says(parse(&sheet), &["swing by swing", "64 MiB"]);
}

#[test]
fn a_large_file_of_our_own_keeps_its_order_and_its_line_numbers() {
    let remark = format!("# {}\n", "-".repeat(100_000));
    let entry = |hp| format!("[[foes]]\nname = \"N{hp}\"\nfrom = \"orc\"\nhp = {hp}\n{remark}");
    let bestiary = parse(&(0..30).rev().map(entry).collect::<String>()).unwrap();
    assert!(bestiary.monsters().iter().map(|it| it.creature.hp).eq((1..30).rev()));
    // 29 entries of five lines stand before the one with no hit points.
    assert_says(bestiary.find("N0"), &["pasted:149:", "hp = 0"]);
    assert_says(parse(&format!("[[foes]]\n{}", remark.repeat(30))), &["one entry", "2 MiB"]);
}
