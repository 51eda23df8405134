//! Recording a release: a little of everything, so that each kind of row and entry is in its table.

use std::{cell::RefCell, fs, path::Path};

use forja_keys::Purpose;
use forja_tests::{PASSWORD, PROGRAM, User, World, each, repository};
use serde_json::{Value, json};

use super::{RECORDED_AT, folder_at, surface};
use crate::{SWORD, sword_for_blade, text, with};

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

    /// For a reply that later steps change, of which only the success is kept.
    async fn post_moving(&self, by: &User, path: &str, body: Value) -> Value {
        let reply = self.post(by, path, body).await;
        self.exchanges.borrow_mut().last_mut().unwrap()["reply"] = json!({});
        reply
    }

    async fn get(&self, by: &User, path: &str) -> Value {
        self.send(by, "GET", path, json!({})).await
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

    /// Returns the replies of one roll of each kind, and the copies that are left.
    async fn play(&self, ana: &User) -> (Vec<Value>, Vec<Value>) {
        let stacks = ["rubi", "barra-ferro", "bau-madeira"]
            .map(|item| json!({ "itemId": item, "quantity": 20 }));
        self.as_staff("POST", &format!("players/{}/grant", ana.id), json!({ "gold": 500_000, "diamonds": 5000, "creditsCents": 9000, "premiumDays": 30, "items": stacks })).await;
        let copies = self.world.admin.give(ana, SWORD, 40).await;
        let named = |range: std::ops::Range<usize>| json!({ "inventoryItemIds": copies[range] });
        let hero = format!("/api/heroes/{}", text(&ana.camp().await["heroes"][0]["id"]));
        let mut rolls = Vec::new();
        for (path, body) in [
            ("/api/hunt/start", json!({ "stageId": "floresta" })),
            ("/api/crafting/fusion", named(0..2)),
            ("/api/crafting/synthesis", named(2..11)),
            ("/api/crafting/alchemy", named(11..12)),
            ("/api/upgrades", sword_for_blade()),
            (
                "/api/crafting/gems/add",
                json!({ "inventoryItemId": copies[13], "gemItemId": "rubi" }),
            ),
            (
                "/api/crafting/gems/remove",
                json!({ "inventoryItemId": copies[13], "socket": 0, "recover": true }),
            ),
            (
                "/api/crafting/gems/add",
                json!({ "inventoryItemId": copies[13], "gemItemId": "rubi" }),
            ),
            ("/api/crafting/promotion", json!({})),
            ("/api/inventory/lock", named(14..15)),
            ("/api/inventory/stash/tabs", json!({})),
            ("/api/inventory/move", with(named(15..16), json!({ "to": "stash" }))),
            ("/api/inventory/mailbox/claim", json!({})),
            ("/api/loot-boxes/open", json!({ "itemId": "bau-madeira", "count": 5 })),
            (&format!("{hero}/equip"), json!({ "inventoryItemId": copies[13] })),
            ("/api/heroes", json!({ "vocation": "mage" })),
            ("/api/heroes", json!({ "vocation": "rogue" })),
            ("/api/camp/runes", json!({ "runeId": "furia" })),
            ("/api/camp/pet-slots", json!({})),
            ("/api/camp/pets", json!({ "petId": "lobinho" })),
            ("/api/slots/25/spin", json!({ "betCents": 100 })),
        ] {
            rolls.push(self.post(ana, path, body).await);
        }
        self.world.advance(600).await;
        rolls.push(self.post(ana, "/api/hunt/claim", json!({})).await);
        self.post(ana, "/api/hunt/stop", json!({})).await;
        self.post(ana, "/api/hunt/start", json!({ "stageId": "floresta" })).await;
        self.world.post("/_dev/ads/watch", self.post(ana, "/api/ads", json!({})).await).await.ok();
        rolls.retain(|reply| reply["fairness"].is_object());
        (rolls, copies[16..24].to_vec())
    }

    /// Returns the log of a book that has sold out.
    async fn sell_out_a_book(&self, ana: &User) -> Value {
        let (admin, pools) = (&self.world.admin, "/api/admin/slots/25/pools");
        let prizes = json!([{ "winTenths": 10, "count": 2 }, { "winTenths": 74, "count": 1, "freeSpins": true }]);
        let pool = self.post_moving(admin, pools, json!({ "betCents": 30, "tickets": 10, "prizes": prizes, "lanes": 1, "booksPerLane": 1 })).await;
        self.post(admin, &format!("{pools}/{}/open", text(&pool["id"])), json!({})).await;
        for _ in 0..10 {
            self.post(ana, "/api/slots/25/spin", json!({ "betCents": 30 })).await;
        }
        self.get(ana, &format!("/api/slots/25/pools/{}/log?lane=0&book=0", text(&pool["id"]))).await
    }

    async fn trade(&self, ana: &User, bia: &User, copies: &[Value]) {
        let (world, heroes) = (self.world, each(&ana.camp().await["heroes"], "id"));
        world.admin.grant(bia, json!({ "gold": 9000, "premiumDays": 1, "items": [{ "itemId": "rubi", "quantity": 9 }] })).await.ok();
        for seller in [ana, bia] {
            seller.link("").await.ok();
        }
        let list = async |goods: Value| {
            self.post(ana, "/api/market/listings", with(goods, json!({ "priceCents": 500 }))).await
        };
        for (copy, control, body) in
            [(0, "notify", json!({})), (1, "reverse", json!({ "amountCents": 100 }))]
        {
            let listing = list(json!({ "inventoryItemId": copies[copy] })).await;
            let order = self
                .post_moving(bia, "/api/payments/pix", json!({ "listingId": listing["id"] }))
                .await;
            world.pay(&order).await;
            world.at_the_bank(&order, control, body).await;
        }
        world
            .pay(
                &self
                    .post_moving(bia, "/api/payments/pix", json!({ "productId": "diamonds-1000" }))
                    .await,
            )
            .await;
        list(json!({ "heroId": heroes[1] })).await;
        let stack = list(json!({ "itemId": "barra-ferro", "quantity": 3 })).await;
        self.post(ana, &format!("/api/market/listings/{}/cancel", text(&stack["id"])), json!({}))
            .await;
        let rental = self
            .post(
                ana,
                "/api/market/rentals",
                json!({ "heroId": heroes[2], "priceGold": 100, "hours": 24 }),
            )
            .await;
        self.post(bia, &format!("/api/market/rentals/{}/rent", text(&rental["id"])), json!({}))
            .await;
        for price in ["unitPriceGold", "unitPriceCents"] {
            let order = self
                .post(
                    ana,
                    "/api/market/buy-orders",
                    json!({ "itemId": "rubi", "quantity": 5, price: 100 }),
                )
                .await;
            self.post(
                bia,
                &format!("/api/market/buy-orders/{}/fill", text(&order["id"])),
                json!({ "quantity": 2 }),
            )
            .await;
        }
        let cash_out = self
            .post_moving(ana, "/api/cash-outs", json!({ "amountCents": 500, "pixKey": "a key" }))
            .await;
        for (verb, body) in [("claim", json!({})), ("pay", json!({ "receiptId": "E1" }))] {
            self.post_moving(
                &world.admin,
                &format!("/api/admin/cash-outs/{}/{verb}", text(&cash_out["id"])),
                body,
            )
            .await;
        }
    }

    async fn keep_accounts(&self, ana: &User, bia: &User) {
        let world = self.world;
        for (by, method, path, body) in [
            (ana, "PUT", "/api/market/shop", json!({ "name": "Loja da Ana" })),
            (ana, "PUT", "/api/me/client-seed", json!({ "clientSeed": "mine" })),
            (
                ana,
                "PUT",
                "/api/me/limits",
                json!({ "dailyLossCents": 90_000, "dailyMinutes": 600 }),
            ),
            (ana, "POST", "/api/messages", json!({ "toPlayerId": bia.id, "text": "Olá" })),
            (ana, "PUT", &format!("/api/messages/blocks/{}", bia.id), json!({})),
            (ana, "POST", "/api/notifications/push", json!({ "fcmToken": "a device" })),
            (ana, "POST", "/api/notifications/read", json!({})),
            (bia, "POST", "/api/me/pause", json!({ "hours": 48 })),
        ] {
            self.send(by, method, path, body).await;
        }
        let (leaver, member) = (world.register().await, world.staff("finance").await);
        member.enrol(PASSWORD, world.app().now().seconds().cast_unsigned()).await;
        leaver.link("").await.ok();
        leaver.delete("/api/mercadopago/link").await.ok();
        leaver.post("/api/me/self-exclusion", json!({ "permanent": true })).await.ok();
        self.as_staff("POST", &format!("players/{}/ban", leaver.id), json!({})).await;
        leaver.post("/api/me/erase", json!({ "password": PASSWORD })).await.ok();

        let line = json!({ "email": "caio@example.com", "displayName": "Caio", "birthDate": "1990-05-17", "passwordHash": bcrypt::hash(PASSWORD, 4).unwrap(), "items": [{ "itemId": SWORD }] });
        self.post_moving(&world.admin, "/api/admin/imports/players", json!({ "players": [line] }))
            .await;
        self.send(
            &world.admin,
            "PUT",
            "/api/admin/catalog/items",
            json!({ "items": [{ "id": "skin", "name": "Skin", "valueCents": 250 }] }),
        )
        .await;
        self.as_staff("POST", &format!("players/{}/confirm-age", ana.id), json!({})).await;
        self.as_staff("POST", "broadcasts", json!({ "text": "Welcome" })).await;
        self.as_staff("POST", "invitations", json!({ "count": 1 })).await;
        self.as_staff("POST", "queues/redrive", json!({ "queue": "events" })).await;
        self.as_staff("PUT", "switches", json!({ "approvalAboveCents": 100_000 })).await;
        let large_grant = async || {
            self.as_staff(
                "POST",
                &format!("players/{}/grant", bia.id),
                json!({ "creditsCents": 200_000 }),
            )
            .await
        };
        self.as_staff(
            "POST",
            &format!("approvals/{}/reject", text(&large_grant().await["approvalId"])),
            json!({}),
        )
        .await;
        large_grant().await;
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
        ] {
            self.get(ana, &format!("/api/{route}")).await;
        }
        for route in [
            "acts?limit=100",
            "approvals",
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
        let (rolls, copies) = recorder.play(&ana).await;
        let book = recorder.sell_out_a_book(&ana).await;
        recorder.trade(&ana, &bia, &copies).await;
        recorder.keep_accounts(&ana, &bia).await;
        recorder.read_everything(&ana, &bia).await;

        fs::create_dir_all(release.join("proofs")).unwrap();
        save(&release.join("proofs/book.json"), [&book]);
        for roll in rolls {
            let proof = recorder
                .get(&ana, &format!("/api/rolls/{}/verify", text(&roll["fairness"]["rollId"])))
                .await;
            save(&release.join(format!("proofs/{}.json", text(&proof["kind"]))), [&proof]);
        }
        let unfinished = json!({
            "refreshToken": ana.session["refreshToken"],
            "nextServerSeedHash": ana.get("/api/me").await.ok()["nextServerSeedHash"],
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
