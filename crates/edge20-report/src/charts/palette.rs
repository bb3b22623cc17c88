//! Colours that stay apart under the common kinds of colour blindness.

use plotters::style::RGBColor;

// The report's style sheet swaps these four for dark mode, so nothing else may equal them.
pub(super) const PAPER: RGBColor = RGBColor(0xFF, 0xFF, 0xFF);
pub(super) const INK: RGBColor = RGBColor(0x1F, 0x23, 0x28);
pub(super) const FAINT_INK: RGBColor = RGBColor(0x59, 0x63, 0x6E);
pub(super) const GRID: RGBColor = RGBColor(0xE1, 0xE4, 0xE8);

/// Okabe and Ito's palette, with grey for its black and a darker yellow.
const SERIES: [RGBColor; 8] = [
    RGBColor(0x00, 0x72, 0xB2),
    RGBColor(0xE6, 0x9F, 0x00),
    RGBColor(0x00, 0x9E, 0x73),
    RGBColor(0xCC, 0x79, 0xA7),
    RGBColor(0x56, 0xB4, 0xE9),
    RGBColor(0xD5, 0x5E, 0x00),
    RGBColor(0x80, 0x80, 0x80),
    RGBColor(0xD9, 0xCC, 0x2B),
];

pub(super) const COLOURS: usize = SERIES.len();

pub(super) fn series(index: usize) -> RGBColor {
    SERIES[index % COLOURS]
}

/// From pale at 0 to dark blue at 1.
pub(super) fn rising(share: f64) -> RGBColor {
    blend(&[RGBColor(244, 248, 252), RGBColor(107, 174, 214), RGBColor(8, 60, 125)], share)
}

/// From brown at 0, through pale, to blue at 1.
pub(super) fn diverging(share: f64) -> RGBColor {
    let (brown, orange) = (RGBColor(150, 65, 0), RGBColor(240, 170, 90));
    let (sky, blue) = (RGBColor(107, 174, 214), RGBColor(8, 60, 125));
    blend(&[brown, orange, RGBColor(246, 246, 244), sky, blue], share)
}

/// Text that can be read on this colour.
pub(super) fn ink_on(RGBColor(red, green, blue): RGBColor) -> RGBColor {
    let light = 299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue) > 125_000;
    if light { RGBColor(0, 0, 0) } else { RGBColor(254, 254, 254) }
}

fn blend(stops: &[RGBColor], share: f64) -> RGBColor {
    let at = share.clamp(0.0, 1.0) * (stops.len() - 1) as f64;
    let index = (at as usize).min(stops.len() - 2);
    let (from, to, part) = (stops[index], stops[index + 1], at - index as f64);
    let mix = |a: u8, b: u8| (f64::from(a) + (f64::from(b) - f64::from(a)) * part).round() as u8;
    RGBColor(mix(from.0, to.0), mix(from.1, to.1), mix(from.2, to.2))
}
