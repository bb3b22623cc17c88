use edge20_core::{BuiltIn, Rules, Run, Scenario, fights};
use serde_json::{Value, json};

use crate::Engine;

fn ask(engine: &mut Engine, request: Value) -> Value {
    json!(engine.reply(request.to_string().as_bytes()))
}

fn edit(toml: &str, key: &str, value: Value) -> Value {
    let edit = json!({ "toml": toml, "tables": ["edge"], "key": key, "value": value });
    ask(&mut Engine::default(), json!({ "edit": edit }))
}

#[test]
fn uneven_parts_in_any_order_add_up_to_the_whole_run() {
    let specs = ["flat+house", "edge+house"];
    let open = json!({ "open": {
        "scenario": BuiltIn::named("duel").unwrap().text,
        "base": { "spec": specs[0], "toml": "" },
        "variant": { "spec": specs[1], "toml": "" },
        "seed": u64::MAX.to_string(),
    }});
    let (mut player, mut adder) = (Engine::default(), Engine::default());
    ask(&mut player, open.clone());
    ask(&mut adder, open);
    let parts = [(777, 9001), (0, 777)].map(|(from, to)| {
        ask(&mut player, json!({ "play": { "from": from, "to": to } }))["play"].take()
    });
    let reply = ask(&mut adder, json!({ "add": parts }));

    let mut run = Run::default();
    (run.seed, run.trials) = (u64::MAX, Some(9001));
    let [base, variant] = specs.map(|spec| Rules::built_in(spec).unwrap());
    let whole = fights::compare(&Scenario::built_in("duel").unwrap(), &base, &[variant], &run);
    assert_eq!(reply["add"]["json"], format!("{:#}", json!(whole.unwrap())));
}

#[test]
fn a_control_keeps_the_comments_and_layout_of_the_file() {
    let typed = "# Mine\n[edge]\n# Steeper\ngain = [-6]  # why not\n";
    let edited = "# Mine\n[edge]\n# Steeper\ngain = [-5, 0]  # why not\n";
    assert_eq!(edit(typed, "gain", json!([-5, 0]))["edit"], edited);
    assert_eq!(edit("edge.step = 3\n", "step", json!(1))["edit"], "edge.step = 1\n");
    assert_eq!(edit("", "mode", json!("flat"))["edit"], "format = 1\n\n[edge]\nmode = \"flat\"\n");
}

#[test]
fn a_control_leaves_a_broken_file_alone() {
    for typed in ["[edge", "edge = 3"] {
        assert_eq!(edit(typed, "step", json!(1))["error"]["fix"], "mend the file first");
    }
}

#[test]
fn a_request_out_of_turn_is_an_error() {
    let reply = ask(&mut Engine::default(), json!({ "add": [] }));
    assert_eq!(reply["error"]["cause"], "no run is open");
}
