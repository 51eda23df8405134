//! What one member of staff can and cannot do alone, with the threshold at R$500.

use forja_tests::{Answer, User, World, each};
use serde_json::{Value, json};

use crate::{
    HOUR, SWORD,
    cash_outs::{ask, handle},
    market::swords,
    sale::{Sale, failing, needing_a_person},
    staff::decide,
    text,
};

async fn with_threshold(world: &World) {
    world.switch(json!({ "approvalAboveCents": 50_000 })).await;
}

async fn rule(member: &User, order: &Value, ruling: &str) -> Answer {
    member.act(&format!("orders/{}/{ruling}", text(&order["orderId"]))).await
}

#[test]
fn nobody_refunds_their_own_order_or_a_large_one_alone() {
    World::run(async |world| {
        let (seller, copies) = world.seller(swords(2)).await;
        let (finance, friend) = (world.staff("finance").await, world.register().await);
        with_threshold(world).await;
        let own = finance.buy(&seller.offer(&copies[0], 100).await.ok()).await.ok();
        let large = friend.buy(&seller.offer(&copies[1], 5_000_000).await.ok()).await.ok();
        for order in [&own, &large] {
            world.pay(order).await;
        }

        rule(&finance, &own, "refund").await.refused(403, "OWN_REQUEST");
        let request = rule(&finance, &large, "refund").await;
        assert_eq!(
            (request.status, &world.payment(&large).await["status"]),
            (202, &json!("approved"))
        );
        decide(&finance, &request.body, "approve").await.refused(403, "OWN_REQUEST");
        decide(&world.admin, &request.body, "approve").await.ok();
        world.drain().await;
        assert_eq!(
            [&world.payment(&own).await["status"], &world.payment(&large).await["status"]],
            ["approved", "refunded"]
        );
    });
}

#[test]
fn an_unpaid_delivery_is_no_sale_and_waits_for_another_look() {
    World::run(async |world| {
        let (seller, copies) = world.seller(swords(1)).await;
        let large =
            world.register().await.buy(&seller.offer(&copies[0], 50_001).await.ok()).await.ok();
        let (sale, small) = Sale::ordered(world).await;
        with_threshold(world).await;
        world.fail_calls(failing("GET", 500, 1000)).await;
        world.advance(HOUR).await;
        let admin = world.admin().await;
        let support = world.register().await;
        admin
            .put(
                &format!("/api/admin/staff/{}", support.id),
                json!({ "role": "support", "reason": "hired" }),
            )
            .await
            .ok();

        assert_eq!(rule(&support, &large, "deliver").await.status, 202);
        rule(&support, &small, "deliver").await.ok();
        sale.is("delivered", "buyer").await;
        assert!(needing_a_person(world).await.contains(&json!("delivered")));
        rule(&support, &small, "close-dispute").await.refused(403, "OWN_REQUEST");
        let month = world.app().now().date_in_sao_paulo().strftime("%Y-%m");
        let report = admin.get(&format!("/api/admin/reports/monthly.csv?month={month}")).await.ok();
        assert!(
            text(&report).contains("marketSales,,0\n")
                && text(&report).contains("unpaidDeliveries,,10000\n"),
            "{report}"
        );
        world.sandbox.delete("/_sandbox/faults").await.ok();
    });
}

#[test]
fn a_members_day_is_limited_over_all_players_and_nobody_grants_to_themselves() {
    World::run(async |world| {
        let (finance, support) = (world.staff("finance").await, world.staff("support").await);
        with_threshold(world).await;
        support.grant(&support, json!({ "gold": 1 })).await.refused(403, "OWN_REQUEST");
        let mut statuses = Vec::new();
        for _ in 0..6 {
            let player = world.register().await;
            statuses.push(finance.grant(&player, json!({ "creditsCents": 50_000 })).await.status);
            if statuses.len() == 1 {
                handle(&finance, &ask(&player, 50_000).await.ok(), "claim", json!({}))
                    .await
                    .refused(403, "APPROVAL_REQUIRED");
            }
        }
        assert_eq!(statuses, [200, 200, 200, 200, 200, 202]);
    });
}

#[test]
fn a_ban_ends_a_members_powers_and_only_an_owner_acts_on_staff() {
    World::run(async |world| {
        let (support, colleague, player) =
            (world.staff("support").await, world.staff("support").await, world.register().await);
        for member in [&world.admin, &colleague] {
            support.act(&format!("players/{}/ban", member.id)).await.refused(403, "WRONG_ROLE");
        }
        let ban = format!("players/{}/ban", support.id);
        world.admin.act(&ban).await.ok();
        support
            .post(&format!("/api/admin/{ban}"), json!({ "reason": "mine", "banned": false }))
            .await
            .refused(403, "BANNED");
        support.grant(&player, json!({ "gold": 1 })).await.refused(403, "BANNED");
        support.get("/api/admin/players").await.refused(403, "BANNED");
    });
}

#[test]
fn an_editors_raise_waits_for_a_second_person() {
    World::run(async |world| {
        let (editor, (player, _)) =
            (world.staff("content").await, world.player_with("bau-madeira", 2).await);
        with_threshold(world).await;
        let open = async || {
            player.post("/api/loot-boxes/open", json!({ "itemId": "bau-madeira" })).await.ok()["diamonds"].take()
        };
        let odds = json!({ "rewards": [{ "weight": 1, "reward": { "diamonds": 1_000_000 } }] });
        let request = editor.put("/api/admin/content/loot-boxes/bau-madeira", odds).await;
        assert_eq!(request.status, 202);
        assert_ne!(open().await, 1_000_000);
        decide(&world.admin, &request.body, "approve").await.ok();
        assert_eq!(open().await, 1_000_000);
    });
}

#[test]
fn an_editor_cannot_make_a_prize_cheap_in_small_steps() {
    World::run(async |world| {
        let prize = |cents: u64| json!([{ "id": "prize", "name": "Prize", "isUpgradable": true, "valueCents": cents }]);
        world.put_items(prize(100_000)).await;
        let editor = world.staff("content").await;
        with_threshold(world).await;
        for (cents, status) in [(70_000, 200), (50_000, 200), (40_000, 202)] {
            assert_eq!(
                editor
                    .put("/api/admin/catalog/items", json!({ "items": prize(cents) }))
                    .await
                    .status,
                status
            );
        }
    });
}

#[test]
fn the_log_and_the_history_say_who_changed_what() {
    World::run(async |world| {
        let (editor, player) = (world.staff("content").await, world.register().await);
        world.switch(json!({ "upgrades": false })).await;
        world
            .admin
            .grant(
                &player,
                json!({ "creditsCents": 1234, "items": [{ "itemId": SWORD, "quantity": 2 }] }),
            )
            .await
            .ok();
        let acts = world.admin.get("/api/admin/acts?limit=2").await.ok()["acts"].take();
        assert_eq!(
            each(&acts, "summary"),
            ["+R$12.34 of credits; +2 espada-ferro; worth R$14.34", "upgrades: true -> false"]
        );

        let mut content = editor.get("/api/admin/content").await.ok();
        content["rules"]["monsters"]["lobo"]["gold"] = json!(1);
        editor.put("/api/admin/content?reason=too+rich", content).await.ok();
        let latest = editor.get("/api/admin/content/revisions").await.ok()["revisions"][0].take();
        assert_eq!(
            [&latest["staffName"], &latest["reason"], &latest["changes"][0]],
            ["Player", "too rich", "~ monsters.lobo.gold: 2 -> 1"]
        );
        assert_eq!(
            latest["changeDetails"],
            json!([{ "field": "monsters.lobo.gold", "from": "2", "to": "1" }])
        );
    });
}
