//! `edge20_report::escape`

use edge20_report::escape::*;

const _: fn(&str) -> String = wiki;

const _: fn(&str) -> String = markdown;

const _: fn(&str) -> String = html;

const _: fn(&str) -> String = csv;
