//! The different words of some text, as they are written.
//!
//! Every word of a site passes through here, so a short one is found, hashed and compared as a
//! single number rather than byte by byte.

use foldhash::HashMap;

const WINDOW: usize = size_of::<u128>();
const RECENT_BITS: u32 = 10;
/// 2⁶⁴ over the golden ratio, whose multiples are evenly spread.
const GOLDEN: u64 = 0x9E37_79B9_7F4A_7C15;

/// The most telling place in which a text has a word.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Prominence {
    Text,
    Heading,
    Title,
}

pub(super) struct WrittenWords<'a> {
    /// By their bytes, with zeros after them.
    short: HashMap<u128, Prominence>,
    long: HashMap<&'a [u8], Prominence>,
    /// Some of `short`, each where it can be found with no search.
    recent: [u128; 1 << RECENT_BITS],
}

impl<'a> WrittenWords<'a> {
    pub fn new() -> Self {
        Self {
            short: HashMap::default(),
            long: HashMap::default(),
            recent: [0; _],
        }
    }

    pub fn add(&mut self, text: &'a str, prominence: Prominence) {
        let mut rest = text.as_bytes();
        while !rest.is_empty() {
            let window = window_on(rest);
            let mut length = length_of_word(window);

            if length < WINDOW {
                self.add_short(window & ((1 << (8 * length)) - 1), prominence);
            } else {
                length = rest.iter().take_while(|&&byte| byte > b' ').count();
                let known = self.long.entry(&rest[..length]).or_insert(prominence);
                *known = prominence.max(*known);
            }
            rest = rest.get(length + 1..).unwrap_or_default();
        }
    }

    fn add_short(&mut self, word: u128, prominence: Prominence) {
        let place = (word as u64).wrapping_mul(GOLDEN) >> (u64::BITS - RECENT_BITS);
        let recent = &mut self.recent[place as usize];
        if *recent == word && prominence == Prominence::Text {
            return;
        }

        *recent = word;
        let known = self.short.entry(word).or_insert(prominence);
        *known = prominence.max(*known);
    }

    pub fn into_words(self) -> impl Iterator<Item = (String, Prominence)> {
        let text_of = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let short = self.short.into_iter().map(move |(word, prominence)| {
            let bytes = &word.to_le_bytes()[..length_of_word(word)];
            (text_of(bytes), prominence)
        });
        let long = self.long.into_iter();
        short.chain(long.map(move |(word, prominence)| (text_of(word), prominence)))
    }
}

/// The first bytes, with zeros if there are too few.
fn window_on(bytes: &[u8]) -> u128 {
    if let Some(first) = bytes.first_chunk() {
        return u128::from_le_bytes(*first);
    }

    let mut padded = [0; WINDOW];
    padded[..bytes.len()].copy_from_slice(bytes);
    u128::from_le_bytes(padded)
}

/// The bytes before the first space or control character.
fn length_of_word(window: u128) -> usize {
    let in_every_byte = |byte: u8| u128::from_le_bytes([byte; WINDOW]);

    // Subtracting turns on the top bit of each byte that is less. Its borrow spoils only later bytes.
    let less = window.wrapping_sub(in_every_byte(b' ' + 1)) & !window & in_every_byte(0x80);
    less.trailing_zeros() as usize / 8
}
