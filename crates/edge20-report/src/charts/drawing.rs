//! A chart once it is laid out: marks at places, in CSS pixels.

use plotters::style::{Color, RGBAColor, RGBColor};

use super::font::Font;

pub(super) type Point = (f64, f64);

/// A chart laid out for one width.
#[derive(Clone, Debug)]
pub struct Drawing {
    pub(super) title: String,
    pub(super) width: f64,
    pub(super) height: f64,
    pub(super) shapes: Vec<Shape>,
    pub(super) texts: Vec<Text>,
}

#[derive(Clone, Debug)]
pub(super) enum Shape {
    Line(Vec<Point>, RGBColor, f64),
    Area(Vec<Point>, RGBAColor),
    Block(Point, Point, RGBColor),
}

/// One line of text, anchored at the middle of its height.
#[derive(Clone, Debug)]
pub(super) struct Text {
    pub text: String,
    pub at: Point,
    pub align: Align,
    pub font: Font,
    pub colour: RGBColor,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Align {
    Left,
    Centre,
    Right,
}

impl Text {
    pub fn left(&self) -> f64 {
        let width = self.font.width(&self.text);
        match self.align {
            Align::Left => self.at.0,
            Align::Centre => self.at.0 - width / 2.0,
            Align::Right => self.at.0 - width,
        }
    }
}

impl Drawing {
    /// The chart's title, which can stand in for it where it cannot be seen.
    pub fn title(&self) -> &str {
        &self.title
    }

    pub(super) fn line(&mut self, points: impl Into<Vec<Point>>, colour: RGBColor, width: f64) {
        self.shapes.push(Shape::Line(points.into(), colour, width));
    }

    pub(super) fn dashes(&mut self, points: &[Point], colour: RGBColor, width: f64) {
        const DASH: f64 = 6.0;
        const GAP: f64 = 4.0;
        let (mut dash, mut left) = (points.first().map(|&first| vec![first]), DASH);
        for pair in points.windows(2) {
            let ((x, y), (dx, dy)) = (pair[0], (pair[1].0 - pair[0].0, pair[1].1 - pair[0].1));
            let (length, mut gone) = ((dx * dx + dy * dy).sqrt(), 0.0);
            while length - gone > left {
                gone += left;
                let here = (x + dx * gone / length, y + dy * gone / length);
                (dash, left) = match dash {
                    Some(mut ended) => {
                        ended.push(here);
                        self.line(ended, colour, width);
                        (None, GAP)
                    }
                    None => (Some(vec![here]), DASH),
                };
            }
            left -= length - gone;
            dash.iter_mut().for_each(|dash| dash.push(pair[1]));
        }
        if let Some(last) = dash {
            self.line(last, colour, width);
        }
    }

    pub(super) fn area(&mut self, outline: Vec<Point>, colour: RGBColor, opacity: f64) {
        self.shapes.push(Shape::Area(outline, colour.mix(opacity)));
    }

    pub(super) fn block(&mut self, a: Point, b: Point, colour: RGBColor) {
        let (from, to) = ((a.0.min(b.0), a.1.min(b.1)), (a.0.max(b.0), a.1.max(b.1)));
        self.shapes.push(Shape::Block(from, to, colour));
    }

    /// A square, a diamond or a triangle, so that series differ by more than colour.
    pub(super) fn marker(&mut self, (x, y): Point, kind: usize, colour: RGBColor) {
        let corners: &[Point] = match kind % 3 {
            0 => &[(-3.0, -3.0), (3.0, -3.0), (3.0, 3.0), (-3.0, 3.0)],
            1 => &[(0.0, -4.5), (4.5, 0.0), (0.0, 4.5), (-4.5, 0.0)],
            _ => &[(0.0, -4.5), (4.5, 3.5), (-4.5, 3.5)],
        };
        self.area(corners.iter().map(|(dx, dy)| (x + dx, y + dy)).collect(), colour, 1.0);
    }

    pub(super) fn text(
        &mut self,
        text: &str,
        at: Point,
        align: Align,
        font: Font,
        colour: RGBColor,
    ) {
        self.texts.push(Text { text: text.into(), at, align, font, colour });
    }

    /// Lines of text that start at the top of `at`. Returns their height.
    pub(super) fn paragraph(
        &mut self,
        lines: &[String],
        at: Point,
        align: Align,
        font: Font,
        colour: RGBColor,
    ) -> f64 {
        for (index, line) in lines.iter().enumerate() {
            let y = at.1 + (index as f64 + 0.5) * font.line_height();
            self.text(line, (at.0, y), align, font, colour);
        }
        lines.len() as f64 * font.line_height()
    }
}
