use super::*;
use crate::testing::assert_says;

#[test]
fn every_way_of_saving_gives_the_same_text() {
    let text = "a – ×3\nb\n";
    let units = || "\u{feff}a – ×3\r\nb\r\n".encode_utf16();
    let saved: [Vec<u8>; 5] = [
        text.into(),
        "\u{feff}a – ×3\rb\r".into(),
        units().flat_map(u16::to_le_bytes).collect(),
        units().flat_map(u16::to_be_bytes).collect(),
        b"a \x96 \xd73\r\nb\r\n".into(),
    ];
    for bytes in saved {
        assert_eq!(Source::decode("f", &bytes).text(), text);
    }
}

#[test]
fn every_line_of_a_long_text_is_found() {
    let lines: Vec<_> = (0..300).map(|at| "é".repeat(at % 7 * 17)).collect();
    let source = Source::new("f", lines.join("\n"));
    let mut start = 0;
    for (line, text) in (1..).zip(&lines) {
        let end = start + text.len();
        assert_eq!((source.line_of(start), source.line_of(end)), (line, line));
        assert_eq!(source.place_of_line(line).excerpt.unwrap_or_default(), *text);
        assert_eq!(source.part(start..end).line_of(0), line);
        start = end + 1;
    }
    assert_eq!(source.place_of_line(301).excerpt, None);
}

#[derive(Debug, PartialEq, serde::Deserialize, schemars::JsonSchema)]
struct Sample {
    #[schemars(range(min = 1, max = 9))]
    hit_points: i16,
    #[serde(default)]
    tags: Vec<String>,
}

fn sample(text: &str) -> Result<Sample> {
    read_toml(&Source::new("f.toml", text))
}

#[test]
fn keys_and_values_are_read_as_people_type_them() {
    let expected = Sample { hit_points: 2, tags: vec!["a".into()] };
    assert_eq!(sample("Hit-Points = \"+2\"\nTAGS = \"a\"").unwrap(), expected);
}

#[test]
fn a_fault_is_given_its_line_and_a_fix() {
    assert_says(sample("\nhit_pints = 2"), &["f.toml:2", "`hit_pints`", "`hit_points`"]);
    assert_says(sample("\n\nhit_points = 70000"), &["f.toml:3", "from 1 to 9"]);
    assert_says(sample("hit_points = 1.5"), &["f.toml:1", "whole number"]);
    assert_says(sample("hit_points = 2\nHIT_POINTS = 3"), &["f.toml:2", "twice"]);
    assert_says(sample("tags = [“a”]"), &["f.toml:1", "straight quotes"]);
    assert_says(sample("format = 2\nnew_key = 1"), &["f.toml:1", "format 2", "newer"]);
    assert_says(sample(""), &["f.toml", "`hit_points` is missing"]);
    assert_says(sample(&"#".repeat((1 << 20) + 1)), &["1 MiB"]);
}
