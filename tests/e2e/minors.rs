//! Minors, abuse and people who pose as staff.

use forja_tests::{PASSWORD, World, each};
use serde_json::json;

use crate::{
    sale::Sale,
    text,
    trading::{BUY_ORDERS, IRON},
};

#[test]
fn a_minor_pays_no_stranger_and_buys_only_with_a_guardians_consent() {
    World::run(async |world| {
        let (sale, minor) = (Sale::offered(world).await, world.register_born("2020-01-01").await);
        minor.buy(&sale.listing).await.refused(403, "UNDERAGE");
        minor
            .post(BUY_ORDERS, json!({ "itemId": IRON, "quantity": 100, "unitPriceCents": 10 }))
            .await
            .refused(403, "UNDERAGE");
        minor.buy_product("diamonds-1000").await.refused(403, "GUARDIAN_CONSENT_REQUIRED");
        world.admin.act(&format!("players/{}/guardian-consent", minor.id)).await.ok();
        minor.buy_product("diamonds-1000").await.ok();
        minor.buy(&sale.listing).await.refused(403, "UNDERAGE");
    });
}

#[test]
fn a_minor_exchanges_messages_only_with_support_and_real_staff_are_marked() {
    World::run(async |world| {
        let (minor, support, adult) = (
            world.register_born("2020-01-01").await,
            world.staff("support").await,
            world.register().await,
        );
        adult.write_to(&minor, "Hello").await.refused(403, "BLOCKED");
        minor.write_to(&adult, "Hello").await.refused(403, "UNDERAGE");
        support.write_to(&minor, "Hello").await.ok();
        minor.write_to(&support, "Hello").await.ok();

        let poser = json!({ "email": "poser@example.com", "password": PASSWORD, "displayName": "Suporte Forja", "birthDate": "1990-01-01" });
        world.post("/api/auth/register", poser).await.ok();
        world
            .log_in("poser@example.com", PASSWORD)
            .await
            .write_to(&adult, "Your password?")
            .await
            .ok();
        world.advance(1).await;
        support.write_to(&adult, "Never give it").await.ok();
        assert_eq!(
            each(&adult.get("/api/messages").await.ok()["messages"], "fromStaff"),
            [true, false]
        );
    });
}

#[test]
fn a_report_reaches_support_with_its_evidence_and_is_closed_once() {
    World::run(async |world| {
        let (abuser, victim, support) =
            (world.register().await, world.register().await, world.staff("support").await);
        abuser.write_to(&victim, "a threat").await.ok();
        for accused in [&abuser, &support] {
            victim
                .post("/api/abuse-reports", json!({ "playerId": accused.id, "reason": "threats" }))
                .await
                .ok();
        }
        let reports = support.get("/api/admin/abuse-reports").await.ok()["reports"].take();
        assert_eq!(
            each(&reports, "playerId"),
            [abuser.id.as_str()],
            "nobody sees those about staff but an owner"
        );
        assert_eq!(each(&reports[0]["messages"], "text"), ["a threat"]);
        let close = format!("abuse-reports/{}/close", text(&reports[0]["id"]));
        support.act(&close).await.ok();
        support.act(&close).await.refused(409, "REPORT_CLOSED");
        assert_eq!(
            each(&world.admin.get("/api/admin/abuse-reports").await.ok()["reports"], "playerId"),
            [support.id.as_str()]
        );
    });
}
