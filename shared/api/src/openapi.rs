//! The OpenAPI document: what each route declares, plus what all routes share.

mod bodies;
mod corrections;
mod flatten;
mod mechanics;

use forja_core::{game::Game, staff::Duty};
use serde_json::{Value, json};
use utoipa::OpenApi;

use crate::{Function, Problem, auth::ADMIN_ROUTES, declarations::DUTY};

/// Each of these writes is safe to repeat as it is.
const WITHOUT_AN_IDEMPOTENCY_KEY: [&str; 7] = [
    "/api/auth/",
    "/api/webhooks/",
    "/api/intents/",
    "/api/me/erase",
    "/api/me/identities",
    "/api/me/birth-date",
    "/api/server/sessions",
];

#[derive(OpenApi)]
#[openapi(components(schemas(Problem)))]
struct Common;

pub fn document(game: &Game, functions: &[&Function]) -> Value {
    let mut api = Common::openapi();
    for function in functions {
        api.merge((function.routes)().into_openapi());
    }
    let mut document = json!(api);
    mechanics::describe(game, &mut document["components"]["schemas"]);
    corrections::apply(&mut document);
    document["info"] = json!({
        "title": "Forja",
        "version": env!("CARGO_PKG_VERSION"),
        "description": "An economy server in which nothing is duplicated or lost, and anyone can check every roll. \
                        Log in, then give the `token` to Authorize.",
        "license": { "name": "Apache-2.0", "identifier": "Apache-2.0" },
    });
    document["security"] = json!([{ "bearer": [] }]);
    document["components"]["securitySchemes"] = json!({ "bearer": { "type": "http", "scheme": "bearer", "description": "A login's token, or a service key where an operation has `x-scope`." } });
    document["components"]["headers"] = json!({
        "RequestId": {
            "description": "Finds the request's line in the log.",
            "required": true,
            "schema": { "type": "string", "minLength": 1 },
        },
        "RetryAfter": {
            "description": "With a 429 or a 503: the seconds to wait.",
            "schema": { "type": "integer", "minimum": 0 },
        },
    });
    let request_id = json!({ "$ref": "#/components/headers/RequestId" });
    document["components"]["responses"]["Problem"] = json!({
        "headers": {
            "X-Request-Id": request_id,
            "Retry-After": { "$ref": "#/components/headers/RetryAfter" },
        },
        "description": "A refusal or a failure. Only after a 504 may something have changed.",
        "content": { "application/problem+json": { "schema": { "$ref": "#/components/schemas/Problem" } } },
    });
    document["components"]["parameters"]["IdempotencyKey"] = json!({
        "name": "Idempotency-Key",
        "in": "header",
        "description": "The same key and request gets the first result, for ever.",
        "schema": { "type": "string", "minLength": 1, "maxLength": 128 },
    });
    for (path, operations) in document["paths"].as_object_mut().into_iter().flatten() {
        for (method, operation) in operations.as_object_mut().into_iter().flatten() {
            for (_, response) in operation["responses"].as_object_mut().into_iter().flatten() {
                response["headers"]["X-Request-Id"] = request_id.clone();
            }
            operation["responses"]["default"] = json!({ "$ref": "#/components/responses/Problem" });
            let duty = operation.as_object_mut().and_then(|fields| fields.remove(DUTY));
            if path.starts_with(ADMIN_ROUTES) {
                let duty: Duty =
                    duty.and_then(|duty| serde_json::from_value(duty).ok()).unwrap_or_default();
                operation["x-roles"] = json!(duty.roles());
            }
            if method != "get"
                && !WITHOUT_AN_IDEMPOTENCY_KEY.iter().any(|prefix| path.starts_with(prefix))
            {
                let mut parameters =
                    operation["parameters"].as_array().cloned().unwrap_or_default();
                if parameters.iter().all(|own| own["name"] != "Idempotency-Key") {
                    parameters.push(json!({ "$ref": "#/components/parameters/IdempotencyKey" }));
                }
                operation["parameters"] = parameters.into();
            }
        }
    }
    bodies::apply(&mut document);
    flatten::apply(&mut document);
    document
}
