//! The log holds what the template's alarms watch for.

use std::fs;

use forja::dev::{DataDir, Engine, table_name};
use forja_core::key::Key;
use forja_tests::{
    DevServer, block_on,
    engines::{Endpoint, Service},
    repository,
    wire::key_attributes,
};
use serde_json::{Value, json};
use serde_norway::Value as Yaml;
use tempfile::TempDir;

use crate::text;

#[test]
fn a_dispute_a_bad_signature_and_a_finding_of_the_audit_each_reach_an_alarm() {
    let template: Yaml =
        serde_norway::from_str(&fs::read_to_string(repository("infra/template.yaml")).unwrap())
            .unwrap();
    let setting = |resource: &str, name: &str| {
        template["Resources"][resource]["Properties"][name].as_str().unwrap()
    };
    let folder = TempDir::new().unwrap();
    block_on(async {
        let server =
            DevServer::start_with(folder.path(), &[("FORJA_METRICS_NAMESPACE", "Forja/test")]);
        let order = server.api.register().await.buy_product("diamonds-1000").await.ok();
        for (control, body) in
            [("pay", json!({})), ("reverse", json!({ "status": "charged_back" }))]
        {
            server
                .sandbox
                .post(&format!("/_sandbox/payments/{}/{control}", text(&order["paymentId"])), body)
                .await
                .ok();
            for _ in 0..2 {
                server.api.post("/_dev/clock", json!({ "advanceSeconds": 0 })).await.ok();
            }
        }
        server
            .api
            .post("/api/webhooks/mercadopago?data.id=1", json!({}))
            .await
            .refused(401, "BAD_SIGNATURE");

        let (player, engine) = (
            server.api.register().await,
            Engine::start(&DataDir::table_in(folder.path())).await.unwrap(),
        );
        let row = key_attributes(&Key::player(player.id.parse().unwrap()));
        Endpoint::embedded(Service::DynamoDb, &engine.url)
            .ok("DeleteItem", &json!({ "TableName": table_name(), "Key": row }))
            .await;
        server.api.post("/_dev/clock", json!({ "advanceSeconds": 0 })).await.ok();

        let log = fs::read_to_string(folder.path().join("log")).unwrap();
        let lines: Vec<Value> =
            log.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
        assert!(
            lines.iter().any(|line| line[setting("DisputesAlarm", "MetricName")] == 1),
            "{log}"
        );
        for pattern in
            ["BadSignatures", "AuditProblems"].map(|filter| setting(filter, "FilterPattern"))
        {
            assert!(
                lines.iter().any(|line| format!("{{ $.code = {} }}", line["code"]) == pattern),
                "{log}"
            );
        }
    });
}
