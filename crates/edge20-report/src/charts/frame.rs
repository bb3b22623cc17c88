//! What surrounds every plot: title, legend, axis names and note. Each is added below the last.

use plotters::style::RGBColor;

use super::drawing::{Align, Drawing, Point};
use super::font::{Font, LABEL, SMALL, TITLE};
use super::palette::{FAINT_INK, INK};
use crate::escape::one_line;

pub(super) const MARGIN: f64 = 12.0;

/// The width of a legend's sample of a line or a bar.
pub(super) const SWATCH: f64 = 26.0;

impl Drawing {
    pub(super) fn titled(title: &str, width: u32) -> Self {
        let width = f64::from(width.clamp(320, 2000));
        let mut drawing =
            Self { title: one_line(title), width, height: MARGIN, shapes: vec![], texts: vec![] };
        drawing.add_paragraph(title, TITLE, INK);
        drawing.height += 8.0;
        drawing
    }

    pub(super) fn room(&self) -> f64 {
        self.width - 2.0 * MARGIN
    }

    /// Lists the names, and returns the middle of the left end of each one's swatch.
    pub(super) fn legend<'a>(&mut self, names: impl IntoIterator<Item = &'a str>) -> Vec<Point> {
        let (mut x, mut row_height, mut swatches) = (MARGIN, 0.0_f64, Vec::new());
        for name in names {
            let lines = LABEL.wrap(name, self.room() - SWATCH - 6.0, 3);
            let width = SWATCH + 6.0 + LABEL.widest(&lines);
            if x > MARGIN && x + width > self.width - MARGIN {
                self.height += row_height + 2.0;
                (x, row_height) = (MARGIN, 0.0);
            }
            swatches.push((x, self.height + LABEL.line_height() / 2.0));
            let at = (x + SWATCH + 6.0, self.height);
            let height = self.paragraph(&lines, at, Align::Left, LABEL, INK);
            row_height = row_height.max(height).max(LABEL.line_height());
            x += width + 16.0;
        }
        self.height += row_height + 8.0;
        swatches
    }

    /// The upright axis is named above the plot, where it reads without turning the head.
    pub(super) fn name_upright_axis(&mut self, name: &str) {
        self.add_paragraph(name, LABEL, FAINT_INK);
    }

    /// Names the axis that runs from `left` to `right`.
    pub(super) fn name_level_axis(&mut self, name: &str, left: f64, right: f64) {
        let lines = LABEL.wrap(name, self.room(), 4);
        let half = LABEL.widest(&lines) / 2.0;
        let x = ((left + right) / 2.0).min(self.width - MARGIN - half).max(MARGIN + half);
        self.height += 4.0;
        self.height += self.paragraph(&lines, (x, self.height), Align::Centre, LABEL, FAINT_INK);
    }

    /// Labels evenly spaced places under the plot, leaving out some if all cannot be read.
    pub(super) fn label_level_axis(&mut self, labels: &[(f64, String)]) {
        let pitch = if let [first, second, ..] = labels { second.0 - first.0 } else { self.room() };
        let words = labels.iter().flat_map(|(_, label)| label.split(' '));
        let wanted = words.map(|word| SMALL.width(word)).fold(0.0, f64::max).min(64.0) + 8.0;
        let stride = (wanted / pitch).ceil().max(1.0);
        let mut height = 0.0_f64;
        for (x, label) in labels.iter().step_by(stride as usize) {
            let to_edge = x.min(self.width - x) - 2.0;
            let lines = SMALL.wrap(label, (pitch * stride - 8.0).min(2.0 * to_edge), 4);
            let at = (*x, self.height + 6.0);
            height = height.max(self.paragraph(&lines, at, Align::Centre, SMALL, INK));
        }
        self.height += 6.0 + height;
    }

    pub(super) fn ending_with(mut self, note: &str) -> Self {
        if !note.is_empty() {
            self.height += 8.0;
            self.add_paragraph(note, SMALL, FAINT_INK);
        }
        self.height = (self.height + MARGIN).ceil();
        self
    }

    fn add_paragraph(&mut self, text: &str, font: Font, colour: RGBColor) {
        let lines = font.wrap(text, self.room(), 8);
        self.height += self.paragraph(&lines, (MARGIN, self.height), Align::Left, font, colour);
    }
}
