use forja_tests::{Answer, User, World, each};
use futures::join;
use serde_json::{Value, json};

use super::{act, copies_of, holder, reread, shopper};
use crate::{HOUR, SWORD, text};

async fn offer(buyer: &User, listing: &Value, cents: u64) -> Answer {
    buyer
        .post("/api/market/offers", json!({ "listingId": listing["id"], "priceCents": cents }))
        .await
}

async fn answer(player: &User, offer: &Value, verb: &str) -> Answer {
    act(player, "offers", offer, verb, json!({})).await
}

#[test]
fn an_accepted_offer_is_an_order_at_that_price_for_that_buyer() {
    World::run(async |world| {
        let (seller, copies) = holder(world, SWORD, 1).await;
        let (buyer, rival) = (shopper(world).await, shopper(world).await);
        let listing = seller.offer(&copies[0], 1000).await.ok();
        for out_of_range in [499, 1000] {
            offer(&buyer, &listing, out_of_range).await.refused(422, "INVALID_FIELD");
        }
        offer(&seller, &listing, 700).await.refused(422, "OWN_LISTING");
        let (made, other) =
            (offer(&buyer, &listing, 700).await.ok(), offer(&rival, &listing, 600).await.ok());
        assert_ne!(answer(&buyer, &made, "accept").await.status, 200);
        assert_ne!(answer(&rival, &made, "cancel").await.status, 200);

        let accepted = answer(&seller, &made, "accept").await.ok();
        answer(&seller, &made, "accept").await.refused(409, "OFFER_CLOSED");
        answer(&buyer, &made, "cancel").await.refused(409, "OFFER_CLOSED");
        answer(&seller, &other, "accept").await.refused(409, "LISTING_HELD");
        rival.buy(&listing).await.refused(409, "LISTING_HELD");
        world.drain().await;
        let order = buyer.get(&format!("/api/orders/{}", text(&accepted["orderId"]))).await.ok();
        assert_eq!(
            (&order["amountCents"], buyer.notices().await),
            (&json!(700), vec![json!("fillToPay")])
        );
        world.pay(&order).await;
        assert_eq!(copies_of(&buyer).await, copies);
        let received = seller.get("/api/market/offers?role=seller").await.ok()["offers"].take();
        assert_eq!(each(&received, "status"), ["expired", "accepted"]);
    });
}

#[test]
fn of_an_acceptance_and_a_purchase_at_once_one_holds_the_listing() {
    World::run(async |world| {
        let (seller, copies) = holder(world, SWORD, 3).await;
        let (buyer, rival) = (shopper(world).await, shopper(world).await);
        for id in &copies {
            let listing = seller.offer(id, 1000).await.ok();
            let made = offer(&buyer, &listing, 700).await.ok();
            let (accepted, bought) = join!(answer(&seller, &made, "accept"), rival.buy(&listing));
            let (order, winner) = if bought.status == 200 {
                accepted.refused(409, "LISTING_HELD");
                (bought.body, &rival)
            } else {
                bought.refused(409, "LISTING_HELD");
                (
                    buyer
                        .get(&format!("/api/orders/{}", text(&accepted.ok()["orderId"])))
                        .await
                        .ok(),
                    &buyer,
                )
            };
            world.pay(&order).await;
            assert!(copies_of(winner).await.contains(id));
        }
        assert_eq!(buyer.bag().await.len() + rival.bag().await.len(), 3);
    });
}

#[test]
fn an_offer_that_is_declined_withdrawn_too_old_or_not_paid_leaves_the_listing_at_its_price() {
    World::run(async |world| {
        let ((seller, copies), buyer) = (holder(world, SWORD, 1).await, shopper(world).await);
        let listing = seller.offer(&copies[0], 1000).await.ok();
        for (by, verb, status) in
            [(&seller, "decline", "declined"), (&buyer, "cancel", "withdrawn")]
        {
            let made = offer(&buyer, &listing, 700).await.ok();
            assert_eq!(answer(by, &made, verb).await.ok()["status"], status);
            answer(&seller, &made, "accept").await.refused(409, "OFFER_CLOSED");
        }
        let (unpaid, old) =
            (offer(&buyer, &listing, 700).await.ok(), offer(&buyer, &listing, 800).await.ok());
        answer(&seller, &unpaid, "accept").await.ok();
        world.advance(49 * HOUR).await;
        world.drain().await;
        answer(&world.again(&seller).await, &old, "accept").await.refused(409, "OFFER_CLOSED");
        let left = reread(world, "listings", &listing).await;
        assert_eq!([&left["status"], &left["priceCents"]], [&json!("active"), &json!(1000)]);
    });
}
