//! Extractors whose failures are problems that name the field.

use std::{fmt::Display, str::FromStr};

use axum::{
    body::{Bytes, to_bytes},
    extract::{FromRequest, FromRequestParts, Request},
    http::request::Parts,
};
use forja_core::refusal::{Code, Refusal, parse};
use serde::{Deserialize, Deserializer, de::DeserializeOwned};
use serde_json::Value;

use crate::Problem;

/// The most that a route reads of a body. Put one on a route as an extension to raise it.
#[derive(Clone, Copy)]
pub struct BodyLimit {
    kilobytes: usize,
}

impl BodyLimit {
    const USUAL: Self = Self { kilobytes: 64 };
    /// Encoded as base64, this still fits Lambda's 6 MB event.
    pub const CONTENT: Self = Self { kilobytes: 4096 };

    pub fn bytes(self) -> usize {
        self.kilobytes * 1024
    }

    pub fn refusal(self) -> Refusal {
        Code::BodyTooLarge.because(format!("the body may be at most {} KB", self.kilobytes))
    }
}

pub(crate) async fn read_body(request: Request) -> Result<Bytes, Refusal> {
    let limit = request.extensions().get().copied().unwrap_or(BodyLimit::USUAL);
    to_bytes(request.into_body(), limit.bytes()).await.map_err(|_| limit.refusal())
}

/// What a body can be read as.
pub trait FromBody: Sized {
    /// The value, and bytes that are the same for any two bodies that say the same.
    fn from_body(body: Bytes) -> Result<(Self, Bytes), Refusal>;
}

/// The body of a request that has nothing to say: empty, or `{}`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Nothing {}

/// A body taken as it is.
pub struct Upload(pub Bytes);

impl FromBody for Upload {
    fn from_body(body: Bytes) -> Result<(Self, Bytes), Refusal> {
        Ok((Self(body.clone()), body))
    }
}

impl<T: DeserializeOwned> FromBody for T {
    fn from_body(body: Bytes) -> Result<(Self, Bytes), Refusal> {
        let text = if body.is_empty() { b"{}" } else { &body[..] };
        let malformed = |why: &dyn Display| {
            Code::MalformedRequest.because(format!("the body is not a JSON object: {why}"))
        };
        let mut document: Value =
            serde_json::from_slice(text).map_err(|error| malformed(&error))?;
        if !document.is_object() {
            return Err(malformed(&"it must begin with {"));
        }
        document.sort_all_objects();
        // From the text again, because the parsed document has lost any repeated field.
        let value = parse(&mut serde_json::Deserializer::from_slice(text))?;
        Ok((value, document.to_string().into()))
    }
}

/// A JSON body, for the routes that take no idempotency key.
pub struct Body<T>(pub T);

impl<T: FromBody, S: Sync> FromRequest<S> for Body<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, _: &S) -> Result<Self, Problem> {
        Ok(Self(T::from_body(read_body(request).await?)?.0))
    }
}

/// The query string. A parameter without a value counts as left out, as forms send it.
pub struct Params<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Params<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        let pairs = parts.uri.query().unwrap_or_default().split('&');
        let filled =
            pairs.filter(|pair| pair.split_once('=').is_some_and(|(_, value)| !value.is_empty()));
        let query = filled.collect::<Vec<_>>().join("&");
        Ok(Self(parse(serde_urlencoded::Deserializer::new(form_urlencoded::parse(
            query.as_bytes(),
        )))?))
    }
}

/// The one id in a route's path. What cannot be an id names nothing, so it is not found.
pub struct PathId<T>(pub T);

impl<T: FromStr<Err: Display>, S: Send + Sync> FromRequestParts<S> for PathId<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        let not_found =
            |why: &dyn Display| Code::NotFound.because(format!("the id in the path: {why}"));
        let path = axum::extract::Path::<String>::from_request_parts(parts, state).await;
        let id = path.map_err(|rejection| not_found(&rejection))?.0;
        Ok(Self(id.parse().map_err(|error| not_found(&error))?))
    }
}

/// For `deserialize_with`, to tell a field that is `null` from one that is left out.
pub fn present<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    field: D,
) -> Result<Option<T>, D::Error> {
    T::deserialize(field).map(Some)
}
