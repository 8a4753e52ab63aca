//! Paper that checks itself: letters, laid after dealing, that right answers make into a word.

mod filler;
mod laying;
mod words;
