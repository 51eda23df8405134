//! Recording a release: a little of everything, so that each kind of row and entry is in its table.

mod accounts;
mod play;
mod studio;
mod trade;

use std::{cell::RefCell, fs, path::Path};

use forja_keys::Purpose;
use forja_tests::{PROGRAM, User, World, repository};
use serde_json::{Value, json};

use super::{RECORDED_AT, folder_at, surface};
use crate::{text, with};

struct Recorder<'a> {
    world: &'a World,
    exchanges: RefCell<Vec<Value>>,
}

impl Recorder<'_> {
    async fn send(&self, by: &User, method: &str, path: &str, body: Value) -> Value {
        let key = format!("key {}", self.exchanges.borrow().len());
        let reply =
            by.with_key(&key).send(method.parse().unwrap(), path, body.to_string()).await.ok();
        self.exchanges.borrow_mut().push(json!({ "by": by.email, "method": method, "path": path, "key": key, "body": body, "reply": reply }));
        reply
    }

    async fn post(&self, by: &User, path: &str, body: Value) -> Value {
        self.send(by, "POST", path, body).await
    }

    fn trim_last_reply(&self, trim: impl FnOnce(&mut Value)) {
        trim(&mut self.exchanges.borrow_mut().last_mut().unwrap()["reply"]);
    }

    /// For a reply that later steps change, of which only the success is kept.
    async fn post_moving(&self, by: &User, path: &str, body: Value) -> Value {
        let reply = self.post(by, path, body).await;
        self.trim_last_reply(|kept| *kept = json!({}));
        reply
    }

    async fn get(&self, by: &User, path: &str) -> Value {
        self.send(by, "GET", path, json!({})).await
    }

    /// Without its path and checkpoint, which change as the log grows.
    async fn keep_receipt(&self, by: &User, entry: &str) {
        self.get(by, &format!("/api/ledger/{entry}/receipt")).await;
        self.trim_last_reply(|kept| {
            *kept = json!({ "receipt": kept["receipt"], "index": kept["index"] })
        });
    }

    async fn as_staff(&self, method: &str, route: &str, body: Value) -> Value {
        self.send(
            &self.world.admin,
            method,
            &format!("/api/admin/{route}"),
            with(body, json!({ "reason": "a release" })),
        )
        .await
    }

    async fn read_everything(&self, ana: &User, bia: &User) {
        const OWN: [&str; 15] = [
            "me",
            "inventory",
            "camp",
            "ledger?limit=100",
            "upgrades/history",
            "slots/25/rounds",
            "orders",
            "cash-outs",
            "notifications",
            "notifications/push",
            "messages",
            "messages/blocks",
            "market/my-listings",
            "market/buy-orders/mine",
            "market/rentals/mine",
        ];
        self.world.drain().await;
        for (by, route) in [ana, bia].into_iter().flat_map(|by| OWN.map(|route| (by, route))) {
            self.get(by, &format!("/api/{route}")).await;
        }
        for route in [
            "market/listings?heroes=true",
            "market/prices/espada-ferro",
            "catalog/rules",
            "catalog/items/skin",
            "slots/25/pools",
            "exchanges",
            "log/key",
            "log/origins",
        ] {
            self.get(ana, &format!("/api/{route}")).await;
        }
        for route in [
            "acts?limit=100",
            "abuse-reports",
            "approvals",
            "keys",
            "staff",
            "switches",
            "orders",
            "players",
            "content/revisions",
            "reports/monthly?month=2090-01",
        ] {
            self.get(&self.world.admin, &format!("/api/admin/{route}")).await;
        }
    }
}

fn save<'a>(file: &Path, documents: impl IntoIterator<Item = &'a Value>) {
    fs::write(
        file,
        documents.into_iter().map(|document| format!("{document}\n")).collect::<String>(),
    )
    .unwrap();
}

#[test]
#[ignore = "it writes into the checkout; `make record-release` runs it"]
fn record_this_release() {
    let release = repository("tests/releases").join(env!("CARGO_PKG_VERSION"));
    assert!(!release.exists(), "a release is recorded once; raise the version first");
    World::run_in(folder_at(RECORDED_AT), async |world| {
        let recorder = Recorder { world, exchanges: RefCell::default() };
        let (ana, bia) = (world.register().await, world.register().await);
        let (mut rolls, copies) = recorder.play(&ana).await;
        let book = recorder.sell_out_a_book(&ana).await;
        recorder.trade(&ana, &bia, &copies).await;
        rolls.push(recorder.exchange(&ana).await);
        let (auction, studio) = (recorder.haggle().await, recorder.serve(&ana).await);
        recorder.keep_accounts(&ana, &bia).await;
        recorder.read_everything(&ana, &bia).await;

        fs::create_dir_all(release.join("proofs")).unwrap();
        save(&release.join("proofs/book.json"), [&book]);
        for roll in rolls {
            let proof = recorder
                .get(&ana, &format!("/api/rolls/{}/verify", text(&roll["fairness"]["rollId"])))
                .await;
            recorder.keep_receipt(&ana, text(&roll["fairness"]["rollId"])).await;
            save(&release.join(format!("proofs/{}.json", text(&proof["kind"]))), [&proof]);
        }
        let unfinished = json!({
            "refreshToken": ana.session["refreshToken"],
            "nextServerSeedHash": ana.get("/api/me").await.ok()["nextServerSeedHash"],
            "auction": auction["id"],
            "studio": studio,
            "order": ana.get("/api/orders?role=buyer").await.ok()["orders"][0],
        });
        let names = Purpose::GENERATED
            .iter()
            .map(|key| format!("{}.key", key.name()))
            .chain(["sandbox.json".to_owned()]);
        let files =
            Value::from_iter(names.map(|name| {
                (name.clone(), fs::read_to_string(world.folder().join(name)).unwrap())
            }));
        world.workers().index().await;

        save(&release.join("table.jsonl"), world.rows().await.iter().map(|(row, _)| row));
        save(&release.join("exchanges.jsonl"), &recorder.exchanges.take());
        save(&release.join("unfinished.json"), [&unfinished]);
        save(&release.join("files.json"), [&files]);
        save(&release.join("openapi.json"), [&serde_json::from_str(&PROGRAM.openapi()).unwrap()]);
        fs::write(
            release.join("surface.txt"),
            surface::lines().into_iter().map(|line| line + "\n").collect::<String>(),
        )
        .unwrap();
        assert_eq!(
            world
                .forja(&["content", "export", release.join("content.toml").to_str().unwrap()])
                .await
                .0,
            0
        );
    });
}
