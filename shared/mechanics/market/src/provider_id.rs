use std::{fmt, str::FromStr};

use forja_core::item::text_or_integer;
use minicbor::{Decode, Decoder, Encode, data::Type, decode};
use serde::{Deserialize, Deserializer, Serialize};

const MAX_CHARS: usize = 64;

/// What a payment provider calls a payment or a refund. Mercado Pago's Payments API numbers them,
/// and its Orders API does not. It is safe to put in a path or a key.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Encode, Serialize)]
#[cbor(transparent)]
pub struct ProviderId(#[n(0)] String);

impl FromStr for ProviderId {
    type Err = String;

    fn from_str(id: &str) -> Result<Self, String> {
        let is_plain = id.bytes().all(|c| c.is_ascii_alphanumeric() || c == b'-' || c == b'_');
        if is_plain && (1..=MAX_CHARS).contains(&id.len()) {
            return Ok(Self(id.to_owned()));
        }
        Err(format!("must be 1 to {MAX_CHARS} letters, digits, - or _"))
    }
}

impl fmt::Display for ProviderId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl<'de> Deserialize<'de> for ProviderId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        text_or_integer(deserializer)
    }
}

/// Format 1 stored it as a number.
impl<'b, C> Decode<'b, C> for ProviderId {
    fn decode(decoder: &mut Decoder<'b>, _: &mut C) -> Result<Self, decode::Error> {
        Ok(Self(match decoder.datatype()? {
            Type::String => decoder.str()?.to_owned(),
            _ => decoder.u64()?.to_string(),
        }))
    }
}
