//! Our client and our sandbox, each against something that we did not write.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::Stdio,
};

use forja_core::money::Cents;
use forja_mercadopago::{Failure, Refund, Settings, oauth, signature, wire};
use forja_tests::{Api, Running, World, binary, isolated, reference_file, repository};
use mechanic_market::settlement::{Payment, PaymentStatus};
use serde_json::{Value, from_value, json};

use crate::text;

#[test]
fn the_client_reads_what_mercado_pago_really_sends() {
    let Some(folder) = reference_file("vectors/mercadopago") else { return };
    let vector = |name: &str| {
        serde_json::from_slice::<Value>(&fs::read(folder.join(format!("{name}.json"))).unwrap())
            .unwrap()
    };
    let cases = |name: &str| vector(name)["cases"].as_array().unwrap().clone();
    let payment = |name: &str| {
        Payment::from(from_value::<wire::PaymentReply>(vector(name)["body"].take()).unwrap())
    };

    let pending = payment("payment-pix-pending");
    assert_eq!(
        (pending.pix.payment_id, pending.status, pending.amount, pending.collector),
        (
            "21071815560".parse().unwrap(),
            PaymentStatus::Payable,
            Cents::new(10_000),
            Some(471_763_966)
        )
    );
    assert!(pending.pix.qr_code.unwrap().ends_with("63044CC4"));
    let split = payment("payment-split-refunded");
    assert_eq!(
        (split.status, split.refunded, split.fee, &*split.currency),
        (PaymentStatus::Refunded, Cents::new(2958), Cents::new(322), "ARS")
    );
    assert_eq!(
        Refund::from(from_value::<wire::RefundReply>(vector("refund")["body"].take()).unwrap()),
        Refund::Approved
    );
    assert!(
        from_value::<wire::SearchReply>(vector("search-empty-page")["body"].take())
            .unwrap()
            .results
            .is_empty()
    );

    let oauth = vector("oauth");
    let credentials: wire::Credentials = from_value(oauth["body"].clone()).unwrap();
    assert!(
        (credentials.user_id, credentials.expires_in) == (241_983_636, 15_552_000)
            && !format!("{credentials:?}").contains("APP_USR")
    );
    assert_eq!(
        oauth::code_challenge(text(&oauth["pkce"]["code_verifier"])),
        oauth["pkce"]["code_challenge"]
    );

    let failure = |case: &Value| match wire::failure(
        from_value(case["body"]["status"].clone()).unwrap(),
        None,
        case["body"].to_string().as_bytes(),
    ) {
        Failure::Rejected { cause, error, .. } => cause.map_or(error, |cause| cause.to_string()),
        other => format!("{other:?}"),
    };
    assert_eq!(
        Vec::from_iter(cases("errors").iter().map(failure)),
        ["2059", "2000", "invalid_grant", "13253", "120065", "Throttled(10s)"]
    );

    let secret = vector("webhook-signatures")["secret"].take();
    for case in cases("webhook-signatures") {
        // The one case where we differ from the SDKs on purpose.
        let expected =
            case["sdk_result"] == "valid" || text(&case["name"]).contains("signed in lower case");
        let header = case["x_signature"].as_str().unwrap_or_default();
        assert_eq!(
            signature::is_valid(
                text(&secret),
                header,
                case["x_request_id"].as_str(),
                case["data_id"].as_str()
            ),
            expected,
            "{}",
            case["name"]
        );
    }
    for case in cases("brcode") {
        let payload = text(&case["payload"]);
        assert_eq!(forja_sandbox::crc(&payload[..payload.len() - 4]), case["crc"]);
    }
    World::run(async |world| {
        for case in cases("webhook-bodies") {
            let id = case["body"]["data"]["id"].as_str();
            let query = case["query"].as_str().map_or_else(
                || format!("data.id={}&type={}", id.unwrap(), text(&case["body"]["type"])),
                str::to_owned,
            );
            let request = world
                .request(reqwest::Method::POST, &format!("/api/webhooks/mercadopago?{query}"))
                .json(&case["body"]);
            let answer = forja_tests::Answer::to(
                request
                    .header("x-signature", forja_tests::webhook_signature(id.unwrap_or_default())),
            )
            .await;
            assert_eq!(answer.unwrap().status, if id.is_some() { 200 } else { 401 }, "{query}");
        }
    });
}

#[test]
fn a_reply_that_is_not_mercado_pagos_or_not_whole_centavos_decides_nothing() {
    assert!(matches!(wire::failure(400, None, b"<html>Bad gateway</html>"), Failure::Unclear(_)));
    let payment = |amount: Value| {
        from_value::<wire::PaymentReply>(
            json!({ "id": "7", "status": "new", "transaction_amount": amount }),
        )
        .map(Payment::from)
    };
    assert!(payment(json!(99.999)).is_err() && payment(json!(-1)).is_err());
    assert_eq!(
        payment(json!(19.9)).map(|payment| (payment.amount, payment.status)).unwrap(),
        (Cents::new(1990), PaymentStatus::Payable)
    );
    let problem = Settings::parse(r#"{"clientId":"1","clientSecret":12345678}"#).unwrap_err();
    assert!(problem.contains("clientSecret") && !problem.contains("12345678"));
}

#[test]
fn the_official_sdk_works_against_the_sandbox() {
    World::run(async |world| {
        let mut python = isolated(repository(".tools/venv/bin/python"));
        python.arg(repository("tests/sdk/official_sdk.py")).args([
            &world.sandbox.url,
            forja_sandbox::OPERATOR_TOKEN,
            forja_sandbox::WEBHOOK_SECRET,
        ]);
        let output = python.output().expect("`make test` installs the SDK");
        assert_eq!(
            String::from_utf8_lossy(&output.stdout),
            "4 webhooks validated\n",
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
    });
}

#[test]
fn the_check_walks_through_a_split_payment_its_refund_and_its_webhook_and_opens_the_market() {
    World::run_strict(async |world| {
        let paused = async || world.get("/api/status").await.ok()["paused"].take();
        world.switch(json!({ "paused": ["ads"] })).await;
        assert_eq!(paused().await, json!(["market", "ads"]));
        let settings = world.folder().join("settings.json");
        fs::write(&settings, world.sandbox_settings()).unwrap();
        let mut command = isolated(binary("forja"));
        command
            .args(["mercadopago", "check", "--payer-email", "payer@example.com", "--settings"])
            .arg(settings)
            .env("FORJA_TOKEN", &world.admin.token);
        let mut check =
            Running(command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap());
        let mut lines = BufReader::new(check.0.stdout.take().unwrap()).lines().map(Result::unwrap);

        let url = lines.find(|line| line.starts_with("http")).unwrap();
        assert!(text(&Api::at(url.clone()).get("").await.ok()).contains("Allow"));
        let landed = Api::at(format!("{url}&approve=1"))
            .request(reqwest::Method::GET, "")
            .send()
            .await
            .unwrap();
        writeln!(check.0.stdin.as_ref().unwrap(), "{}", landed.url()).unwrap();

        let id = lines
            .find(|line| line.contains("This is payment"))
            .unwrap()
            .rsplit(' ')
            .next()
            .unwrap()
            .to_owned();
        let paid_by_hand =
            world.sandbox.post(&format!("/payments/{id}/ticket"), json!({})).await.ok();
        assert!(text(&paid_by_hand).contains("R$1.00: "));
        let rest = Vec::from_iter(lines).join("\n");
        assert!(
            rest.contains("It arrived, with a good signature")
                && rest.ends_with("The market is now open."),
            "{rest}"
        );
        assert_eq!(paused().await, json!(["ads"]));
        assert!(check.0.wait().unwrap().success());
        assert_eq!(world.payment(&json!({ "paymentId": id })).await["status"], "refunded");
    });
}
