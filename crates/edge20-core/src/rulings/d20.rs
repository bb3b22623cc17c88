//! One d20 roll.

use super::*;

/// Hero attacks this AC at +5, with this edge.
fn at_edge(rules: &str, edge: i16, ac: i16) -> Trial {
    under(&format!("{rules}+conditions.dazzled.edge.attack={edge}"))
        .hero("conditions = ['dazzled']")
        .foe(&format!("ac = {ac}"))
}

fn hits(trial: Trial, faces: [i16; 2]) -> bool {
    trial.pair(Attack, faces).play().dealt() > 0
}

#[test]
fn the_second_die_takes_the_ladders_offset() {
    let ladder = [(1, -6), (2, -4), (3, -2), (4, 0), (-1, 6), (-2, 4), (-3, 2), (-4, 0)];
    for (edge, offset) in ladder {
        // A first face that is never the one kept.
        let first = if edge > 0 { 2 } else { 18 };
        assert!(hits(at_edge("edge", edge, 15), [first, 10 - offset]));
        assert!(!hits(at_edge("edge", edge, 15), [first, 9 - offset]));
    }
    assert!(!hits(at_edge("edge", 0, 15), [2, 18]));
}

#[test]
fn edge_is_summed_before_it_is_held_to_the_ladder() {
    let story = under("edge+conditions.dazzled.edge.attack=-4+conditions.cover.edge.against=6")
        .hero("conditions = ['dazzled']")
        .foe("conditions = ['cover']")
        .play();
    assert_eq!(story.edges(Attack), [2]);
}

#[test]
fn a_lists_length_is_its_cap() {
    let net = |rules, edge| at_edge(rules, edge, 15).play().edges(Attack);
    assert_eq!([net("edge", 6), net("edge", -6)], [[4], [-4]]);
    assert_eq!([net("edge+edge.gain=[-5]", 6), net("edge+edge.lose=[5,1]", -6)], [[1], [-2]]);
    assert!(hits(at_edge("edge+edge.gain=[-5]", 6, 15), [2, 15]));
}

#[test]
fn flat_steps_are_points_on_one_die_without_a_cap() {
    // Six steps are -12, or -8 when capped, or -6 at a point each.
    assert!(!hits(at_edge("flat", -6, 15), [18, 18]));
    assert!(hits(at_edge("flat+edge.cap_flat=true", -6, 15), [18, 1]));
    assert!(!hits(at_edge("flat+edge.cap_flat=true", -6, 15), [17, 17]));
    assert!(hits(at_edge("flat+edge.step=1", -6, 15), [16, 1]));
}

#[test]
fn attacks_and_saves_heed_natural_rolls() {
    assert!(hits(under("srd").foe("ac = 100"), [20, 20]));
    assert!(!hits(under("srd").foe("ac = 0"), [1, 1]));
    let dealt = |will: i16, face| {
        let spell = "actions = [{ do = 'spell', damage = 8, save = 'will', dc = 15 }]";
        under("srd").hero(spell).foe(&format!("will = {will}")).dice(Save, &[face]).play().dealt()
    };
    assert_eq!([dealt(50, 1), dealt(-50, 20)], [8, 4]);
}

#[test]
fn skill_checks_do_not() {
    let helps = |bonus: i16, face| {
        let medic = format!("heal = {bonus}, actions = [{{ do = 'first-aid' }}]");
        let trial = under("house").hero(&blow(41)).foe("").foe(&medic);
        trial.dice(Attack, &[10]).dice(Heal, &[face]).play().says("Foe is stable")
    };
    assert!(helps(14, 1));
    assert!(!helps(-6, 20));
}

#[test]
fn each_reading_of_the_natural_roll() {
    // Edge, AC, faces; and whether it hits by kept-die, best-outcome and adjusted.
    let cases = [
        (1, 23, [15, 20], [false, true, false]),
        (1, 23, [14, 20], [false, true, false]),
        (1, 23, [13, 20], [true, true, false]),
        (-1, 10, [18, 1], [false, false, true]),
        (-1, 10, [7, 1], [true, false, true]),
    ];
    for (edge, ac, faces, expected) in cases {
        let by = |natural| hits(at_edge(&format!("edge+edge.natural={natural}"), edge, ac), faces);
        assert_eq!(["kept-die", "best-outcome", "adjusted"].map(by), expected, "{faces:?}");
    }
}

#[test]
fn a_roll_is_off_the_rng_when_only_natural_rolls_can_change_it() {
    let off = |rules, edge, ac| at_edge(rules, edge, ac).sample(100).off_the_rng.value;
    // `need` is AC - 5.
    assert_eq!([6, 7, 25, 26].map(|ac| off("edge", 0, ac)), [1.0, 0.0, 0.0, 1.0]);
    assert_eq!([off("edge", -4, 25), off("flat", -1, 25)], [0.0, 1.0]);
    assert_eq!([off("edge", 4, 27), off("flat", 1, 27)], [1.0, 0.0]);
}
