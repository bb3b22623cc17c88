//! Pasted text: `Label: value` lines, tables with a column for each creature, the run-in form and
//! the form of later books. This file decides where one creature ends and the next begins.

use edge20_model::input::Error;

use super::Cut;
use super::segments::{Segment, segments};
use crate::stat_block::block::{Block, Field};

const MOST_COLUMNS: usize = 256;

pub(super) fn blocks(text: &str) -> Vec<Cut> {
    let (mut all, mut table) = (Vec::new(), Table::default());
    let (mut heading, mut after_prose) = (None, false);
    let mut segments = segments(text).into_iter().peekable();
    while let Some(mut segment) = segments.next() {
        // In the midst of a block, `Label: value` with a label that we do not know is no heading.
        let stray = segment.field.is_none() && !table.0.is_empty() && !after_prose;
        let amid = segments.peek().is_some_and(|next| {
            next.line == segment.line + 1
                && next.field.is_some_and(|field| table.goes_on_with(field))
        });
        if stray && amid && segment.cells[0].contains(':') {
            segment.field = Some(Field::Unread);
            segment.cells = vec![segment.cells.join(" ").chars().take(120).collect()];
        }
        let Some(field) = segment.field else {
            let is_name = segment.cells.iter().all(|cell| is_name(cell));
            after_prose |= !is_name && table.has(Field::Ac) && segment.cells[0].ends_with('.');
            heading = if is_name { Some(segment) } else { heading };
            continue;
        };
        // A rating opens a block only on its name's line; in the SRD's order it comes last.
        let opens = |name: &Segment| field != Field::ChallengeRating || name.line == segment.line;
        if table.ends_before(field, heading.as_ref().is_some_and(opens)) {
            all.extend(std::mem::take(&mut table).blocks());
            after_prose = false;
        }
        if field == Field::Other && table.0.is_empty() {
            continue;
        }
        if let Some(names) = heading.take().filter(|_| table.0.is_empty() && field != Field::Name) {
            table.0.push(Segment { field: Some(Field::Name), ..names });
        }
        // A description's sentences may start as labels do: "Immune to fear, it ...".
        let wordy = matches!(field, Field::Special(kind) if !kind.starts_with("spell"));
        if !(after_prose && (wordy || matches!(field, Field::Melee | Field::Ranged))) {
            table.0.push(segment);
        }
    }
    all.extend(table.blocks());
    all
}

fn is_name(text: &str) -> bool {
    text.len() <= 100 && !text.starts_with('(') && !text.ends_with('.') && !text.contains("): ")
}

/// The fields of one creature, or of several side by side.
#[derive(Default)]
struct Table(Vec<Segment>);

impl Table {
    fn has(&self, field: Field) -> bool {
        // Whatever marks out a creature stands near its top.
        self.0.iter().take(200).any(|segment| segment.field == Some(field))
    }

    fn goes_on_with(&self, field: Field) -> bool {
        !matches!(field, Field::Type | Field::HitDice) && !self.ends_before(field, false)
    }

    fn ends_before(&self, field: Field, after_heading: bool) -> bool {
        use Field::*;
        let begun =
            || [HitDice, HitPoints, Ac, Initiative].into_iter().any(|field| self.has(field));
        let attacks = || [Attack, FullAttack, Melee].into_iter().any(|field| self.has(field));
        match field {
            Name => self.has(Name) || begun(),
            Type | HitDice | HitPoints | Initiative | Ac | ChallengeRating if self.has(field) => {
                true
            }
            // Even if the one before lacks this field, it must not borrow its neighbour's.
            Type | HitDice | HitPoints | Initiative | Ac | ChallengeRating => {
                after_heading
                    && (attacks()
                        || (field == HitDice && begun())
                        || !(begun() || self.has(Type) || self.has(ChallengeRating)))
            }
            _ => false,
        }
    }

    fn blocks(self) -> Vec<Cut> {
        let Some(first) = self.0.first() else { return Vec::new() };
        let figures = self.0.iter().filter(|segment| segment.field.is_some_and(Field::is_number));
        let vital = [Field::HitDice, Field::HitPoints, Field::Ac, Field::Attack, Field::FullAttack];
        if figures.clone().count() == 0 || !vital.into_iter().any(|field| self.has(field)) {
            return Vec::new();
        }
        let columns = figures.map(|segment| segment.cells.len()).max().unwrap_or(1);
        if columns > MOST_COLUMNS {
            let cause = format!("a table takes at most {MOST_COLUMNS} creatures side by side");
            return vec![Err((first.line, Error::new(cause)))];
        }
        let mut blocks = vec![Block::at(first.line); columns];
        for Segment { line, field, cells } in &self.0 {
            let Some(field) = *field else { continue };
            // A row of names may have a title in its corner.
            let cells = &cells
                [if field == Field::Name { cells.len().saturating_sub(columns) } else { 0 }..];
            for (column, block) in blocks.iter_mut().enumerate() {
                let cell = match cells {
                    [shared] if field == Field::Name && columns > 1 => {
                        format!("{shared} {}", column + 1)
                    }
                    [shared]
                        if matches!(
                            field,
                            Field::Type | Field::RegenerationText | Field::Unread
                        ) =>
                    {
                        shared.clone()
                    }
                    _ if columns == 1 => cells.join(" "),
                    _ => match cells.get(column) {
                        Some(cell) => cell.clone(),
                        None => continue,
                    },
                };
                block.add(field, &cell, *line);
            }
        }
        blocks.into_iter().map(Ok).collect()
    }
}
