//! Roles, second factors, and the second person.

use forja_tests::{Answer, PASSWORD, User, World};
use futures::future::join_all;
use serde_json::{Value, json};

use crate::{
    cash_outs::{ask, handle},
    contract::operations,
    text,
};

/// Written out apart from the product's own table. The first prefix that matches decides.
const WHO_MAY: [(&str, &str); 25] = [
    (" abuse-reports", "support"),
    ("POST orders/{id}/repaid-outside", "finance"),
    ("GET dashboard", "support content finance"),
    ("GET switches", "support content finance"),
    ("GET players", "support finance"),
    ("GET copies", "support finance"),
    ("GET market", "support finance"),
    ("GET approvals", "support finance"),
    ("GET queues", "support finance"),
    ("POST players/{id}/grant", "support finance"),
    ("POST players/{id}/transactions", "support finance"),
    ("POST players", "support"),
    ("POST invitations", "support"),
    ("POST broadcasts", "support content"),
    ("POST orders/{id}/refund", "finance"),
    (" orders", "support finance"),
    (" catalog", "content"),
    (" content", "content"),
    (" approvals", "finance"),
    (" cash-outs", "finance"),
    (" reports", "finance"),
    (" slots", "finance"),
    (" staff", ""),
    (" imports", ""),
    ("", ""),
];

#[test]
fn each_staff_route_refuses_each_role_that_should_not_have_it() {
    World::run(async |world| {
        let all = operations(&world.get("/openapi.json").await.ok());
        for role in ["support", "content", "finance", "owner"] {
            let member = world.staff(role).await;
            for (method, path, operation) in
                all.iter().filter(|(_, path, _)| path.starts_with("/api/admin/"))
            {
                let route = format!("{method} {}", &path["/api/admin/".len()..]);
                let (_, roles) = WHO_MAY.iter().find(|(prefix, _)| route.contains(prefix)).unwrap();
                let may = role == "owner" || roles.contains(role);
                let answer = member.send(method.clone(), &path.replace("{id}", "0"), "").await;
                assert_eq!(answer.body["code"] != "WRONG_ROLE", may, "{role}: {route}");
                assert_eq!(operation["x-roles"].as_array().unwrap().contains(&json!(role)), may);
            }
        }
    });
}

#[test]
fn a_role_is_given_by_another_and_lost_at_once() {
    World::run(async |world| {
        let (admin, editor) = (&world.admin, world.staff("content").await);
        let set = async |id: &str, role| {
            admin
                .put(&format!("/api/admin/staff/{id}"), json!({ "role": role, "reason": "a test" }))
                .await
        };
        set(&admin.id, "player").await.refused(403, "OWN_REQUEST");
        let mut content = editor.get("/api/admin/content").await.ok();
        content["rules"]["starterKit"] = json!({ "creditsCents": 1_000_000 });
        editor.put("/api/admin/content", content).await.refused(403, "WRONG_ROLE");
        assert_eq!(admin.get("/api/admin/staff").await.ok()["staff"].as_array().unwrap().len(), 2);
        set(&editor.id, "player").await.ok();
        editor.get("/api/admin/content").await.refused(403, "ADMIN_ONLY");
        assert_eq!(admin.get("/api/admin/staff").await.ok()["staff"].as_array().unwrap().len(), 1);
    });
}

#[test]
fn a_code_is_needed_at_each_login_and_works_once() {
    World::run(async |world| {
        let (before, now) =
            (world.staff("finance").await, || world.app().now().seconds().cast_unsigned());
        let (member, totp) = before.enrol(PASSWORD, now()).await;
        before.get("/api/me").await.refused(401, "UNAUTHENTICATED");
        member
            .post("/api/auth/totp", json!({ "password": PASSWORD }))
            .await
            .refused(403, "OWN_REQUEST");
        let log_in = async |code: Value| {
            world
                .post(
                    "/api/auth/login",
                    json!({ "email": member.email, "password": PASSWORD, "totpCode": code }),
                )
                .await
        };
        world.advance(120).await;
        let code = json!(totp.generate(now()).to_string());
        for wrong in [json!(null), json!("12345x"), json!(totp.generate(now() + 300).to_string())] {
            log_in(wrong).await.refused(401, "TOTP_REQUIRED");
        }
        log_in(code.clone()).await.ok();
        for _ in 0..10 {
            log_in(code.clone()).await.refused(401, "TOTP_REQUIRED");
        }
        log_in(code).await.refused(429, "LOGIN_THROTTLED");

        world
            .admin
            .post(
                &format!("/api/admin/staff/{}/remove-totp", member.id),
                json!({ "reason": "lost phone" }),
            )
            .await
            .ok();
        world.advance(901).await;
        world
            .again(&member)
            .await
            .post("/api/auth/totp/confirm", json!({ "code": totp.generate(now()).to_string() }))
            .await
            .refused(422, "INVALID_FIELD");
    });
}

pub async fn decide(staff: &User, request: &Value, verb: &str) -> Answer {
    staff
        .post(&format!("/api/admin/approvals/{}/{verb}", text(&request["approvalId"])), json!({}))
        .await
}

#[test]
fn a_large_grant_or_cash_out_needs_a_second_person_even_in_pieces() {
    World::run(async |world| {
        let (owner, finance, player) =
            (&world.admin, world.staff("finance").await, world.register().await);
        world.switch(json!({ "approvalAboveCents": 1000 })).await;
        assert_eq!(
            owner.grant(&player, json!({ "creditsCents": 1000 })).await.ok()["approvalId"],
            json!(null)
        );
        let piece = owner.grant(&player, json!({ "creditsCents": 1 })).await;
        let crown = owner
            .grant(&world.register().await, json!({ "items": [{ "itemId": "coroa-lich" }] }))
            .await;
        assert_eq!(
            (piece.status, crown.status, &crown.body["items"], player.wallet("creditsCents").await),
            (202, 202, &json!([]), 1000)
        );
        assert_eq!(
            finance.get("/api/admin/approvals").await.ok()["approvals"][1]["worthCents"],
            2500
        );

        decide(owner, &piece.body, "approve").await.refused(403, "OWN_REQUEST");
        let for_finance = owner.grant(&finance, json!({ "diamonds": 100_000 })).await.ok();
        decide(&finance, &for_finance, "approve").await.refused(403, "OWN_REQUEST");
        let answers = join_all((0..4).map(|_| decide(&finance, &piece.body, "approve"))).await;
        assert_eq!(
            (
                answers.iter().filter(|answer| answer.status == 200).count(),
                player.wallet("creditsCents").await
            ),
            (1, 1001)
        );
        decide(&finance, &crown.body, "reject").await.ok();
        decide(&finance, &crown.body, "approve").await.refused(409, "APPROVAL_CLOSED");

        // The day's grants count against the same threshold.
        world.advance(24 * crate::HOUR).await;
        let (owner, finance, player) =
            (&world.admin().await, world.again(&finance).await, world.again(&player).await);
        let (small, tipping) = (ask(&player, 900).await.ok(), ask(&player, 101).await.ok());
        handle(&finance, &small, "claim", json!({})).await.ok();
        handle(owner, &small, "pay", json!({ "receiptId": "E1" }))
            .await
            .refused(409, "WRONG_CASH_OUT_STATUS");
        handle(owner, &small, "release", json!({})).await.ok();
        handle(&finance, &tipping, "claim", json!({})).await.refused(403, "APPROVAL_REQUIRED");
        handle(&finance, &tipping, "approve", json!({})).await.ok();
        handle(&finance, &tipping, "claim", json!({})).await.refused(403, "OWN_REQUEST");
        handle(owner, &tipping, "claim", json!({})).await.ok();
    });
}
