//! Crafting, the idle game and the bets.

use forja_tests::User;
use serde_json::{Value, json};

use super::Recorder;
use crate::{BLADE, SWORD, sword_for_blade, text, with};

impl Recorder<'_> {
    /// Returns the replies of one roll of each kind, and the copies that are left.
    pub async fn play(&self, ana: &User) -> (Vec<Value>, Vec<Value>) {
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
        // With the one above, a full group of upgrades and one of the next.
        for stake in &copies[19..24] {
            let bet = json!({ "inventoryItemId": stake, "toItemId": BLADE });
            self.post(ana, "/api/upgrades", bet).await;
        }
        self.world.advance(600).await;
        rolls.push(self.post(ana, "/api/hunt/claim", json!({})).await);
        self.post(ana, "/api/hunt/stop", json!({})).await;
        self.post(ana, "/api/hunt/start", json!({ "stageId": "floresta" })).await;
        self.world.post("/_dev/ads/watch", self.post(ana, "/api/ads", json!({})).await).await.ok();
        rolls.retain(|reply| reply["fairness"].is_object());
        (rolls, copies[16..19].to_vec())
    }

    /// Returns the log of a book that has sold out.
    pub async fn sell_out_a_book(&self, ana: &User) -> Value {
        let (admin, pools) = (&self.world.admin, "/api/admin/slots/25/pools");
        let prizes = json!([{ "winTenths": 10, "count": 2 }, { "winTenths": 74, "count": 1, "freeSpins": true }]);
        let pool = self.post_moving(admin, pools, json!({ "betCents": 30, "tickets": 10, "prizes": prizes, "lanes": 1, "booksPerLane": 1 })).await;
        self.post(admin, &format!("{pools}/{}/open", text(&pool["id"])), json!({})).await;
        for _ in 0..10 {
            self.post(ana, "/api/slots/25/spin", json!({ "betCents": 30 })).await;
        }
        self.get(ana, &format!("/api/slots/25/pools/{}/log?lane=0&book=0", text(&pool["id"]))).await
    }
}
