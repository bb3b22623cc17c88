//! Grouped bar charts. Bars lie on their side, so that long names stay readable.

use edge20_core::Estimate;

use super::Chart;
use super::axis::{Axis, Unit, extent, is_finite};
use super::drawing::{Align, Drawing};
use super::font::{LABEL, SMALL};
use super::frame::{MARGIN, SWATCH};
use super::palette::{self, FAINT_INK, GRID, INK, PAPER};

/// From one bar to the next in a group.
const PITCH: f64 = 15.0;

/// A bar chart: a group for each category, and in it a bar for each series.
#[derive(Clone, Debug)]
pub struct Bars {
    title: String,
    note: String,
    label: String,
    unit: Unit,
    categories: Vec<String>,
    series: Vec<(String, Vec<Option<Estimate>>)>,
}

impl Bars {
    /// A chart whose title states its point. `label` names what the bars measure.
    pub fn new(
        title: impl Into<String>,
        label: impl Into<String>,
        unit: Unit,
        categories: impl IntoIterator<Item = impl Into<String>>,
    ) -> Self {
        let categories = categories.into_iter().map(Into::into).collect();
        Self {
            title: title.into(),
            note: String::new(),
            label: label.into(),
            unit,
            categories,
            series: Vec::new(),
        }
    }

    /// Small print under the chart: the rules, the trials, what the whiskers are.
    #[must_use]
    pub fn note(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }

    /// Adds a figure, or `None`, for each category. With no name it is left out of the legend.
    #[must_use]
    pub fn series(
        mut self,
        name: impl Into<String>,
        figures: impl IntoIterator<Item = impl Into<Option<Estimate>>>,
    ) -> Self {
        let figures = figures.into_iter().take(self.categories.len());
        self.series
            .push((name.into(), figures.map(|figure| figure.into().filter(is_finite)).collect()));
        self
    }

    fn figures(&self) -> impl Iterator<Item = &Estimate> {
        self.series.iter().flat_map(|(_, figures)| figures).flatten()
    }
}

impl Chart for Bars {
    fn draw(&self, width: u32) -> Drawing {
        let mut drawing = Drawing::titled(&self.title, width);
        let named = || self.series.iter().enumerate().filter(|(_, series)| !series.0.is_empty());
        let swatches = drawing.legend(named().map(|(_, series)| series.0.as_str()));
        for ((index, _), (x, y)) in named().zip(swatches) {
            drawing.block((x + 8.0, y - 6.0), (x + SWATCH, y + 6.0), palette::series(index));
        }

        let names: Vec<_> =
            self.categories.iter().map(|name| LABEL.wrap(name, drawing.room() * 0.33, 6)).collect();
        let names_end = MARGIN + LABEL.widest(names.iter().flatten());
        let (low, high) =
            extent(self.figures().flat_map(|bar| [bar.low, bar.value, bar.high]).chain([0.0]));
        let is_whole =
            |bar: &Estimate| bar.low == bar.high && self.unit.write(bar.value, 3).contains(".000");
        let decimals =
            if self.figures().all(is_whole) { 0 } else { self.unit.decimals(high.max(-low)) };
        let written = |bar: &Estimate| self.unit.write(bar.value, decimals);
        // Each bar's figure stands beyond its end, so that side keeps room for the widest.
        let room_for = |negative: bool| {
            let bars = self.figures().filter(|bar| (bar.value < 0.0) == negative);
            bars.map(|bar| SMALL.width(&written(bar)) + 5.0).fold(8.0, f64::max)
        };
        let (left, right) =
            (names_end + 6.0 + room_for(true), drawing.width - MARGIN - room_for(false));
        let axis = Axis::new((low, high), self.unit, ((right - left) / 56.0).max(3.5), 0.0);
        let place = |figure| axis.place(figure, left, right);

        let bars_height = PITCH * self.series.len() as f64;
        let heights: Vec<_> = names
            .iter()
            .map(|lines| bars_height.max(lines.len() as f64 * LABEL.line_height()) + 10.0)
            .collect();
        let (top, bottom) = (drawing.height, drawing.height + heights.iter().sum::<f64>());
        let ticks: Vec<_> =
            axis.ticks().into_iter().map(|(tick, label)| (place(tick), label)).collect();
        for (x, _) in &ticks {
            drawing.line([(*x, top), (*x, bottom + 4.0)], GRID, 1.0);
        }
        for (category, (lines, height)) in names.iter().zip(heights).enumerate() {
            let middle = drawing.height + height / 2.0;
            let name_top = middle - lines.len() as f64 * LABEL.line_height() / 2.0;
            drawing.paragraph(lines, (names_end, name_top), Align::Right, LABEL, INK);
            for (index, (_, figures)) in self.series.iter().enumerate() {
                let Some(Some(bar)) = figures.get(category) else { continue };
                let y = middle - bars_height / 2.0 + (index as f64 + 0.5) * PITCH;
                let (from, to) = (place(bar.low.min(bar.value)), place(bar.high.max(bar.value)));
                let text = written(bar);
                let length = SMALL.width(&text);
                let x = if bar.value < 0.0 { from - 4.0 - length } else { to + 4.0 };
                // Paper behind the figure keeps grid lines out of it.
                drawing.block((x - 1.0, y - 6.5), (x + length + 1.0, y + 6.5), PAPER);
                drawing.text(&text, (x, y), Align::Left, SMALL, INK);
                drawing.block(
                    (place(0.0), y - 6.5),
                    (place(bar.value), y + 6.5),
                    palette::series(index),
                );
                if bar.high > bar.low {
                    drawing.line([(from, y), (to, y)], INK, 1.0);
                    for x in [from, to] {
                        drawing.line([(x, y - 3.5), (x, y + 3.5)], INK, 1.0);
                    }
                }
            }
            drawing.height += height;
        }
        drawing.line([(place(0.0), top), (place(0.0), bottom + 4.0)], FAINT_INK, 1.0);
        drawing.label_level_axis(&ticks);
        drawing.name_level_axis(&self.label, left, right);
        drawing.ending_with(&self.note)
    }
}
