//! The template, `forja setup` and the Lambda binaries, as far as they go without AWS.

use std::{collections::BTreeSet, fs, net::TcpStream, process::Stdio, time::Duration};

use forja::{FUNCTIONS, WORKERS, dev::ADMIN_EMAIL};
use forja_core::key::{Family, Index, List};
use forja_game::GAME;
use forja_keys::Purpose;
use forja_store::{row::Write, table::Call};
use forja_tests::{
    ADMIN_PASSWORD, LocalAws, PROGRAM, Running, World, binary, block_on, every_function,
    iam::{TEMPLATE_FUNCTIONS, denials, may_send_mail, queue_denial},
    isolated, repository,
    samples::Scene,
};
use serde_json::{Value, json};
use serde_norway::Value as Yaml;

use crate::{SWORD, contract::operations, sword_for_blade, text};

/// The gateway prefers a whole match to a greedy one, and a longer prefix to a shorter.
fn function_reached(method: &str, path: &str) -> Option<String> {
    let mut matches = Vec::new();
    for (name, properties) in TEMPLATE_FUNCTIONS.iter() {
        for event in properties["Events"].as_mapping().unwrap().values() {
            let [route_method, route] = ["Method", "Path"]
                .map(|field| event["Properties"][field].as_str().unwrap_or_default());
            let fits = route
                .strip_suffix("{proxy+}")
                .map_or(route == path, |prefix| path.starts_with(prefix));
            if fits && ["ANY", method].contains(&route_method) {
                matches.push((route == path, route.len(), name.clone()));
            }
        }
    }
    matches.into_iter().max().map(|(_, _, name)| name)
}

#[test]
fn the_committed_template_is_what_the_functions_declare() {
    let committed = fs::read_to_string(repository("infra/template.yaml")).unwrap();
    assert!(forja::template::of(PROGRAM).unwrap() == committed, "run `make template`");
}

#[test]
fn the_gateway_sends_every_operation_to_the_function_that_has_it() {
    for function in FUNCTIONS {
        let own = operations(&forja_api::openapi::document(&GAME, &[function]));
        assert!(!own.is_empty());
        for (method, path, _) in own {
            assert_eq!(
                function_reached(method.as_str(), &path).as_deref(),
                Some(function.name),
                "{method} {path}"
            );
        }
    }
}

#[test]
fn each_function_is_granted_exactly_the_keys_that_it_reads() {
    let granted = |(name, properties): (String, Yaml)| {
        let statements = properties["Policies"][0]["Statement"].as_sequence().unwrap().iter();
        let on_keys = statements.filter(|statement| statement["Action"] == "ssm:GetParameters");
        let arns = on_keys.flat_map(|statement| statement["Resource"].as_sequence().unwrap());
        (
            name,
            arns.map(|arn| arn.as_str().unwrap().rsplit('/').next().unwrap().to_owned())
                .collect::<Vec<_>>(),
        )
    };
    let read = every_function().map(|(name, keys)| {
        (name.to_owned(), keys.iter().map(|key| key.name().to_owned()).collect())
    });
    assert_eq!(
        TEMPLATE_FUNCTIONS.iter().cloned().map(granted).collect::<BTreeSet<_>>(),
        read.collect()
    );
}

#[test]
fn calls_are_signed_by_their_function_and_judged_by_its_policy() {
    World::run(async |world| {
        let (player, _) = world.player_with(SWORD, 1).await;
        world.proxy.take_calls();
        player.post("/api/upgrades", sword_for_blade()).await.ok();
        assert!(world.proxy.take_calls().iter().map(|call| &call.by).eq(["upgrade"; 2]));
    });
    let read = Call::Get(Family::SECRET.row(1));
    assert_eq!(denials("account", &read), [""; 0]);
    assert_eq!(denials("inbox", &read), [r#"inbox may not GetItem ["SECRET"] in the table"#]);
    let writes = vec![Write::create(Family::ENTRY.row(1), &0)];
    assert_eq!(denials("verify", &Call::Transact { writes, token: 0 }).len(), 1);
    assert_eq!(denials("reports", &Call::Scan { after: None, most: None }).len(), 1);

    let query = |list| {
        let range = List(Index::Selections, list).of(1).ascending();
        Call::Query { range, is_consistent: false, after: None }
    };
    assert_eq!(["UPGRADES#", "SALES#"].map(|list| denials("upgrade", &query(list)).len()), [0, 1]);

    let may_send = |queue: &str| {
        queue_denial(
            "webhook",
            "SendMessageBatch",
            &json!({ "QueueUrl": format!("forja-{queue}") }),
        )
        .is_none()
    };
    assert_eq!(["payments", "payments-dead", "events"].map(may_send), [true, false, false]);
    assert_eq!(["account", "privacy"].map(may_send_mail), [true, false]);
}

#[test]
fn setup_is_safe_to_repeat_and_leaves_betting_shut() {
    block_on(async {
        let aws = LocalAws::start().await;
        let api = aws.set_up().await;
        let keys = aws.parameters.lock().unwrap().clone();
        assert!(
            keys.len() == Purpose::GENERATED.len()
                && keys.values().all(|key| key["Type"] == "SecureString")
        );
        let (code, output) = aws.forja(&["setup", "--admin-email", ADMIN_EMAIL]);
        assert!(
            code == 0 && !output.contains("Created") && output.contains("forja keys export"),
            "{output}"
        );
        assert_eq!(*aws.parameters.lock().unwrap(), keys);

        api.admin().await.get("/api/admin/switches").await.refused(403, "TOTP_ENROLMENT_REQUIRED");
        api.post("/api/auth/password-reset", json!({ "email": ADMIN_EMAIL }))
            .await
            .refused(503, "NOT_SET_UP");
        let (admin, player) = (api.enrolled_admin().await, api.register().await);
        admin.give(&player, SWORD, 1).await;
        player.buy_product("diamonds-1000").await.refused(503, "NOT_SET_UP");
        player.post("/api/upgrades", sword_for_blade()).await.refused(403, "GAME_OFF");
        admin
            .put("/api/admin/switches", json!({ "reason": "licensed", "upgrades": true }))
            .await
            .ok();
        player.post("/api/upgrades", sword_for_blade()).await.refused(403, "AGE_NOT_CONFIRMED");
        admin.act(&format!("players/{}/confirm-age", player.id)).await.ok();
        player.post("/api/upgrades", sword_for_blade()).await.refused(403, "LIMITS_REQUIRED");
        assert!(
            aws.forja(&["setup", "--admin-email", &player.email])
                .1
                .contains("is not an owner's address")
        );
        assert_eq!(
            aws.forja(&["audit"]),
            (0, "Clean: 2 players and 6 ledger entries\n".to_owned())
        );

        assert_eq!(admin.get("/api/admin/switches").await.ok()["approvalAboveCents"], 50_000);
        api.try_log_in(ADMIN_EMAIL, ADMIN_PASSWORD).await.refused(401, "TOTP_REQUIRED");
        assert_eq!(aws.forja(&["setup", "--admin-email", ADMIN_EMAIL, "--remove-totp"]).0, 0);
        api.admin().await;
        assert_eq!(aws.forja(&["restore"]).0, 0);
        assert!(
            text(&aws.parameters.lock().unwrap()["/forja/forja-local/seeds"]["Value"])
                .contains(",2:")
        );

        aws.parameters.lock().unwrap().remove("/forja/forja-local/seeds");
        assert!(
            aws.forja(&["setup"]).1.contains("the seeds key is missing"),
            "a table in use gets no new keys"
        );
        let output = aws.lambda(&binary("upgrade"), "upgrade", &api.url).output().unwrap();
        assert!(
            !output.status.success()
                && String::from_utf8_lossy(&output.stderr).contains("the seeds key is missing")
        );
    });
}

/// As the tests built it, or under qemu-user as `make lambdas` built it into FORJA_ARM64_DIR.
fn built_function(aws: &LocalAws, name: &str, runtime_api: &str) -> std::process::Command {
    let Ok(folder) = std::env::var("FORJA_ARM64_DIR") else {
        return aws.lambda(&binary(name), name, runtime_api);
    };
    let mut qemu = aws.lambda("qemu-aarch64".as_ref(), name, runtime_api);
    qemu.args(["-L", "/usr/aarch64-linux-gnu", &format!("{folder}/{name}/bootstrap")]);
    qemu
}

#[test]
fn each_lambda_binary_answers_its_sample_event() {
    block_on(async {
        let aws = LocalAws::start().await;
        aws.set_up().await;
        let (api, sandbox) = aws.go_live().await;
        let admin = api.enrolled_admin().await;
        let scene = Scene::set(&aws, &api, &sandbox, &admin).await;

        let port = forja::dev::listen(0).await.unwrap().0.local_addr().unwrap().port().to_string();
        let cargo_lambda = |verb: &str| {
            let mut command = isolated(repository(".tools/venv/bin/cargo-lambda"));
            command.envs(std::env::vars().filter(|(name, _)| {
                ["HOME", "CARGO_HOME", "RUSTUP_HOME"].contains(&name.as_str())
            }));
            command.current_dir(repository("")).args([
                "lambda",
                verb,
                "--invoke-address",
                "127.0.0.1",
                "--invoke-port",
                &port,
            ]);
            command
        };
        let emulator = cargo_lambda("watch")
            .args(["--only-lambda-apis", "--ignore-changes", "--timeout", "60"])
            .stdout(Stdio::null())
            .spawn();
        let _emulator = Running(emulator.expect("`make test` installs cargo-lambda"));
        let is_up = (0..600).any(|_| {
            std::thread::sleep(Duration::from_millis(100));
            TcpStream::connect(format!("127.0.0.1:{port}")).is_ok()
        });
        assert!(is_up, "the emulator starts");

        let expected = [
            ("account", "/expiresInSeconds", json!(900)),
            ("admin", "/items/0/itemId", json!(SWORD)),
            ("catalog", "/items/0/name", json!("Espada de Ferro")),
            ("fusion", "/threshold", json!(9500)),
            ("inventory", "/stash/0/tab", json!(1)),
            ("synthesis", "/item/qualityIndex", json!(10)),
            ("upgrade", "/threshold", json!(22_500)),
            ("verify", "/isValid", json!(true)),
            ("workshop", "/gold", json!(900)),
            ("listing", "/status", json!("active")),
            ("sellers", "/status", json!("linked")),
            ("pix-create", "/status", json!("pending")),
            ("webhook", "", json!(null)),
            ("inbox", "/unreadCount", json!(0)),
            ("support", "/payments", json!(0)),
            ("slot-spin", "/round_type", json!("BASE")),
            ("slots", "/rtp", json!(0.94)),
            ("cash-out", "/status", json!("requested")),
            ("hunt", "/hunt/run/beatsBoss", json!(true)),
            ("heroes", "/heroes/0/level", json!(1)),
            ("buy-orders", "/remaining", json!(500)),
            ("ads", "/available", json!(false)),
            ("back-office", "/openCashOuts", json!(1)),
            ("privacy", "/birthDate", json!("1990-05-17")),
            ("reports", "/rows/0/line", json!("storeSales")),
            ("settlement", "/batchItemFailures", json!([{ "itemIdentifier": "message-2" }])),
            ("exchange", "/exchanges", json!([])),
            ("auctions", "/auctions", json!([])),
            ("transactions", "/stacks/0/quantity", json!(2)),
            ("expiry", "/orders", json!(1)),
            ("relay", "/queued", json!(1)),
            ("indexer", "/entries", json!(1)),
            ("fanout", "/batchItemFailures", json!([])),
            ("sequencer", "/counted", json!(1)),
            ("auditor", "/problems", json!(0)),
            ("receipts", "/index", json!(null)),
        ];
        let names: BTreeSet<_> = expected.iter().map(|(name, ..)| *name).collect();
        assert_eq!(names, every_function().map(|(name, _)| name).collect());
        assert_eq!(fs::read_dir(repository("events")).unwrap().count(), names.len());

        for (name, pointer, value) in expected {
            let log = tempfile::NamedTempFile::new().unwrap();
            let mut function =
                built_function(&aws, name, &format!("http://127.0.0.1:{port}/.rt/{name}"));
            let _function = Running(function.stderr(log.reopen().unwrap()).spawn().unwrap());

            let event = tempfile::NamedTempFile::new().unwrap();
            fs::write(&event, scene.event(name)).unwrap();

            let output = cargo_lambda("invoke")
                .args([name, "--data-file"])
                .arg(event.path())
                .output()
                .unwrap();
            assert!(output.status.success(), "{name}: {}", String::from_utf8_lossy(&output.stderr));
            let reply: Value = serde_json::from_slice(&output.stdout).unwrap();
            if WORKERS.iter().any(|worker| worker.name == name) {
                assert_eq!(reply.pointer(pointer), Some(&value), "{name}: {reply}");
                continue;
            }
            let body: Value = serde_json::from_str(reply["body"].as_str().unwrap_or_default())
                .unwrap_or_default();
            assert_eq!(
                (&reply["statusCode"], body.pointer(pointer)),
                (&json!(200), Some(&value)),
                "{name}: {body}"
            );
            assert!(
                fs::read_to_string(&log)
                    .unwrap()
                    .contains(&format!(r#""request_id":"sample-{name}""#))
            );
        }
        assert!(
            scene.player.get("/api/me").await.ok()["premiumUntil"].is_string(),
            "settlement delivered"
        );
        assert_eq!(
            api.get("/api/market/listings").await.ok()["listings"][0]["id"],
            scene.listing["id"],
            "fanout pointed to it"
        );
        assert_eq!(aws.forja(&["audit"]).0, 0);
    });
}
