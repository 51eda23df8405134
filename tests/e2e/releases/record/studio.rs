//! A studio's own content, servers and ways to sign in.

use forja_core::time::days;
use forja_tests::User;
use serde_json::{Value, json};

use super::Recorder;
use crate::{
    SWORD,
    exchanges::{paying, terms},
    releases::{DEVICE, EXTERNAL_ID},
    text, with,
};

impl Recorder<'_> {
    /// Returns the reply of a draw.
    pub async fn exchange(&self, ana: &User) -> Value {
        let publish = async |route: &str, body| {
            self.send(&self.world.admin, "PUT", &format!("/api/admin/content/{route}"), body).await
        };
        publish("currencies/ore", json!({ "name": "Ore" })).await;
        let (now, changes) =
            (self.world.app().now(), json!({ "monsters": { "lobo": { "gold": 9 } } }));
        let event = json!({ "name": "A festival", "startsAt": now.plus(days(1)), "endsAt": now.plus(days(2)), "changes": changes });
        publish("events/festival", event).await;

        let (one, several) = ([paying("ore", 5)], [paying("ore", 1), paying("ore", 2)]);
        let once = json!({ "limit": { "count": 1, "per": "ever" } });
        let mut reply = Value::Null;
        for (id, terms) in [
            ("gift", with(terms(json!({}), &one), once)),
            ("paid-draw", terms(paying("diamonds", 1), &several)),
            ("draw", terms(json!({}), &several)),
        ] {
            publish(&format!("exchanges/{id}"), terms).await;
            reply = self.post(ana, &format!("/api/exchanges/{id}"), json!({})).await;
        }
        reply
    }

    /// Returns the service key, and the players whom a device and the studio have signed in.
    pub async fn serve(&self, ana: &User) -> Value {
        let world = self.world;
        let key = json!({ "name": "match server", "reason": "a release", "scopes": ["economy", "players", "events"] });
        let key = world.admin.post("/api/admin/keys", key).await.ok()["key"].take();
        let server = world.with_token(text(&key));
        let trade =
            json!({ "take": paying("gold", 5), "give": { "items": [{ "itemId": SWORD }] } });
        server.transact("server", ana, trade).await.ok();
        let external =
            server.post("/api/server/sessions", json!({ "externalId": EXTERNAL_ID })).await.ok();
        let guest = world.guest(DEVICE).await;
        guest.put("/api/me/birth-date", json!({ "birthDate": "1990-05-17" })).await.ok();
        json!({ "key": key, "external": external["playerId"], "guest": guest.id })
    }
}
