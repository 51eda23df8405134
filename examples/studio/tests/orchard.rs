//! The orchard, through the studio's own command and Lambda.

use std::{fs, path::Path, process::Command};

use forja::dev::{DEMO_EMAIL, DEMO_PASSWORD};
use forja_tests::{DevServer, LocalAws, Running, block_on, isolated, runtime_api, spawn_server};
use serde_json::{Value, json};

const STUDIO: &str = env!("CARGO_BIN_EXE_studio");

#[track_caller]
fn studio(arguments: &[&str]) -> String {
    let output = isolated(STUDIO).args(arguments).output().unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(output.status.success(), "{printed}");
    printed
}

#[test]
fn a_tree_is_planted_harvested_once_proved_and_audited() {
    let folder = tempfile::tempdir().unwrap();
    let server = DevServer::start_program(Path::new(STUDIO), folder.path(), &[]);
    block_on(async {
        let log_in = || server.api.log_in(DEMO_EMAIL, DEMO_PASSWORD);
        let (player, mut trees) = (log_in().await, Vec::new());
        for _ in 0..50 {
            trees.push(player.post("/api/orchard/trees", json!({})).await.ok());
        }
        assert_eq!(player.get("/api/me").await.ok()["wallet"]["gold"], 0);
        let harvest =
            |tree: &Value| format!("/api/orchard/trees/{}/harvest", tree.as_str().unwrap());
        player.post(&harvest(&trees[0]), json!({})).await.refused(409, "TOO_EARLY");

        server.api.post("/_dev/clock", json!({ "advanceSeconds": 3600 })).await.ok();
        let (player, admin) = (log_in().await, server.api.admin().await);
        server
            .api
            .register()
            .await
            .post(&harvest(&trees[0]), json!({}))
            .await
            .refused(409, "TOO_EARLY");
        admin
            .put("/api/admin/switches", json!({ "reason": "frost", "pause": ["orchard"] }))
            .await
            .ok();
        let first = player.with_key("once").post(&harvest(&trees[0]), json!({})).await.ok();
        assert_eq!(player.with_key("once").post(&harvest(&trees[0]), json!({})).await.ok(), first);
        player.post(&harvest(&trees[0]), json!({})).await.refused(409, "TOO_EARLY");
        player.post("/api/orchard/trees", json!({})).await.refused(403, "FEATURE_PAUSED");

        // One tree stays in escrow, for the audit to find there.
        let mut rubies = u64::from(first["harvest"]["ruby"] == true);
        for tree in &trees[2..] {
            rubies += u64::from(
                player.post(&harvest(tree), json!({})).await.ok()["harvest"]["ruby"] == true,
            );
        }
        let pouch = player.get("/api/inventory").await.ok()["pouch"].take();
        let held = pouch.as_array().unwrap().iter().find(|stack| stack["itemId"] == "rubi");
        assert_eq!((&held.unwrap()["boundQuantity"], rubies > 0), (&json!(rubies), true));
        assert_eq!(player.get("/api/me").await.ok()["wallet"]["gold"], 4900);
        assert_eq!(player.get("/api/ledger").await.ok()["entries"][0]["kind"], "harvest");

        let roll = first["fairness"]["rollId"].as_str().unwrap();
        let mut proof = player.get(&format!("/api/rolls/{roll}/verify")).await.ok();
        let file = folder.path().join("proof.json");
        fs::write(&file, proof.to_string()).unwrap();
        assert!(studio(&["verify", file.to_str().unwrap()]).starts_with("Valid: the tree bore"));
        proof["ruby"] = json!(proof["ruby"] == false);
        assert!(studio::PROGRAM.game.verify(&proof).unwrap_err()[0].starts_with("ruby:"));

        assert!(player.get("/openapi.json").await.ok()["paths"]["/api/orchard/trees"].is_object());
    });
    assert!(studio(&["audit", "--data-dir", folder.path().to_str().unwrap()]).starts_with("Clean"));
}

#[test]
fn the_document_and_the_template_have_the_orchard() {
    let document: Value = serde_json::from_str(&studio(&["openapi"])).unwrap();
    let schemas = &document["components"]["schemas"];
    assert!(schemas["Proof"].to_string().contains("schemas/ProofHarvest"));
    assert!(schemas["Feature"]["enum"].to_string().contains("orchard"));
    let template = studio(&["template"]);
    for part in
        ["OrchardFunction:", "Handler: orchard", "lambda/studio-lambda", "TREE#*", "/api/orchard/"]
    {
        assert!(template.contains(part), "{part}");
    }
}

#[test]
fn the_lambda_binary_runs_as_the_function_that_its_handler_names() {
    block_on(async {
        let aws = LocalAws::start().await;
        aws.set_up().await;
        for (name, method, path, status) in [
            ("orchard", "POST", "/api/orchard/trees", 401),
            ("catalog", "GET", "/openapi.json", 200),
        ] {
            let http = json!({ "method": method, "path": path });
            let event = json!({ "version": "2.0", "routeKey": "$default", "rawPath": path, "headers": {}, "requestContext": { "http": http, "timeEpoch": 0 } });
            let (runtime, mut answers) = runtime_api(event.to_string());
            let url = spawn_server(runtime).await;
            let program = Path::new(env!("CARGO_BIN_EXE_studio-lambda"));
            let mut lambda = aws.lambda(program, name, url.trim_start_matches("http://"));
            let _process = Running(lambda.env("_HANDLER", name).spawn().unwrap());
            let wait = tokio::time::timeout(std::time::Duration::from_secs(60), answers.recv());
            let (_, reply) = wait.await.unwrap().unwrap();
            assert_eq!(reply["statusCode"], status);
            assert_eq!(reply["body"].as_str().unwrap().contains("/api/orchard"), name == "catalog");
        }
    });
}

/// Type-checks the mechanic alone, against the libraries that this test was built with.
fn errors_in(source: &str, libraries: &[&String]) -> String {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("orchard.rs"), source).unwrap();
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2024", "--crate-type=lib", "--emit=metadata", "orchard.rs"]);
    rustc.arg("-L").arg(Path::new(STUDIO).with_file_name("deps")).args(libraries);
    String::from_utf8(rustc.current_dir(&folder).output().unwrap().stderr).unwrap()
}

#[test]
fn it_does_not_compile_without_its_switch_proof_audit_or_report() {
    let build =
        Command::new(env!("CARGO")).args(["test", "--no-run", "--message-format=json"]).output();
    let artifacts = String::from_utf8(build.unwrap().stdout).unwrap();
    let library = |artifact: Value| {
        let (name, file) =
            (artifact["target"]["name"].as_str()?, artifact["filenames"][0].as_str()?);
        ["forja_core", "minicbor", "serde", "utoipa"]
            .contains(&name)
            .then(|| format!("--extern={name}={file}"))
    };
    let libraries = Vec::from_iter(
        artifacts.lines().filter_map(|line| library(serde_json::from_str(line).ok()?)),
    );

    let source = include_str!("../src/orchard.rs");
    // Serde is built twice, once for macros, and the mechanic compiles only with the other.
    let (serdes, others): (Vec<_>, Vec<_>) =
        libraries.iter().partition(|flag| flag.starts_with("--extern=serde="));
    let libraries = serdes
        .into_iter()
        .map(|serde| [&others[..], &[serde]].concat())
        .find(|libraries| errors_in(source, libraries).is_empty())
        .expect("the whole mechanic compiles");
    for method in ["switch", "prove", "audit", "report"] {
        let start = source.find(&format!("    fn {method}(")).unwrap();
        let (_, rest) = source[start..].split_once("\n    }\n").unwrap();
        let errors = errors_in(&[&source[..start], rest].concat(), &libraries);
        assert!(errors.contains(&format!("missing `{method}` in implementation")), "{errors}");
    }
}
