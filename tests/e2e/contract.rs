//! What holds for every route.

use std::{collections::BTreeSet, fs};

use forja_game::GAME;
use forja_tests::{PASSWORD, PROGRAM, World, repository};
use reqwest::Method;
use serde_json::{Value, json};

/// Method, path and description of each documented operation.
pub fn operations(document: &Value) -> Vec<(Method, String, Value)> {
    let paths = document["paths"].as_object().unwrap().iter();
    let methods = |(path, item): (&String, &Value)| {
        let operations = item.as_object().unwrap().iter();
        operations
            .map(|(method, operation)| {
                (method.to_uppercase().parse().unwrap(), path.clone(), operation.clone())
            })
            .collect::<Vec<_>>()
    };
    paths.flat_map(methods).collect()
}

#[test]
fn the_served_openapi_document_is_current_and_whole() {
    let generated = PROGRAM.openapi();
    let document: Value = serde_json::from_str(&generated).unwrap();
    for reference in generated.split("\"$ref\": \"#").skip(1) {
        let pointer = reference.split('"').next().unwrap();
        assert!(document.pointer(pointer).is_some(), "{pointer} is not defined");
    }
    // On Lambda the committed copy is the one that is served.
    let committed = fs::read_to_string(repository("docs/openapi.json")).unwrap();
    assert!(committed == generated, "run `make openapi`");
    World::run(async |world| assert!(world.get("/openapi.json").await.ok() == document));
}

#[test]
fn every_code_is_in_the_manual() {
    let manual = fs::read_to_string(repository("docs/api.md")).unwrap();
    for code in GAME.all(|declared| declared.refusals) {
        assert!(manual.contains(&format!("`{}`", code.as_str())), "{}", code.as_str());
    }
}

#[test]
fn every_route_demands_the_token_and_role_that_it_documents() {
    World::run(async |world| {
        let player = world.register().await;
        for (method, path, operation) in operations(&world.get("/openapi.json").await.ok()) {
            let path = path.replace("{id}", &player.id);
            let anonymous = world.send(method.clone(), &path, "").await;
            let is_public = operation["security"][0] == json!({});
            assert_eq!(anonymous.body["code"] != "UNAUTHENTICATED", is_public, "{method} {path}");
            assert!(anonymous.status < 500 && anonymous.status != 405, "{method} {path}");
            if path.starts_with("/api/admin/") {
                player.send(method, &path, "").await.refused(403, "ADMIN_ONLY");
            }
        }
    });
}

#[test]
fn every_private_route_refuses_an_expired_a_foreign_and_a_revoked_token() {
    let mut foreign = String::new();
    World::run(async |elsewhere| foreign.clone_from(&elsewhere.admin.token));
    World::run(async |world| {
        let expired = world.staff("owner").await;
        world.advance(16 * 60).await;
        let revoked = world.register().await;
        revoked
            .post(
                "/api/auth/password",
                json!({ "currentPassword": PASSWORD, "newPassword": "another password" }),
            )
            .await
            .ok();
        for (method, path, operation) in operations(&world.get("/openapi.json").await.ok()) {
            if operation["security"] == json!([{}]) || path.starts_with("/api/server/") {
                continue;
            }
            let path = path.replace("{id}", &revoked.id);
            expired.send(method.clone(), &path, "").await.refused(401, "TOKEN_EXPIRED");
            world
                .with_token(&foreign)
                .send(method.clone(), &path, "")
                .await
                .refused(401, "UNAUTHENTICATED");
            // A revocation shows in the player's row, so a bad body or id is found first.
            let answer = revoked.send(method.clone(), &path, "").await;
            assert!([401, 404, 422].contains(&answer.status), "{method} {path}: {}", answer.body);
        }
    });
}

#[test]
fn a_malformed_or_oversized_request_is_a_problem_that_says_so() {
    World::run(async |world| {
        let player = world.register().await;
        let post = async |body: String| player.send(Method::POST, "/api/me/pause", body).await;
        for body in ["{", "[1]", "null", "{} {}", &"[".repeat(5000)] {
            post(body.to_owned()).await.refused(400, "MALFORMED_REQUEST");
        }
        assert!(
            post(r#"{"hours":1,"hours":999}"#.into())
                .await
                .refused(422, "INVALID_FIELD")
                .contains("duplicate")
        );

        let padded = |json: &str, bytes: usize| json.to_owned() + &" ".repeat(bytes - json.len());
        post(padded(r#"{"hours":1}"#, 64 * 1024)).await.ok();
        assert!(
            post(padded("{}", 64 * 1024 + 1))
                .await
                .refused(413, "BODY_TOO_LARGE")
                .contains("64 KB")
        );
        world
            .send(Method::POST, "/api/auth/login", padded("{}", 1 << 20))
            .await
            .refused(413, "BODY_TOO_LARGE");
        let import = async |bytes| {
            world
                .admin
                .send(
                    Method::POST,
                    "/api/admin/catalog/import",
                    padded("id,name,value\n1,A,1\n", bytes),
                )
                .await
        };
        import(4 << 20).await.ok();
        import((4 << 20) + 1).await.refused(413, "BODY_TOO_LARGE");

        world.get("/api/nothing").await.refused(404, "NOT_FOUND");
        world.get("/api/upgrades").await.refused(405, "METHOD_NOT_ALLOWED");
    });
}

#[test]
fn the_api_docs_load_nothing_from_elsewhere() {
    World::run(async |world| {
        let page = world.get("/docs/").await.ok();
        let page = page.as_str().unwrap();
        let assets: Vec<_> =
            ["src=\"", "href=\""].iter().flat_map(|opening| page.split(opening).skip(1)).collect();
        assert!(assets.len() > 3);
        for asset in assets {
            world.get(&format!("/docs/{}", asset.split('"').next().unwrap())).await.ok();
        }
    });
}

#[test]
fn a_misspelt_query_parameter_is_refused_on_every_route_but_outside_services_callbacks() {
    World::run(async |world| {
        for (method, path, _) in operations(&world.get("/openapi.json").await.ok()) {
            let is_a_callback =
                path.starts_with("/api/webhooks/") || path == "/api/mercadopago/callback";
            let answer = world
                .admin
                .send(method.clone(), &format!("{}?dryrun=true", path.replace("{id}", "0")), "")
                .await;
            let names_it =
                answer.status == 422 && answer.body["detail"].to_string().contains("dryrun");
            assert_eq!(names_it, !is_a_callback, "{method} {path}: {}", answer.body);
        }
    });
}

#[test]
fn every_operation_lists_its_error_codes_and_every_code_is_some_operations() {
    let document: Value = serde_json::from_str(&PROGRAM.openapi()).unwrap();
    let codes =
        |list: &Value| BTreeSet::from_iter(list.as_array().unwrap().iter().map(Value::to_string));
    // No operation gives the first, and the second is shown as a page.
    let mut listed = codes(&json!(["METHOD_NOT_ALLOWED", "ACCOUNT_TAKEN"]));
    for (method, path, operation) in operations(&document) {
        assert!(
            operation["x-error-codes"].is_array(),
            "add {method} {path} to cli/src/refusals.toml"
        );
        listed.extend(codes(&operation["x-error-codes"]));
    }
    let all = codes(&document["components"]["schemas"]["ErrorCode"]["enum"]);
    assert_eq!(Vec::from_iter(listed.symmetric_difference(&all)), [""; 0]);
}
