//! `edge20_report::charts`

use std::fmt::Debug;

use edge20_core::Estimate;
use edge20_report::charts::*;

use super::Auto;

implements!(Unit: Clone + Copy + Debug + PartialEq + Eq + Auto);
const _: &[Unit] = &[Unit::Number, Unit::Signed, Unit::Percent, Unit::Points];

implements!(Bars: Clone + Debug + Chart + Auto);
const _: () = {
    fn _call(
        title: impl Into<String>,
        label: impl Into<String>,
        unit: Unit,
        categories: impl IntoIterator<Item = impl Into<String>>,
    ) -> Bars {
        Bars::new(title, label, unit, categories)
    }
};
const _: () = {
    fn _call(it: Bars, note: impl Into<String>) -> Bars {
        Bars::note(it, note)
    }
};
const _: () = {
    fn _call(
        it: Bars,
        name: impl Into<String>,
        figures: impl IntoIterator<Item = impl Into<Option<Estimate>>>,
    ) -> Bars {
        Bars::series(it, name, figures)
    }
};

implements!(Drawing: Clone + Debug + Auto);
const _: fn(&Drawing) -> &str = Drawing::title;
const _: fn(&Drawing) -> String = Drawing::svg;
const _: fn(&Drawing) -> Vec<u8> = Drawing::png;

implements!(HeatMap: Clone + Debug + Chart + Auto);
const _: () = {
    fn _call(title: impl Into<String>, label: impl Into<String>, unit: Unit) -> HeatMap {
        HeatMap::new(title, label, unit)
    }
};
const _: () = {
    fn _call(it: HeatMap, note: impl Into<String>) -> HeatMap {
        HeatMap::note(it, note)
    }
};
const _: () = {
    fn _call(
        it: HeatMap,
        label: impl Into<String>,
        names: impl IntoIterator<Item = impl Into<String>>,
    ) -> HeatMap {
        HeatMap::columns(it, label, names)
    }
};
const _: () = {
    fn _call(it: HeatMap, label: impl Into<String>) -> HeatMap {
        HeatMap::rows_are(it, label)
    }
};
const _: () = {
    fn _call(
        it: HeatMap,
        name: impl Into<String>,
        figures: impl IntoIterator<Item = impl Into<Option<Estimate>>>,
    ) -> HeatMap {
        HeatMap::row(it, name, figures)
    }
};
const _: fn(HeatMap, f64) -> HeatMap = HeatMap::centre;

implements!(Lines: Clone + Debug + Chart + Auto);
const _: () = {
    fn _call(
        title: impl Into<String>,
        x_label: impl Into<String>,
        y_label: impl Into<String>,
        unit: Unit,
    ) -> Lines {
        Lines::new(title, x_label, y_label, unit)
    }
};
const _: () = {
    fn _call(it: Lines, note: impl Into<String>) -> Lines {
        Lines::note(it, note)
    }
};
const _: fn(Lines, Series) -> Lines = Lines::series;
const _: fn(Lines, Unit) -> Lines = Lines::x_unit;
const _: () = {
    fn _call(it: Lines, names: impl IntoIterator<Item = impl Into<String>>) -> Lines {
        Lines::x_names(it, names)
    }
};
const _: fn(Lines, f64) -> Lines = Lines::y_includes;

implements!(Series: Clone + Debug + Auto);
const _: () = {
    fn _call(name: impl Into<String>, points: impl IntoIterator<Item = (f64, Estimate)>) -> Series {
        Series::new(name, points)
    }
};
const _: () = {
    fn _call(name: impl Into<String>, points: impl IntoIterator<Item = (f64, f64)>) -> Series {
        Series::exact(name, points)
    }
};
const _: fn(Series) -> Series = Series::dashed;
const _: fn(Series, usize) -> Series = Series::colour;

/// A user's own implementation, which a new required method would break.
struct Own;
impl Chart for Own {
    fn draw(&self, _: u32) -> Drawing {
        unreachable!()
    }
}
const _: fn(&Own, u32) -> Drawing = <Own as Chart>::draw;
const _: fn(&Own) -> String = <Own as Chart>::svg;
const _: fn(&Own) -> Vec<u8> = <Own as Chart>::png;
const _: &dyn Chart = &Own;
