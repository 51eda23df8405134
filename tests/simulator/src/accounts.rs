//! Players who come from another system, and players who leave for good.

use std::sync::LazyLock;

use forja_core::{
    ids::{EntryId, PlayerId},
    key::Key,
    ledger::Actor,
};
use forja_tests::PASSWORD;
use serde_json::json;

use crate::{
    client::{Client, NOT_BEGUN, Outcome, REFUSED, Receipt, text},
    world::World,
};

/// So many of a world's first players never leave.
const RESIDENTS: usize = 7;
pub const PIX_KEY: &str = "+5541999990000";

pub static PASSWORD_HASH: LazyLock<String> =
    LazyLock::new(|| bcrypt::hash_with_salt(PASSWORD, 4, [0; 16]).unwrap().to_string());

fn id_of_import(world: &World, what: &str, email: &str) -> EntryId {
    let name = format!("imported {what}:{email}");
    world.functions.app().keys().entry_id(Actor::System, Some(&name)).unwrap()
}

pub fn imported_player(world: &World, email: &str) -> PlayerId {
    PlayerId(id_of_import(world, "player", email).0)
}

/// There are few addresses, so that one is often imported again, at once or after its erasure.
pub async fn import(me: Client<'_>) -> Outcome {
    const PATH: &str = "/api/admin/imports/players";
    let (world, email) = (me.world, format!("moved-{}@example.com", rand::random_range(0..16)));
    let newcomer = world.client(imported_player(world, &email));
    world.expect_player(newcomer.id);

    let line = json!({
        "email": email, "displayName": "Newcomer", "birthDate": "1990-01-01", "passwordHash": *PASSWORD_HASH,
        "wallet": { "gold": 9000, "diamonds": 500, "creditsCents": 900 },
        "items": [{ "itemId": "espada-ferro", "quantity": 12 }, { "itemId": "rubi", "quantity": 5 }],
        "heroes": [{ "vocation": "warrior", "level": 3, "gear": [{ "itemId": "elmo-bronze" }] }],
    });
    let reply = me.insist(PATH, &json!({ "players": [line] })).await?;
    if reply["results"][0]["outcome"] == "refused" {
        return Err(REFUSED);
    }
    let row = Key::entry(id_of_import(world, "entry", &email));
    world.receipts.borrow_mut().push(Receipt { path: PATH.to_owned(), row, is_there: true });
    newcomer.set_limits().await.ok();
    Ok(reply)
}

pub async fn erase(me: Client<'_>) -> Outcome {
    const PATH: &str = "/api/me/erase";
    if me.world.players()[..RESIDENTS].contains(&me.id) {
        return Err(NOT_BEGUN);
    }
    cash_everything_out(me).await.ok();
    me.world.asked_to_leave.borrow_mut().insert(me.id);
    let reply = me.insist(PATH, &json!({ "password": PASSWORD })).await?;
    let row = Key::profile(me.id);
    me.world.receipts.borrow_mut().push(Receipt { path: PATH.to_owned(), row, is_there: false });
    Ok(reply)
}

/// An account that has credits cannot be erased.
async fn cash_everything_out(me: Client<'_>) -> Outcome {
    let credits = me.get("/api/me").await?["wallet"]["creditsCents"].take();
    let cash_out =
        me.post("/api/cash-outs", json!({ "amountCents": credits, "pixKey": PIX_KEY })).await?;
    let (owner, id) = (me.world.first_owner(), text(&cash_out["id"]));
    owner.post(&format!("/api/admin/cash-outs/{id}/claim"), json!({})).await?;
    owner.post(&format!("/api/admin/cash-outs/{id}/pay"), json!({ "receiptId": id })).await
}

impl Client<'_> {
    /// Games of chance stay shut to a player who has none.
    pub async fn set_limits(self) -> Outcome {
        let limits = json!({ "dailyLossCents": 1_000_000, "dailyMinutes": 1440 });
        self.write("PUT", "/api/me/limits", limits).await
    }
}
