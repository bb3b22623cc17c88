//! `edge20 audit`.

use edge20_core::Result;
use edge20_core::odds::{self, Audit, NeedRange};

use super::show;
use crate::Exit;
use crate::flags::Flags;
use crate::terminal::{percent, table};

pub const EXAMPLES: &str = "The rules default to edge. It exits with 1 if any roll falls off.

Examples:
  edge20 audit
  edge20 audit --rules edge+house --set edge.convert=all";

pub fn run(flags: &Flags) -> Result<Exit> {
    let audit = odds::audit(&flags.rules("edge")?)?;
    show(flags, &audit, text)?;
    Ok(if audit.falls_off { Exit::Fails } else { Exit::Done })
}

fn text(audit: &Audit) -> String {
    let needs = |ranges: &[NeedRange]| match ranges {
        [] => "–".into(),
        _ => ranges.iter().map(NeedRange::to_string).collect::<Vec<_>>().join(", "),
    };
    let mut header = vec!["Roll", "Effects", "Fall off", "Lowest", "Highest", "Rescues needs"];
    header.extend(audit.rolls[0].rescued_if_flat.as_ref().map(|_| "Flat would"));
    let rows = audit.rolls.iter().map(|roll| {
        let counts = [roll.name.into(), roll.stacks.to_string(), roll.falls.to_string()];
        let odds = [percent(roll.lowest), percent(roll.highest), needs(&roll.rescued)];
        counts.into_iter().chain(odds).chain(roll.rescued_if_flat.as_deref().map(needs))
    });
    let mut text = format!("{}\n\n{}\n", audit.verdict.join("\n\n"), table(header, rows));
    if audit.falls_off {
        text += "\nThe smallest stacks that fall off:\n";
        text.extend(audit.examples.iter().map(|fall| format!("* {}\n", fall.sentence)));
    }
    text
}
