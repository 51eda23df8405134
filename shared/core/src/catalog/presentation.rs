//! What an item carries for a game's own client. No rule reads any of it.

use minicbor::{Decode, Decoder, Encode, Encoder, decode, encode};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use utoipa::ToSchema;

use super::{CatalogItem, MAX_NAME_CHARS};
use crate::text;

const MAX_TAGS: usize = 20;
const MAX_TAG_CHARS: usize = 32;
const MAX_IMAGE_CHARS: usize = 500;
/// Of an item's names, image, tags and metadata together.
const MAX_BYTES: usize = 4000;

/// Any JSON object without a `null`, which a content file could not hold.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(value_type = HashMap<String, Value>)]
pub struct Metadata(pub Map<String, Value>);

impl<C> Encode<C> for Metadata {
    fn encode<W: encode::Write>(
        &self,
        encoder: &mut Encoder<W>,
        _: &mut C,
    ) -> Result<(), encode::Error<W::Error>> {
        encoder.str(&json!(self).to_string())?.ok()
    }
}

impl<'b, C> Decode<'b, C> for Metadata {
    fn decode(decoder: &mut Decoder<'b>, _: &mut C) -> Result<Self, decode::Error> {
        serde_json::from_str(decoder.str()?).map_err(decode::Error::message)
    }
}

const MAX_DEPTH: usize = 16;

/// Whether a content file can hold it: TOML has no null and no integer past 2^63.
pub(crate) fn fits_a_file(fields: &Map<String, Value>) -> bool {
    fn fits(value: &Value, depth: usize) -> bool {
        match value {
            Value::Null => false,
            Value::Number(number) => number.is_i64() || number.is_f64(),
            Value::Array(values) => depth > 0 && values.iter().all(|value| fits(value, depth - 1)),
            Value::Object(fields) => {
                depth > 0 && fields.values().all(|value| fits(value, depth - 1))
            }
            Value::Bool(_) | Value::String(_) => true,
        }
    }
    fields.values().all(|value| fits(value, MAX_DEPTH))
}

pub(crate) const UNFIT_FOR_A_FILE: &str =
    "must hold no null, no integer past 2^63, and at most 16 levels";

impl CatalogItem {
    pub(super) fn presentation_bytes(&self) -> usize {
        let texts = self.names.values().chain(&self.image).chain(&self.tags);
        let metadata =
            self.metadata.as_ref().map_or(0, |metadata| json!(metadata).to_string().len());
        texts.map(String::len).sum::<usize>() + 32 * self.names.len() + metadata
    }

    pub(super) fn tidy_presentation(&mut self) -> Result<(), (&'static str, String)> {
        for name in self.names.values_mut() {
            *name = text::line(name, MAX_NAME_CHARS).map_err(|problem| ("names", problem))?;
        }
        for tag in &mut self.tags {
            *tag = text::line(tag, MAX_TAG_CHARS).map_err(|problem| ("tags", problem))?;
        }
        if let Some(image) = &mut self.image {
            *image = text::line(image, MAX_IMAGE_CHARS).map_err(|problem| ("image", problem))?;
            let is_a_path = image.starts_with('/') && !image[1..].starts_with(['/', '\\']);
            if !is_a_path && !image.starts_with("https://") {
                return Err((
                    "image",
                    "must be an https URL, or a path that begins with /".to_owned(),
                ));
            }
        }
        if self.tags.len() > MAX_TAGS {
            Err(("tags", format!("at most {MAX_TAGS}")))
        } else if self.metadata.as_ref().is_some_and(|metadata| !fits_a_file(&metadata.0)) {
            Err(("metadata", UNFIT_FOR_A_FILE.to_owned()))
        } else if self.presentation_bytes() > MAX_BYTES {
            Err((
                "metadata",
                format!("with names, image and tags, it may take at most {MAX_BYTES} bytes"),
            ))
        } else {
            Ok(())
        }
    }
}
