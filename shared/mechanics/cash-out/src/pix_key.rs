//! The five forms of Pix key, each in the one spelling that the central bank's directory uses.

use email_address::{EmailAddress, Options};
use forja_core::{
    refusal::{Refusal, particulars::FieldRule},
    text,
};

/// The longest that the central bank allows.
const MAX_CHARS: usize = 77;
const FORMS: &str = "must be a CPF or a CNPJ with its right check digits, a mobile number that begins with +55, an e-mail address, or a random key";

pub fn normal(typed: &str) -> Result<String, Refusal> {
    let typed = text::line_in("pixKey", typed, MAX_CHARS)?;
    let forms = [email, random_key, mobile_number, cpf, cnpj];
    let key = forms
        .iter()
        .find_map(|form: &fn(&str) -> Option<String>| form(&typed).filter(|_| typed.is_ascii()));
    key.ok_or_else(|| Refusal::invalid("pixKey", FORMS).by_rule(FieldRule::Format))
}

fn without(typed: &str, marks: &str) -> String {
    typed.chars().filter(|c| !marks.contains(*c)).collect()
}

fn email(typed: &str) -> Option<String> {
    let options =
        Options::default().without_display_text().without_domain_literal().with_required_tld();
    EmailAddress::parse_with_options(typed, options).ok().map(|_| typed.to_lowercase())
}

fn random_key(typed: &str) -> Option<String> {
    let is_uuid = typed.split('-').map(str::len).eq([8, 4, 4, 4, 12])
        && hex::decode(without(typed, "-")).is_ok();
    is_uuid.then(|| typed.to_lowercase())
}

/// Eleven bare digits could be a CPF, so a number needs its +55, or its area code in brackets.
fn mobile_number(typed: &str) -> Option<String> {
    let national = typed.strip_prefix("+55").or(typed.starts_with('(').then_some(typed))?;
    let digits = without(national, " ()-");
    let is_mobile = matches!(digits.as_bytes(), [b'1'..=b'9', b'1'..=b'9', b'9', rest @ ..] if rest.len() == 8 && rest.iter().all(u8::is_ascii_digit));
    is_mobile.then(|| format!("+55{digits}"))
}

fn cpf(typed: &str) -> Option<String> {
    let number = without(typed, " .-");
    (number.len() == 11
        && number.bytes().all(|c| c.is_ascii_digit())
        && has_right_check_digits(&number, 11))
    .then_some(number)
}

/// Since July 2026 its first twelve characters may be letters.
fn cnpj(typed: &str) -> Option<String> {
    let number = without(typed, " .-/").to_uppercase();
    (number.len() == 14
        && number.bytes().all(|c| c.is_ascii_alphanumeric())
        && has_right_check_digits(&number, 9))
    .then_some(number)
}

/// Modulo 11, with weights that run from 2 to `top_weight` leftwards, and again.
fn has_right_check_digits(number: &str, top_weight: u32) -> bool {
    let values = Vec::from_iter(number.bytes().map(|c| u32::from(c - b'0')));
    let is_right = |position: usize| {
        let sum: u32 = values[..position]
            .iter()
            .rev()
            .zip((2..=top_weight).cycle())
            .map(|(value, weight)| value * weight)
            .sum();
        values[position] == sum * 10 % 11 % 10
    };
    is_right(values.len() - 2)
        && is_right(values.len() - 1)
        && values.iter().any(|value| *value != values[0])
}
