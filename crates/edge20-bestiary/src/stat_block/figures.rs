//! Taking numbers out of a field, and keeping account of what is left of it.

use std::ops::Range;

use super::tokens::Token::{self, *};
use super::tokens::tokens;

/// Words that make a bracket's figure one for some other occasion.
const IF: [&str; 16] = [
    "vs", "versus", "against", "with", "without", "when", "while", "if", "in", "or", "after", "as",
    "for", "on", "during", "raging",
];

struct Piece<'a> {
    token: Token<'a>,
    span: Range<usize>,
    bracketed: bool,
    taken: bool,
}

/// A field's lower-case text.
pub(super) struct Figures<'a> {
    text: &'a str,
    pieces: Vec<Piece<'a>>,
}

impl<'a> Figures<'a> {
    pub fn new(text: &'a str) -> Self {
        // A spreadsheet's `57,0`.
        let whole = text
            .trim_end_matches('0')
            .strip_suffix(',')
            .filter(|whole| whole.parse::<i64>().is_ok() && text.len() < whole.len() + 4);
        let text = whole.unwrap_or(text);
        let mut depth = 0_usize;
        let piece = |(token, span)| {
            depth += usize::from(matches!(token, Mark('(' | '[')));
            let bracketed = depth > 0;
            depth = depth.saturating_sub(usize::from(matches!(token, Mark(')' | ']'))));
            Piece { token, span, bracketed, taken: false }
        };
        Self { text, pieces: tokens(text).into_iter().map(piece).collect() }
    }

    fn token(&self, at: usize) -> Option<Token<'a>> {
        self.pieces.get(at).filter(|piece| !piece.taken).map(|piece| piece.token)
    }

    fn number(&self, at: usize) -> Option<i64> {
        if let Some(Number { value, .. }) = self.token(at) { Some(value) } else { None }
    }

    fn take(&mut self, range: Range<usize>) {
        self.pieces[range].iter_mut().for_each(|piece| piece.taken = true);
    }

    fn is_word(&self, at: usize, words: &[&str]) -> bool {
        matches!(self.token(at), Some(Word(word)) if words.contains(&word))
    }

    /// Takes each of these words, which say nothing by themselves.
    pub fn pass_over(&mut self, words: &[&str]) {
        for at in 0..self.pieces.len() {
            self.pieces[at].taken |= self.is_word(at, words);
        }
    }

    fn past(&self, from: usize, marks: &str) -> usize {
        let is_idle = |piece: &&Piece| {
            piece.taken || matches!(piece.token, Mark(mark) if marks.contains(mark))
        };
        from + self.pieces[from..].iter().take_while(is_idle).count()
    }

    /// The number that it starts with.
    pub fn first(&mut self) -> Option<i64> {
        let at = self.past(0, ":='‘’~");
        self.number(at).inspect(|_| self.take(0..at + 1))
    }

    /// The next two numbers, if no label follows them: the rest of `16/8/15` or `+6, +0, +1`.
    pub fn pair(&mut self) -> Option<[i64; 2]> {
        let first = self.past(0, "/,;|");
        let second = self.number(first).map(|_| self.past(first + 1, "/,;|"))?;
        let both = [self.number(first)?, self.number(second)?];
        let is_labelled = matches!(self.token(second + 1), Some(Word(_)));
        (!is_labelled).then(|| self.take(first..second + 1)).map(|()| both)
    }

    /// The number that goes with each label, which is any one of its words. They all stand after
    /// their labels (`touch 11`), or all before them (`11 touch`).
    pub fn labelled<const N: usize>(&mut self, labels: [&[&str]; N]) -> [Option<i64>; N] {
        let label = |at| labels.iter().position(|words| self.is_word(at, words));
        let mut found: Vec<_> = (0..self.pieces.len())
            .filter(|&at| !self.is_word(at.wrapping_sub(1), &["ghost"]))
            .filter_map(|at| Some((at, label(at)?)))
            .collect();
        // What stands in brackets is for some other occasion, unless nothing else does.
        found.sort_by_key(|&(at, _)| self.pieces[at].bracketed);
        let before = |at: usize| {
            let at = self.pieces[..at].iter().rposition(|piece| !piece.taken)?;
            self.number(at).map(|_| at)
        };
        let after = |at| Some(self.past(at + 1, ":.=")).filter(|&at| self.number(at).is_some());
        let mut main = found
            .iter()
            .filter(|it| self.pieces[it.0].bracketed == self.pieces[found[0].0].bracketed);
        let lead = main.clone().next().is_some_and(|first| before(first.0).is_some())
            && main.next_back().is_some_and(|last| after(last.0).is_none());
        let pairs: Vec<_> = found
            .iter()
            .filter_map(|&(at, label)| {
                Some((at, label, if lead { before(at) } else { after(at) }?))
            })
            .collect();
        let mut figures = [None; N];
        for (at, label, figure_at) in pairs {
            let Some(figure) = self.number(figure_at) else { continue };
            if *figures[label].get_or_insert(figure) == figure {
                self.take(at.min(figure_at)..at.max(figure_at) + 1);
            }
        }
        figures
    }

    /// Whether one of these words has a dash for its figure, or nothing.
    pub fn lacks(&mut self, words: &[&str]) -> bool {
        let is_blank = |&at: &usize| {
            let next = self.token(self.past(at + 1, ":."));
            self.is_word(at, words)
                && matches!(next, None | Some(Mark('-' | ',' | ';') | Word("ø")))
        };
        let found = (0..self.pieces.len()).find(is_blank);
        found.inspect(|&at| self.take(at..at + 1)).is_some()
    }

    /// The items in brackets, between commas.
    fn items(&self) -> Vec<Range<usize>> {
        let (mut items, mut start) = (Vec::new(), 0);
        for (at, piece) in self.pieces.iter().enumerate() {
            if !piece.bracketed || matches!(piece.token, Mark('(' | ')' | '[' | ']' | ',' | ';')) {
                items.extend((start < at).then_some(start..at));
                start = at + 1;
            }
        }
        items.extend((start < self.pieces.len()).then_some(start..self.pieces.len()));
        items
    }

    /// Takes what a figure is made of, `(+2 Dex, natural +5)`: each bonus and its text.
    pub fn parts(&mut self) -> Vec<(i64, &'a str)> {
        let mut parts = Vec::new();
        for item in self.items() {
            let mut own = item.clone().filter_map(|at| self.token(at));
            let is_part = own.clone().any(|it| matches!(it, Word(word) if word.len() > 2))
                && !item.clone().any(|at| self.is_word(at, &IF))
                && !own.any(|it| matches!(it, Number { signed: false, .. } | Dice | Sum));
            if is_part {
                let span = self.pieces[item.start].span.start..self.pieces[item.end - 1].span.end;
                parts.extend(
                    item.clone().find_map(|at| self.number(at)).zip(Some(&self.text[span])),
                );
                self.take(item);
            }
        }
        parts
    }

    /// The number alone in brackets after dice: `4d8+11 (29)`.
    pub fn in_brackets(&mut self) -> Option<i64> {
        let alone = self.items().into_iter().find(|item| item.len() == 1)?;
        self.number(alone.start).inspect(|_| self.take(alone))
    }

    /// Takes Hit Dice, `6d8+30` or `6 HD`, and gives the text of the dice.
    pub fn hit_dice(&mut self) -> Vec<&'a str> {
        let mut dice = Vec::new();
        for at in 0..self.pieces.len() {
            let is_added = || {
                self.pieces[at - 1].taken
                    && self.pieces[at - 1].token == Word("plus")
                    && !matches!(self.token(at + 1), Some(Word(_)))
            };
            let counts = self.is_word(at + 1, &["hd"]);
            match self.token(at) {
                Some(Dice) => dice.push(&self.text[self.pieces[at].span.clone()]),
                Some(Number { .. }) if counts => self.take(at..at + 2),
                Some(Number { .. }) if !dice.is_empty() && is_added() => {
                    dice.push(&self.text[self.pieces[at].span.clone()]);
                }
                _ => continue,
            }
            self.take(at..at + 1);
        }
        dice
    }

    /// What nothing has taken, if that says anything.
    pub fn left(&self) -> Option<String> {
        let says = |piece: &Piece| !piece.taken && !matches!(piece.token, Mark(_));
        let (first, last) =
            (self.pieces.iter().position(says)?, self.pieces.iter().rposition(says)?);
        let runs =
            self.pieces[first..=last].split(|piece| piece.taken && piece.token != Word("plus"));
        let runs = runs.filter_map(|run| {
            let (first, last) = (run.iter().find(|it| says(it))?, run.iter().rfind(|it| says(it))?);
            Some(self.text[first.span.start..last.span.end].replace(['(', ')'], ""))
        });
        Some(runs.collect::<Vec<_>>().join(", "))
    }
}
