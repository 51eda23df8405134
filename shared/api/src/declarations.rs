//! What each route declares of itself. The OpenAPI document and the checks before a handler both
//! come from it.

use std::collections::{BTreeSet, HashMap};

use axum::{
    extract::MatchedPath,
    http::{Method, request::Parts},
};
use forja_core::{
    refusal::{Refusal, particulars::FieldRule},
    service_key::Scope,
    staff::Duty,
    text::quoted,
};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use utoipa::openapi::{
    OpenApi, RefOr,
    path::{Operation, ParameterIn},
};

use crate::Routes;

pub(crate) const DUTY: &str = "x-duty";
const SCOPE: &str = "x-scope";
pub const MECHANICS: &str = "x-mechanics";
/// Outside services call these, and add what they like.
const CALLBACKS: [&str; 2] = ["/api/webhooks/", "/api/mercadopago/callback"];

/// Declares that these staff routes are for whoever has `duty`.
pub fn for_staff(duty: Duty, routes: Routes) -> Routes {
    declare(DUTY, routes, |_| json!(duty))
}

/// Declares that a service key with `scope` opens these routes.
pub fn for_keys(scope: Scope, routes: Routes) -> Routes {
    declare(SCOPE, routes, |_| json!(scope))
}

/// Declares that these routes are there only in a game that uses all of these mechanics.
pub fn of_mechanics(names: &[&str], routes: Routes) -> Routes {
    declare(MECHANICS, routes, |before| {
        let before = before.and_then(Value::as_array).into_iter().flatten().cloned();
        before.chain(names.iter().map(|name| json!(name))).collect()
    })
}

fn declare(name: &str, mut routes: Routes, value: impl Fn(Option<&Value>) -> Value) -> Routes {
    for path in routes.get_openapi_mut().paths.paths.values_mut() {
        for operation in
            [&mut path.get, &mut path.put, &mut path.post, &mut path.delete].into_iter().flatten()
        {
            let declared = operation.extensions.get_or_insert_default();
            let value = value(declared.get(name));
            declared.insert(name.to_owned(), value);
        }
    }
    routes
}

fn declared<T: DeserializeOwned>(name: &str, operation: &Operation) -> Option<T> {
    serde_json::from_value(operation.extensions.as_ref()?.get(name)?.clone()).ok()
}

pub(crate) struct Declaration {
    pub duty: Duty,
    pub scope: Option<Scope>,
    pub mechanics: Vec<String>,
    /// `None` takes any.
    query: Option<BTreeSet<String>>,
}

impl Declaration {
    fn of(path: &str, operation: &Operation) -> Self {
        let names = operation.parameters.iter().flatten().filter_map(|parameter| match parameter {
            RefOr::T(parameter) if parameter.parameter_in == ParameterIn::Query => {
                Some(parameter.name.clone())
            }
            _ => None,
        });
        let is_callback = CALLBACKS.iter().any(|prefix| path.starts_with(prefix));
        Self {
            duty: declared(DUTY, operation).unwrap_or_default(),
            scope: declared(SCOPE, operation),
            mechanics: declared(MECHANICS, operation).unwrap_or_default(),
            query: (!is_callback).then(|| names.collect()),
        }
    }

    /// A misspelt `dryRun` must not publish.
    pub(crate) fn check_query(&self, query: &str) -> Result<(), Refusal> {
        let Some(known) = &self.query else { return Ok(()) };
        let Some((name, _)) =
            form_urlencoded::parse(query.as_bytes()).find(|(name, _)| !known.contains(&**name))
        else {
            return Ok(());
        };
        let others = if known.is_empty() {
            "none".to_owned()
        } else {
            Vec::from_iter(known.iter().cloned()).join(", ")
        };
        let detail =
            format!("unknown query parameter {}; this route takes {others}", quoted(&name));
        Err(Refusal {
            detail,
            ..Refusal::invalid(quoted(&name).trim_matches('"'), "").by_rule(FieldRule::Unknown)
        })
    }
}

pub(crate) struct Declarations(HashMap<(Method, String), Declaration>);

impl Declarations {
    pub(crate) fn of(api: &OpenApi) -> Self {
        let mut all = HashMap::new();
        for (path, item) in &api.paths.paths {
            for (method, operation) in [
                (Method::GET, &item.get),
                (Method::HEAD, &item.get),
                (Method::PUT, &item.put),
                (Method::POST, &item.post),
                (Method::DELETE, &item.delete),
            ] {
                all.extend(
                    operation.as_ref().map(|operation| {
                        ((method, path.clone()), Declaration::of(path, operation))
                    }),
                );
            }
        }
        Self(all)
    }

    /// The router writes `{*rest}` where the document has `{rest}`.
    pub(crate) fn for_request(&self, request: &Parts) -> Option<&Declaration> {
        self.0.get(&(
            request.method.clone(),
            request.extensions.get::<MatchedPath>()?.as_str().replace("{*", "{"),
        ))
    }
}
