//! Checks and comparisons for text that people type.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use crate::refusal::{Refusal, particulars::FieldRule};

const MAX_MESSAGE_CHARS: usize = 1000;

/// The one spelling of text that can be typed or pasted in several ways which look the same.
pub fn tidy(text: &str) -> String {
    text.trim().nfc().map(plain_space).collect()
}

/// One trimmed line of 1 to `max_chars` characters, or what is wrong with it.
pub fn line(text: &str, max_chars: usize) -> Result<String, String> {
    let text = tidy(text);
    if text.is_empty() || text.chars().count() > max_chars {
        return Err(format!("must have 1 to {max_chars} characters"));
    }
    if text.chars().any(char::is_control) {
        return Err("must not hold line breaks or other control characters".to_owned());
    }
    Ok(text)
}

/// [`line()`], for a field of a request.
pub fn line_in(field: &str, text: &str, max_chars: usize) -> Result<String, Refusal> {
    line(text, max_chars).map_err(|problem| {
        Refusal::invalid(field, problem).by_rule(FieldRule::Length).at_least(1).at_most(max_chars)
    })
}

/// A message of 1 to 1,000 characters, which may have several lines.
pub fn message_in(field: &str, text: &str) -> Result<String, Refusal> {
    line_in(field, &text.replace(['\r', '\n'], " "), MAX_MESSAGE_CHARS)?;
    Ok(text.trim().to_owned())
}

/// Lower case without accents, so that `pocao` finds `Poção`.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    text.nfd()
        .map(plain_space)
        .filter(|c| !is_combining_mark(*c))
        .flat_map(char::to_lowercase)
        .collect()
}

/// [`fold`] with letters and digits only, so that `Main hand` is `mainHand`.
pub fn keyword(text: &str) -> String {
    fold(text).chars().filter(|c| c.is_alphanumeric()).collect()
}

/// Someone's text, safe and short enough to repeat in a message.
pub fn quoted(text: &str) -> String {
    const SHOWN: usize = 60;
    let ellipsis = if text.chars().count() > SHOWN { "…" } else { "" };
    format!("{:?}", text.chars().take(SHOWN).collect::<String>() + ellipsis)
}

/// Text copied from a web page has no-break spaces, which look the same and would not match.
fn plain_space(c: char) -> char {
    if c.is_whitespace() && !c.is_control() { ' ' } else { c }
}

const MAX_RECEIPT_CHARS: usize = 64;

/// A receipt's id without what differs from one typing of it to the next.
pub fn normal_receipt(typed: &str) -> Result<String, Refusal> {
    line_in("receiptId", &keyword(typed).to_uppercase(), MAX_RECEIPT_CHARS)
}

/// Such a script has no spaces, so each character is taken for a word.
fn is_an_ideograph(c: char) -> bool {
    c >= '\u{2e80}'
}

/// The words of folded text, without the signs between them: `ak-47 | redline` has three.
pub fn words(folded: &str) -> impl Iterator<Item = &str> {
    folded
        .split(|c: char| !c.is_alphanumeric())
        .flat_map(|run| run.split_inclusive(is_an_ideograph))
}

/// The characters of each word that a search can name. `ak-47` is also found as `ak47`.
pub fn searchable_words(folded: &str) -> impl Iterator<Item = impl Iterator<Item = char>> {
    let all = words(folded).chain(folded.split(' '));
    all.map(|word| word.chars().filter(|c| c.is_alphanumeric()))
}

pub fn has_a_word_beginning(folded: &str, beginning: &str) -> bool {
    // Most names lack even the letters in that order, which is much quicker to see.
    let mut bytes = folded.bytes();
    beginning.bytes().all(|wanted| bytes.any(|byte| byte == wanted))
        && searchable_words(folded)
            .any(|mut word| beginning.chars().all(|c| word.next() == Some(c)))
}
