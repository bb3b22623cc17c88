use edge20_core::Estimate;

use super::drawing::Shape;
use super::*;

const HOSTILE: &str = "</svg><script>|{{x}}=1+1";

fn about(value: f64) -> Estimate {
    let mut estimate = Estimate::exact(value);
    (estimate.low, estimate.high) = (value - 0.02, value + 0.02);
    estimate
}

/// One chart of each kind, with `count` of everything and `name` wherever a user's text goes.
fn charts(name: &str, count: usize, size: f64) -> [Box<dyn Chart>; 4] {
    let names = || (0..count).map(|index| format!("{name} {index}"));
    let figures = |row: usize| {
        (0..count).map(move |at| about(size * (((at * 7 + row * 3) % 11) as f64 - 3.0)))
    };
    let mut lines = Lines::new(name, name, name, Unit::Percent).note(name);
    let mut bars = Bars::new(name, name, Unit::Points, names()).note(name);
    let mut map =
        HeatMap::new(name, name, Unit::Percent).columns(name, names()).rows_are(name).note(name);
    for (row, name) in names().enumerate() {
        lines = lines.series(Series::new(&name, (0..).map(f64::from).zip(figures(row))));
        if row < 3 {
            bars = bars.series(&name, figures(row));
        }
        map = map.row(name, figures(row));
    }
    [Box::new(lines.clone()), Box::new(lines.x_names(names())), Box::new(bars), Box::new(map)]
}

#[test]
fn no_text_overlaps_or_is_cut_off() {
    let (long, unbroken) = ("Aldric the Bold of the Western Marches ".repeat(6), "W".repeat(200));
    for name in ["", "Orc", "竜の群れ", &long, &unbroken] {
        for (count, size, width) in
            [(0, 0.1, 600), (1, 0.0, 600), (4, 0.1, 600), (9, 900.0, 320), (30, 0.001, 600)]
        {
            for chart in charts(name, count, size) {
                let drawing = chart.draw(width);
                let mut taken: Vec<[f64; 4]> = Vec::new();
                for text in &drawing.texts {
                    let (left, half) = (text.left(), text.font.size * 0.55);
                    let new = [
                        left,
                        left + text.font.width(&text.text),
                        text.at.1 - half,
                        text.at.1 + half,
                    ];
                    let inside = new[0] >= 0.0
                        && new[1] <= drawing.width
                        && new[2] >= 0.0
                        && new[3] <= drawing.height;
                    assert!(inside, "{text:?} is cut off with {count} at {width}");
                    let meets = |old: &[f64; 4]| {
                        old[0] < new[1] && new[0] < old[1] && old[2] < new[3] && new[2] < old[3]
                    };
                    assert!(!taken.iter().any(meets), "{text:?} overlaps with {count} at {width}");
                    taken.push(new);
                }
            }
        }
    }
}

#[test]
fn a_name_stays_text() {
    for chart in charts(&format!("{HOSTILE}\u{1}"), 2, 0.1) {
        let svg = chart.svg();
        assert!(svg.contains("&lt;/svg&gt;&lt;script&gt;") && !svg.contains(['\u{1}']));
        assert_eq!((svg.matches("</svg>").count(), svg.matches("<script").count()), (1, 0));
    }
}

#[test]
fn bars_are_as_long_as_their_figures() {
    let figures = [2.0, -1.0, f64::NAN].map(Estimate::exact);
    let drawing = Bars::new("", "", Unit::Number, ["a", "b", "c"]).series("", figures).draw(600);
    let bars = drawing.shapes.iter().filter_map(|shape| match shape {
        Shape::Block(from, to, colour) if *colour == palette::series(0) => Some((from.0, to.0)),
        _ => None,
    });
    let [gain, loss] = bars.collect::<Vec<_>>()[..] else { panic!("two figures make two bars") };
    assert_eq!(loss.1, gain.0);
    assert!((gain.1 - gain.0 - 2.0 * (loss.1 - loss.0)).abs() < 1e-9);
}

#[test]
fn ticks_are_round() {
    let labels = |range, unit| {
        let ticks = axis::Axis::new(range, unit, 5.0, 0.0).rounded_out().ticks();
        ticks.into_iter().map(|tick| tick.1).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(labels((0.05, 0.95), Unit::Percent), "0% 20% 40% 60% 80% 100%");
    assert_eq!(labels((-0.004, 0.011), Unit::Points), "−0.5 0.0 +0.5 +1.0 +1.5");
}

#[test]
fn a_png_is_twice_the_width() {
    for (index, chart) in charts("Aldric the Bold", 4, 0.1).iter().enumerate() {
        let reader = png::Decoder::new(std::io::Cursor::new(chart.png())).read_info().unwrap();
        assert_eq!(reader.info().width, 1200, "chart {index}");
    }
}
