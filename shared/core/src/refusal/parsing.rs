//! Reading a request or a file, with a refusal that names the field at fault.

use serde::{Deserialize, Deserializer, de::DeserializeOwned};

use super::{Refusal, particulars::FieldRule};

const MAX_DETAIL_CHARS: usize = 400;

/// Deserialises, with a refusal that names the field and quotes no value.
pub fn parse<'de, T: Deserialize<'de>>(deserializer: impl Deserializer<'de>) -> Result<T, Refusal> {
    serde_path_to_error::deserialize(deserializer).map_err(|error| {
        let message = error.inner().to_string();
        let message = message.rsplit_once(" at line ").map_or(&*message, |(message, _)| message);
        let (path, named) =
            (error.path().to_string(), message.split('`').nth(1).unwrap_or_default());
        let (field, rule) = match message.split(" `").next() {
            Some("missing field") if error.path().iter().next().is_none() => {
                (named.to_owned(), FieldRule::Required)
            }
            Some("missing field") => (format!("{path}.{named}"), FieldRule::Required),
            Some("unknown field") => (path, FieldRule::Unknown),
            Some("duplicate field") => (named.to_owned(), FieldRule::Duplicate),
            _ => (path, FieldRule::Format),
        };
        // Serde quotes a value of the wrong type, and that value could be a password.
        let message = match message.rsplit_once(", expected ") {
            Some((found, expected)) if found.starts_with("invalid ") => {
                format!("must be {}", in_plain_words(expected))
            }
            _ => message.to_owned(),
        };
        let detail = match error.path().iter().next() {
            Some(_) => format!("{}: {message}", error.path()),
            None => message,
        };
        let [field, detail] =
            [field, detail].map(|words| words.chars().take(MAX_DETAIL_CHARS).collect::<String>());
        Refusal { detail, ..Refusal::invalid(&field, "").by_rule(rule) }
    })
}

fn in_plain_words(expected: &str) -> &str {
    match expected {
        "u8" | "u16" | "u32" | "u64" | "usize" => {
            "a whole number that is not negative or too large"
        }
        "a sequence" => "a list",
        other if other.starts_with("struct ") => "an object",
        other => other,
    }
}

/// The same, for JSON that is found under `path`.
pub(crate) fn parse_under<T: DeserializeOwned>(path: &str, json: &str) -> Result<T, Refusal> {
    // Keeping track of the path is slow, and only a refusal needs it.
    let tracked = |_| parse(&mut serde_json::Deserializer::from_str(json));
    serde_json::from_str(json).or_else(tracked).map_err(|mut refusal| {
        let at_fault = &mut refusal.particulars.at_fault;
        at_fault.field = at_fault.field.take().map(|field| format!("{path}.{field}"));
        let joint = if refusal.detail.starts_with("missing field") { ": " } else { "." };
        Refusal { detail: format!("{path}{joint}{}", refusal.detail), ..refusal }
    })
}
