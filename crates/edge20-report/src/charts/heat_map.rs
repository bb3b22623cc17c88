//! Heat maps: a grid of figures, each on its colour.

use edge20_core::Estimate;

use super::Chart;
use super::axis::{Axis, Unit, extent, is_finite};
use super::drawing::{Align, Drawing};
use super::font::SMALL;
use super::frame::MARGIN;
use super::palette::{self, FAINT_INK, INK};

/// A heat map. Cells show their figures, and their intervals, where there is room.
#[derive(Clone, Debug)]
pub struct HeatMap {
    title: String,
    note: String,
    x_label: String,
    y_label: String,
    label: String,
    unit: Unit,
    centre: Option<f64>,
    columns: Vec<String>,
    rows: Vec<(String, Vec<Option<Estimate>>)>,
}

impl HeatMap {
    /// A chart whose title states its point. `label` names what the colours measure.
    pub fn new(title: impl Into<String>, label: impl Into<String>, unit: Unit) -> Self {
        Self {
            title: title.into(),
            note: String::new(),
            x_label: String::new(),
            y_label: String::new(),
            label: label.into(),
            unit,
            centre: None,
            columns: Vec::new(),
            rows: Vec::new(),
        }
    }

    /// Small print under the chart: the rules, the trials.
    #[must_use]
    pub fn note(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }

    /// What the columns are, and each one's name.
    #[must_use]
    pub fn columns(
        self,
        label: impl Into<String>,
        names: impl IntoIterator<Item = impl Into<String>>,
    ) -> Self {
        Self { x_label: label.into(), columns: names.into_iter().map(Into::into).collect(), ..self }
    }

    /// What the rows are.
    #[must_use]
    pub fn rows_are(self, label: impl Into<String>) -> Self {
        Self { y_label: label.into(), ..self }
    }

    /// Adds a row below the last: a figure, or `None`, for each column.
    #[must_use]
    pub fn row(
        mut self,
        name: impl Into<String>,
        figures: impl IntoIterator<Item = impl Into<Option<Estimate>>>,
    ) -> Self {
        let figures = figures.into_iter().map(|figure| figure.into().filter(is_finite));
        self.rows.push((name.into(), figures.collect()));
        self
    }

    /// Colours figures below this one brown and those above it blue.
    #[must_use]
    pub fn centre(self, figure: f64) -> Self {
        Self { centre: Some(figure).filter(|figure| figure.abs() < 1e15), ..self }
    }

    fn cells(&self) -> impl Iterator<Item = &Estimate> {
        self.rows.iter().flat_map(|(_, cells)| cells).flatten()
    }

    fn colour(&self, share: f64) -> plotters::style::RGBColor {
        if self.centre.is_some() { palette::diverging(share) } else { palette::rising(share) }
    }

    fn draw_key(&self, scale: &Axis, drawing: &mut Drawing) {
        const SHADES: u32 = 40;
        let (left, right) = (drawing.width / 2.0 - 125.0, drawing.width / 2.0 + 125.0);
        let (top, bottom) = (drawing.height + 12.0, drawing.height + 24.0);
        for shade in 0..SHADES {
            let share = f64::from(shade) / f64::from(SHADES);
            let colour = self.colour(share + 0.5 / f64::from(SHADES));
            drawing.block((left + (right - left) * share, top), (right, bottom), colour);
        }
        let ticks: Vec<_> = scale
            .ticks()
            .into_iter()
            .map(|(tick, label)| (scale.place(tick, left, right), label))
            .collect();
        for (x, _) in &ticks {
            drawing.line([(*x, bottom), (*x, bottom + 4.0)], FAINT_INK, 1.0);
        }
        drawing.height = bottom;
        drawing.label_level_axis(&ticks);
        drawing.name_level_axis(&self.label, left, right);
    }
}

impl Chart for HeatMap {
    fn draw(&self, width: u32) -> Drawing {
        let mut drawing = Drawing::titled(&self.title, width);
        drawing.name_upright_axis(&self.y_label);
        let (low, high) = extent(self.cells().map(|cell| cell.value));
        let range = self.centre.map_or((low, high), |centre| {
            let reach = (high - centre).max(centre - low);
            (centre - reach, centre + reach)
        });
        let scale = Axis::new(range, self.unit, 5.0, 0.0);

        let crowded = self.rows.len() > 24;
        let wrap = |name| SMALL.wrap(name, drawing.room() * 0.3, if crowded { 1 } else { 3 });
        let names: Vec<_> = self.rows.iter().map(|(name, _)| wrap(name)).collect();
        let (left, right) =
            (MARGIN + SMALL.widest(names.iter().flatten()) + 6.0, drawing.width - MARGIN - 8.0);
        let cell_width = (right - left) / self.columns.len().max(1) as f64;
        let written = |cell: &Estimate, decimals| {
            let margin = (cell.high > cell.low).then(|| self.unit.margin(*cell, decimals));
            [self.unit.write(cell.value, decimals)].into_iter().chain(margin).collect::<Vec<_>>()
        };
        let fits = |&decimals: &usize| {
            self.cells().all(|cell| SMALL.widest(&written(cell, decimals)) <= cell_width - 4.0)
        };
        let best = self.unit.decimals(high.max(-low));
        let decimals = [best, best.saturating_sub(1)].into_iter().filter(|_| !crowded).find(fits);
        let two_lines = decimals.is_some() && self.cells().any(|cell| cell.high > cell.low);
        let lines = names.iter().map(Vec::len).fold(1 + usize::from(two_lines), usize::max);
        let cell_height = if crowded {
            480.0 / self.rows.len() as f64
        } else {
            lines as f64 * SMALL.line_height() + 8.0
        };
        let stride = (SMALL.line_height() / cell_height).ceil() as usize;
        let gap = if cell_width.min(cell_height) > 12.0 { 1.0 } else { 0.0 };

        drawing.height += 8.0;
        for (row, (name, (_, cells))) in names.iter().zip(&self.rows).enumerate() {
            let top = drawing.height;
            let centred = |lines: &[String]| {
                top + (cell_height - lines.len() as f64 * SMALL.line_height()) / 2.0
            };
            if row % stride == 0 {
                drawing.paragraph(name, (left - 6.0, centred(name)), Align::Right, SMALL, INK);
            }
            for (column, cell) in cells.iter().take(self.columns.len()).enumerate() {
                let Some(cell) = cell else { continue };
                let x = left + column as f64 * cell_width;
                let colour = self.colour(scale.place(cell.value, 0.0, 1.0));
                drawing.block((x, top), (x + cell_width - gap, top + cell_height - gap), colour);
                if let Some(lines) = decimals.map(|decimals| written(cell, decimals)) {
                    let at = (x + cell_width / 2.0, centred(&lines));
                    drawing.paragraph(&lines, at, Align::Centre, SMALL, palette::ink_on(colour));
                }
            }
            drawing.height += cell_height;
        }
        let middle = |column: usize| left + (column as f64 + 0.5) * cell_width;
        let labels: Vec<_> = self
            .columns
            .iter()
            .enumerate()
            .map(|(column, name)| (middle(column), name.clone()))
            .collect();
        drawing.label_level_axis(&labels);
        drawing.name_level_axis(&self.x_label, left, right);
        self.draw_key(&scale, &mut drawing);
        drawing.ending_with(&self.note)
    }
}
