//! Hero sales, rentals and buy orders.

use forja_tests::{Answer, User, World};
use futures::future::join_all;
use serde_json::{Value, json};

use crate::{SWORD, each, text, with};

pub const IRON: &str = "barra-ferro";
pub const BUY_ORDERS: &str = "/api/market/buy-orders";
const DAY: u64 = 86_400;

/// A linked player with two heroes, and the id of the one that wears a sword.
pub async fn hero_owner(world: &World) -> (User, Value) {
    let (owner, copies) = world
        .seller(json!({ "gold": 2500, "premiumDays": 30, "items": [{ "itemId": SWORD }] }))
        .await;
    let hero =
        owner.post("/api/heroes", json!({ "vocation": "warrior" })).await.ok()["heroId"].clone();
    owner
        .post(
            &format!("/api/heroes/{}/equip", text(&hero)),
            json!({ "inventoryItemId": copies[0] }),
        )
        .await
        .ok();
    (owner, hero)
}

pub async fn list_hero(owner: &User, hero: &Value) -> Answer {
    owner.post("/api/market/listings", json!({ "heroId": hero, "priceCents": 1500 })).await
}

pub async fn offer_hero(owner: &User, hero: &Value) -> Answer {
    owner
        .post("/api/market/rentals", json!({ "heroId": hero, "priceGold": 1000, "hours": 2 }))
        .await
}

async fn on(player: &User, kind: &str, thing: &Value, verb: &str, body: Value) -> Answer {
    player.post(&format!("/api/market/{kind}/{}/{verb}", text(&thing["id"])), body).await
}

pub async fn fill(seller: &User, order: &Value, quantity: u64) -> Answer {
    on(seller, "buy-orders", order, "fill", json!({ "quantity": quantity })).await
}

async fn with_gold(world: &World, gold: u64) -> User {
    let player = world.register().await;
    world.admin.grant(&player, json!({ "gold": gold })).await.ok();
    player
}

pub async fn ironmonger(world: &World) -> User {
    world.seller(json!({ "items": [{ "itemId": IRON, "quantity": 500 }] })).await.0
}

async fn changes_nothing(
    player: &User,
    request: impl Future<Output = Answer>,
    status: u16,
    code: &str,
) {
    let before = (player.state().await, player.camp().await);
    request.await.refused(status, code);
    assert_eq!((player.state().await, player.camp().await), before);
}

#[test]
fn a_hero_is_sold_by_pix_with_its_gear() {
    World::run(async |world| {
        let ((seller, hero), buyer) = (hero_owner(world).await, world.register().await);
        seller.post("/api/hunt/start", json!({ "stageId": "floresta" })).await.ok();
        world.advance(300).await;
        let listing = list_hero(&seller, &hero).await.ok();
        assert!(
            seller.wallet("gold").await > 0 && listing["hero"]["xp"] != 0,
            "the hunt was settled first"
        );
        let camp = seller.camp().await;
        assert_eq!(camp["partyHeroIds"], json!([camp["heroes"][0]["id"]]));
        changes_nothing(&seller, list_hero(&seller, &camp["heroes"][0]["id"]), 409, "LAST_HERO")
            .await;
        changes_nothing(&seller, offer_hero(&seller, &hero), 409, "HERO_NOT_OWNED").await;

        world.drain().await;
        for (query, found) in
            [("", 0), ("heroes=true&vocation=mage", 0), ("heroes=true&vocation=warrior", 1)]
        {
            assert_eq!(
                world.list(&format!("/api/market/listings?{query}"), "listings").await.len(),
                found,
                "{query}"
            );
        }
        world.pay(&buyer.buy(&listing).await.ok()).await;
        assert_eq!(buyer.camp().await["heroes"][1], listing["hero"]);
        buyer
            .post(&format!("/api/heroes/{}/unequip", text(&hero)), json!({ "slot": "mainHand" }))
            .await
            .ok();
        assert_eq!(each(&json!(buyer.bag().await), "itemId"), [SWORD]);
        assert_eq!(
            world.get("/api/market/prices/hero:warrior").await.ok()["overall"]["averageCents"],
            1500
        );
    });
}

#[test]
fn a_hero_in_locked_gear_stays_and_an_unsold_one_comes_home() {
    World::run(async |world| {
        let (owner, hero) = hero_owner(world).await;
        let helmet = world.admin.give(&owner, "elmo-bronze", 1).await;
        owner.post("/api/inventory/lock", json!({ "inventoryItemIds": helmet })).await.ok();
        let path = format!("/api/heroes/{}", text(&hero));
        owner.post(&format!("{path}/equip"), json!({ "inventoryItemId": helmet[0] })).await.ok();
        changes_nothing(&owner, list_hero(&owner, &hero), 409, "ITEM_LOCKED").await;
        owner.post(&format!("{path}/unequip"), json!({ "slot": "helmet" })).await.ok();
        let before = owner.camp().await["heroes"].clone();
        list_hero(&owner, &hero).await.ok();
        world.advance(7 * DAY).await;
        assert_eq!(world.again(&owner).await.camp().await["heroes"], before);
    });
}

#[test]
fn a_rented_hero_fights_until_the_rental_ends_and_comes_back_by_itself() {
    World::run(async |world| {
        // So that no new level changes the rates.
        let mut content = world.admin.get("/api/admin/content").await.ok();
        content["rules"]["idle"]["levelXp"] = json!(1_000_000);
        world.admin.put("/api/admin/content", content).await.ok();
        let (owner, hero) = hero_owner(world).await;
        let rental = offer_hero(&owner, &hero).await.ok();
        let rent = async |player: &User| on(player, "rentals", &rental, "rent", json!({})).await;
        changes_nothing(&owner, rent(&owner), 422, "OWN_LISTING").await;
        let poor = with_gold(world, 999).await;
        changes_nothing(&poor, rent(&poor), 409, "INSUFFICIENT_FUNDS").await;
        assert_eq!(
            each(&world.get("/api/market/rentals").await.ok()["rentals"], "id"),
            [rental["id"].clone()]
        );

        let rivals = [with_gold(world, 1000).await, with_gold(world, 1000).await];
        let answers = join_all(rivals.iter().map(rent)).await;
        let winner = answers.iter().position(|answer| answer.status == 200).unwrap();
        answers[1 - winner].refused(409, "LISTING_CLOSED");
        let renter = &rivals[winner];
        assert_eq!(
            [
                renter.wallet("gold").await,
                rivals[1 - winner].wallet("gold").await,
                owner.wallet("gold").await
            ],
            [0, 1000, 950]
        );

        renter.link("").await.ok();
        changes_nothing(renter, list_hero(renter, &hero), 409, "HERO_RENTED").await;
        changes_nothing(renter, offer_hero(renter, &hero), 409, "HERO_RENTED").await;
        changes_nothing(
            renter,
            renter.post(
                &format!("/api/heroes/{}/unequip", text(&hero)),
                json!({ "slot": "mainHand" }),
            ),
            409,
            "HERO_RENTED",
        )
        .await;
        changes_nothing(&owner, list_hero(&owner, &hero), 409, "HERO_NOT_OWNED").await;
        changes_nothing(
            &owner,
            on(&owner, "rentals", &rental, "cancel", json!({})),
            409,
            "HERO_RENTED",
        )
        .await;

        let rate = |reply: &Value| reply["hunt"]["perSecond"]["kills"].as_f64().unwrap();
        let with_help =
            rate(&renter.post("/api/hunt/start", json!({ "stageId": "floresta" })).await.ok());
        world.advance(5 * 3600).await;
        let renter = world.again(renter).await;
        let claimed = renter.post("/api/hunt/claim", json!({})).await.ok();
        let expected = 3600.0 * (2.0 * with_help + 3.0 * rate(&claimed));
        assert!(
            with_help > 1.3 * rate(&claimed)
                && (claimed["kills"].as_f64().unwrap() - expected).abs() < 16.0
        );
        assert_eq!(renter.camp().await["mercenary"], json!(null));
        let owner = world.again(&owner).await;
        assert_eq!(owner.camp().await["heroes"][1], rental["hero"]);
        assert_eq!(owner.notices().await, ["heroReturned", "heroRented"]);
    });
}

#[test]
fn a_gold_buy_order_is_filled_in_parts_and_never_overfilled() {
    World::run(async |world| {
        let (buyer, sellers) =
            (with_gold(world, 10_000).await, [ironmonger(world).await, ironmonger(world).await]);
        let order = buyer
            .post(BUY_ORDERS, json!({ "itemId": IRON, "quantity": 500, "unitPriceGold": 10 }))
            .await
            .ok();
        assert_eq!(buyer.wallet("gold").await, 5000);
        changes_nothing(&buyer, fill(&buyer, &order, 1), 422, "OWN_LISTING").await;

        let answers = join_all(sellers.iter().map(|seller| fill(seller, &order, 300))).await;
        let winner = answers.iter().position(|answer| answer.status == 200).unwrap();
        answers[1 - winner].refused(409, "OVERFILLED");
        let (sold, refused) = (&sellers[winner], &sellers[1 - winner]);
        assert_eq!(
            [buyer.stack(IRON).await, sold.stack(IRON).await, refused.stack(IRON).await],
            [300, 200, 500]
        );
        assert_eq!([sold.wallet("gold").await, refused.wallet("gold").await], [2850, 0]);

        changes_nothing(
            sold,
            on(sold, "buy-orders", &order, "cancel", json!({})),
            403,
            "NOT_YOUR_LISTING",
        )
        .await;
        assert_eq!(
            on(&buyer, "buy-orders", &order, "cancel", json!({})).await.ok()["status"],
            "cancelled"
        );
        changes_nothing(refused, fill(refused, &order, 1), 409, "LISTING_CLOSED").await;
        assert_eq!(buyer.wallet("gold").await, 7000);

        for price in [3, 5] {
            buyer
                .post(
                    BUY_ORDERS,
                    json!({ "itemId": IRON, "quantity": 100, "unitPriceGold": price }),
                )
                .await
                .ok();
        }
        let bids = world.list(&format!("{BUY_ORDERS}?itemId={IRON}&limit=1"), "buyOrders").await;
        assert_eq!(each(&json!(bids), "unitPriceGold"), [5, 3]);
        assert_eq!(fill(refused, &bids[0], 100).await.ok()["status"], "filled");
        world.advance(7 * DAY).await;
        let buyer = world.again(&buyer).await;
        assert_eq!(
            (
                buyer.wallet("gold").await,
                &buyer.get("/api/me").await.ok()["market"]["openBuyOrders"]
            ),
            (6500, &json!(0))
        );
    });
}

#[test]
fn a_fill_in_reais_waits_for_its_pix_and_an_unpaid_one_closes_the_order() {
    World::run(async |world| {
        let (buyer, sellers) =
            (world.register().await, [ironmonger(world).await, ironmonger(world).await]);
        let order = buyer
            .post(BUY_ORDERS, json!({ "itemId": IRON, "quantity": 500, "unitPriceCents": 10 }))
            .await
            .ok();
        changes_nothing(&sellers[0], fill(&sellers[0], &order, 9), 422, "INVALID_FIELD").await;
        let answers = join_all(sellers.iter().map(|seller| fill(seller, &order, 300))).await;
        let winner = answers.iter().position(|answer| answer.status == 200).unwrap();
        answers[1 - winner].refused(409, "FILL_OPEN");
        changes_nothing(
            &buyer,
            on(&buyer, "buy-orders", &order, "cancel", json!({})),
            409,
            "FILL_OPEN",
        )
        .await;
        assert_eq!(buyer.get("/api/me").await.ok()["market"]["unpaidOrders"], 0);
        world.drain().await;
        assert_eq!(world.get("/api/market/listings").await.ok()["listings"], json!([]));

        world.advance(23 * 3600).await;
        let (buyer, seller) = (world.again(&buyer).await, world.again(&sellers[1 - winner]).await);
        let pix = buyer
            .get(&format!("/api/orders/{}", text(&answers[winner].body["fill"]["orderId"])))
            .await
            .ok();
        assert_eq!(
            (&pix["status"], &pix["amountCents"], &pix["feeCents"]),
            (&json!("pending"), &json!(3000), &json!(300))
        );
        world.pay(&pix).await;
        assert_eq!(buyer.stack(IRON).await, 300);

        assert_eq!(fill(&seller, &order, 195).await.ok()["remaining"], 200);
        assert_eq!(seller.stack(IRON).await, 305);
        world.advance(DAY + 1).await;
        assert_eq!(world.again(&seller).await.stack(IRON).await, 500);
        assert_eq!(
            world.get(&format!("{BUY_ORDERS}/{}", text(&order["id"]))).await.ok()["status"],
            "unpaid"
        );
    });
}

#[test]
fn a_zero_negative_fractional_or_overflowing_number_changes_nothing() {
    World::run(async |world| {
        let (player, hero) = hero_owner(world).await;
        world
            .admin
            .grant(&player, json!({ "gold": 1000, "items": [{ "itemId": IRON, "quantity": 5 }] }))
            .await
            .ok();
        let order = with_gold(world, 10)
            .await
            .post(BUY_ORDERS, json!({ "itemId": IRON, "quantity": 5, "unitPriceGold": 2 }))
            .await
            .ok();
        let requests = [
            (BUY_ORDERS.to_owned(), json!({ "itemId": IRON, "quantity": 100, "unitPriceGold": 2 })),
            (
                BUY_ORDERS.to_owned(),
                json!({ "itemId": IRON, "quantity": 100, "unitPriceCents": 2 }),
            ),
            (format!("{BUY_ORDERS}/{}/fill", text(&order["id"])), json!({ "quantity": 1 })),
            (
                "/api/market/rentals".to_owned(),
                json!({ "heroId": hero, "priceGold": 5, "hours": 1 }),
            ),
            ("/api/market/listings".to_owned(), json!({ "heroId": hero, "priceCents": 500 })),
        ];
        for (path, body) in &requests {
            for (field, _) in
                body.as_object().unwrap().iter().filter(|(_, value)| value.is_number())
            {
                for number in [
                    json!(0),
                    json!(-1),
                    json!(1.5),
                    json!((1_u64 << 53) - 1),
                    json!(u64::MAX),
                    json!(1e30),
                ] {
                    changes_nothing(
                        &player,
                        player.post(path, with(body.clone(), json!({ field: number }))),
                        422,
                        "INVALID_FIELD",
                    )
                    .await;
                }
            }
        }
        changes_nothing(
            &player,
            player.post(
                BUY_ORDERS,
                json!({ "itemId": "bau-madeira", "quantity": 1, "unitPriceGold": 1 }),
            ),
            422,
            "WRONG_KIND_OF_ITEM",
        )
        .await;
    });
}
