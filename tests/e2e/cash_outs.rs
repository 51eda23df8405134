use forja_tests::{Answer, Api, World};
use futures::future::join_all;
use serde_json::{Value, json};

use crate::{each, text};

pub async fn ask(player: &Api, cents: u64) -> Answer {
    player.post("/api/cash-outs", json!({ "amountCents": cents, "pixKey": "+5541999990000" })).await
}

pub async fn handle(staff: &Api, cash_out: &Value, verb: &str, body: Value) -> Answer {
    staff.post(&format!("/api/admin/cash-outs/{}/{verb}", text(&cash_out["id"])), body).await
}

#[test]
fn a_cash_out_is_debited_at_once_and_ends_paid_or_returned() {
    World::run(async |world| {
        let (admin, player) = (&world.admin, world.register().await);
        admin.grant(&player, json!({ "creditsCents": 1050 })).await.ok();
        player.post("/api/me/self-exclusion", json!({ "permanent": true })).await.ok();
        ask(&player, 99).await.refused(422, "INVALID_FIELD");
        ask(&player, 1051).await.refused(409, "INSUFFICIENT_FUNDS");
        let (paid, rejected) = (ask(&player, 600).await.ok(), ask(&player, 400).await.ok());
        let last = ask(&player, 50).await.ok();
        assert_eq!(player.wallet("creditsCents").await, 0);

        let receipt = |id: &str| json!({ "receiptId": id });
        handle(admin, &paid, "pay", receipt("E123")).await.refused(409, "WRONG_CASH_OUT_STATUS");
        for cash_out in [&paid, &rejected] {
            assert_eq!(
                handle(admin, cash_out, "claim", json!({})).await.ok()["claimedBy"],
                admin.id
            );
        }
        assert_eq!(handle(admin, &paid, "pay", receipt("E123")).await.ok()["status"], "paid");
        handle(admin, &rejected, "pay", receipt(" e1-23 ")).await.refused(409, "RECEIPT_USED");
        handle(admin, &paid, "reject", json!({ "reason": "late" }))
            .await
            .refused(409, "WRONG_CASH_OUT_STATUS");
        let rejections = join_all(
            (0..4).map(|_| handle(admin, &rejected, "reject", json!({ "reason": "no such key" }))),
        )
        .await;
        assert_eq!(rejections.iter().filter(|answer| answer.status == 200).count(), 1);
        assert_eq!(player.wallet("creditsCents").await, 400);

        assert_eq!(
            each(&admin.get("/api/admin/cash-outs").await.ok()["cashOuts"], "id"),
            [last["id"].clone()]
        );
        assert_eq!(
            each(&player.get("/api/cash-outs").await.ok()["cashOuts"], "status"),
            ["requested", "rejected", "paid"]
        );
        world.drain().await;
        assert_eq!(player.notices().await, ["cashOutRejected", "cashOutPaid"]);
    });
}

#[test]
fn a_disputed_purchase_blocks_cashing_out() {
    World::run(async |world| {
        let player = world.register().await;
        world.admin.grant(&player, json!({ "creditsCents": 1000 })).await.ok();
        let waiting = ask(&player, 500).await.ok();
        let order = player.buy_product("diamonds-1000").await.ok();
        world.pay(&order).await;
        world.at_the_bank(&order, "reverse", json!({ "status": "charged_back" })).await;
        ask(&player, 500).await.refused(403, "DISPUTE_OPEN");
        handle(&world.admin, &waiting, "claim", json!({})).await.refused(403, "DISPUTE_OPEN");
    });
}

#[test]
fn a_cash_out_goes_only_to_one_of_the_five_forms_of_key() {
    World::run(async |world| {
        let player = world.register().await;
        world.admin.grant(&player, json!({ "creditsCents": 1000 })).await.ok();
        let to = async |key: &str| {
            player.post("/api/cash-outs", json!({ "amountCents": 100, "pixKey": key })).await
        };
        for key in [
            "Maria",
            "529.982.247-24",
            "111.111.111-11",
            "11.222.333/0001-80",
            "41999990000",
            "ana@",
            "123e4567",
        ] {
            assert!(to(key).await.refused(422, "INVALID_FIELD").starts_with("pixKey"), "{key}");
        }
        for (typed, key) in [
            ("529.982.247-25", "52998224725"),
            ("11.222.333/0001-81", "11222333000181"),
            ("+55 (41) 99999-0000", "+5541999990000"),
            (" Ana@Example.com", "ana@example.com"),
            ("123E4567-E89B-42D3-A456-426614174000", "123e4567-e89b-42d3-a456-426614174000"),
        ] {
            let cash_out = to(typed).await.ok();
            assert_eq!(cash_out["pixKey"], key);
            withdraw(&player, &cash_out).await.ok();
        }
    });
}

async fn withdraw(player: &Api, cash_out: &Value) -> Answer {
    player.post(&format!("/api/cash-outs/{}/cancel", text(&cash_out["id"])), json!({})).await
}

#[test]
fn a_new_key_is_announced_and_a_request_can_be_withdrawn_until_it_is_claimed() {
    World::run(async |world| {
        let player = world.register().await;
        world.admin.grant(&player, json!({ "creditsCents": 1000 })).await.ok();
        let (first, second) = (ask(&player, 600).await.ok(), ask(&player, 400).await.ok());
        let mail = world.mail_to(&player.email).await;
        assert!(
            mail.len() == 2 && mail[1].contains("R$6.00") && mail[1].contains("ends in 0000"),
            "{mail:?}"
        );

        withdraw(&*world.register().await, &first).await.refused(404, "NOT_FOUND");
        let answers = join_all((0..4).map(|_| withdraw(&player, &first))).await;
        assert_eq!(answers.iter().filter(|answer| answer.status == 200).count(), 1);
        handle(&world.admin, &first, "claim", json!({}))
            .await
            .refused(409, "WRONG_CASH_OUT_STATUS");
        handle(&world.admin, &second, "claim", json!({})).await.ok();
        withdraw(&player, &second).await.refused(409, "WRONG_CASH_OUT_STATUS");
        assert_eq!(player.wallet("creditsCents").await, 600);
    });
}
