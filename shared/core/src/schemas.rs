//! How a mechanic's types get into the OpenAPI document.

use utoipa::{
    ToSchema,
    openapi::{RefOr, Schema},
};

/// Gives a type's schema, and then those that it refers to, each with its name.
pub type Schemas = fn() -> Vec<(String, RefOr<Schema>)>;

pub(crate) fn schemas_of<T: ToSchema>() -> Vec<(String, RefOr<Schema>)> {
    let mut schemas = vec![(T::name().into_owned(), T::schema())];
    T::schemas(&mut schemas);
    schemas
}

/// Declares a number with a name. Clients see only the name, under the schema `$schema`, whose values
/// the game fills in.
macro_rules! named {
    ($(#[$doc:meta])* $name:ident($number:ty), $schema:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
        #[serde(transparent)]
        pub struct $name(#[serde(skip)] pub $number, pub &'static str);

        impl utoipa::PartialSchema for $name {
            fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
                String::schema()
            }
        }

        impl utoipa::ToSchema for $name {
            fn name() -> std::borrow::Cow<'static, str> {
                $schema.into()
            }
        }
    };
}

pub(crate) use named;
