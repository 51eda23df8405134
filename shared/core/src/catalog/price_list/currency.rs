//! Noticing that a list is not in reais.

use crate::text;

const REAIS: [&str; 3] = ["brl", "real", "reais"];
const OTHER_SIGNS: [char; 9] = ['$', '€', '£', '¥', '₽', '₹', '₩', '₺', '₴'];
const OTHER_NAMES: [&str; 24] = [
    "ars", "aud", "cad", "chf", "clp", "cny", "cop", "dolar", "dolares", "dollar", "dollars",
    "eur", "euro", "euros", "gbp", "inr", "jpy", "mxn", "pesos", "pln", "rmb", "rub", "usd", "uyu",
];

/// Folded, and with `R$` as the word `brl`.
fn plain(written: &str) -> String {
    text::fold(written).replace("r$", " brl ")
}

fn words(plain: &str) -> impl Iterator<Item = &str> {
    plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

pub(super) fn names_reais(written: &str) -> bool {
    words(&plain(written)).any(|word| REAIS.contains(&word))
}

pub(super) fn names_another(written: &str) -> bool {
    let plain = plain(written);
    plain.contains(OTHER_SIGNS) || words(&plain).any(|word| OTHER_NAMES.contains(&word))
}

/// A heading as one keyword, without the words that say that it is in reais.
pub(super) fn keyword_without_reais(heading: &str) -> String {
    words(&plain(heading))
        .filter(|word| !REAIS.contains(word) && !["in", "em"].contains(word))
        .collect()
}
