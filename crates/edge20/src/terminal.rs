//! Writing results to the terminal.
