//! Tries a ladder of your own: whether it stays on the RNG, and what it does to a fight.
//!
//! `cargo run --release --example ladder -- -5 -3 -1 0`

use std::process::ExitCode;

use edge20_core::ask::{Answer, Request, ask};
use edge20_core::{MemoryFiles, Result};

fn try_ladder(offsets: &[String]) -> Result<()> {
    let ladder = format!("edge.gain = [{}]", offsets.join(", "));
    let files = MemoryFiles::default().with("ladder.toml", &ladder);

    let audit = ask(&Request::audit().rules("edge+ladder.toml"), &files)?;
    println!("{}\n", audit.outline().headline);

    let request = Request::compare("bog").rules("edge+house+ladder.toml").against("edge+house");
    let answer = ask(&request.trials(100_000), &files)?;
    let outline = answer.outline();
    println!("{}", outline.headline);
    for note in outline.notes() {
        println!("{note}");
    }

    if let Answer::Compare(comparison) = &answer {
        println!("\nChange in the chance to die, in points:");
        for creature in &comparison.variants[0].difference.creatures {
            let (low, high) = (100.0 * creature.dead.low, 100.0 * creature.dead.high);
            println!("  {:<12}{low:+.2} to {high:+.2}", creature.name);
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    let mut offsets: Vec<_> = std::env::args().skip(1).collect();
    if offsets.is_empty() {
        offsets = ["-5", "-3", "-1", "0"].map(String::from).into();
    }
    match try_ladder(&offsets) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}
