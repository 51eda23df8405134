use forja_tests::{
    Answer, PASSWORD, User, World, each,
    proxy::{Fault, WRITE},
};
use futures::{future::join_all, join};
use serde_json::{Value, json};

use super::{act, copies_of, copy, holder, reread, shopper};
use crate::{HOUR, SWORD, races::winners, text, with};

const AUCTIONS: &str = "/api/market/auctions";

async fn open(seller: &User, id: &Value, terms: Value) -> Answer {
    let usual = json!({ "currency": "gold", "startingBid": 100, "hours": 1 });
    seller.post(AUCTIONS, with(with(copy(id), usual), terms)).await
}

async fn bid(bidder: &User, auction: &Value, amount: u64) -> Answer {
    act(bidder, "auctions", auction, "bids", json!({ "amount": amount })).await
}

async fn gold(world: &World, player: &User) -> u64 {
    world.again(player).await.wallet("gold").await
}

#[test]
fn the_highest_bid_wins_and_each_that_it_beat_is_repaid_and_told() {
    World::run(async |world| {
        let (seller, copies) = holder(world, SWORD, 2).await;
        let (first, second) = (shopper(world).await, shopper(world).await);
        let auction = open(&seller, &copies[0], json!({})).await.ok();
        let unwanted = open(&seller, &copies[1], json!({})).await.ok();
        bid(&seller, &auction, 100).await.refused(422, "OWN_LISTING");
        bid(&first, &auction, 99).await.refused(409, "BID_TOO_LOW");
        bid(&first, &auction, 10_001).await.refused(409, "INSUFFICIENT_FUNDS");
        bid(&first, &auction, 6000).await.ok();
        // A raise needs only the difference.
        bid(&first, &auction, 7000).await.ok();
        assert_eq!(first.wallet("gold").await, 3000);
        act(&seller, "auctions", &auction, "cancel", json!({}))
            .await
            .refused(409, "AUCTION_HAS_BIDS");

        world.advance(HOUR - 60).await;
        let second = world.again(&second).await;
        let late = bid(&second, &auction, 8000).await.ok();
        assert!(late["endsAt"].as_str() > auction["endsAt"].as_str());
        world.advance(200).await;
        assert_eq!(reread(world, "auctions", &auction).await["status"], "open");
        assert_eq!(reread(world, "auctions", &unwanted).await["status"], "unsold");
        world.advance(101).await;
        world.drain().await;

        assert_eq!(reread(world, "auctions", &auction).await["status"], "sold");
        let (seller, first) = (world.again(&seller).await, world.again(&first).await);
        assert_eq!(
            [gold(world, &seller).await, gold(world, &first).await, gold(world, &second).await],
            [17_600, 10_000, 2000]
        );
        assert_eq!(
            [copies_of(&second).await, copies_of(&seller).await],
            [&copies[..1], &copies[1..]]
        );
        assert_eq!([first.notices().await, second.notices().await], [["outbid"], ["auctionWon"]]);
        assert_eq!(seller.notices().await, ["auctionSold", "auctionUnsold"]);
        assert_eq!(
            each(&first.get(&format!("{AUCTIONS}/mine?role=bidder")).await.ok()["auctions"], "id"),
            [auction["id"].clone()]
        );
        bid(&first, &auction, 9000).await.refused(409, "AUCTION_CLOSED");
    });
}

#[test]
fn thirty_two_bids_at_once_leave_one_in_escrow() {
    World::run(async |world| {
        let (seller, copies) = holder(world, SWORD, 1).await;
        let auction = open(&seller, &copies[0], json!({})).await.ok();
        let bidders = join_all((0..8).map(|_| shopper(world))).await;
        let bids = (0..32).map(|number| bid(&bidders[number % 8], &auction, 100 + number as u64));
        let answers = join_all(bids).await;
        let taken = Vec::from_iter(answers.iter().filter(|answer| answer.status == 200));
        for answer in answers.iter().filter(|answer| answer.status != 200) {
            assert!(
                ["BID_TOO_LOW", "UNAVAILABLE"].map(Value::from).contains(&answer.body["code"]),
                "{}",
                answer.body
            );
        }
        let highest =
            &taken.iter().max_by_key(|answer| answer.body["highestBid"].as_u64()).unwrap().body;
        assert_eq!(reread(world, "auctions", &auction).await["bids"], taken.len());

        world.advance(HOUR).await;
        for bidder in &bidders {
            let (has_won, bidder) =
                (highest["highestBidderId"] == bidder.id, world.again(bidder).await);
            let paid = if has_won { highest["highestBid"].as_u64().unwrap() } else { 0 };
            assert_eq!(
                (bidder.wallet("gold").await, copies_of(&bidder).await.len()),
                (10_000 - paid, usize::from(has_won))
            );
        }
    });
}

#[test]
fn a_bid_that_races_buyouts_and_the_close_leaves_one_owner() {
    World::run(async |world| {
        let (seller, copies) = holder(world, SWORD, 3).await;
        let players = join_all((0..3).map(|_| shopper(world))).await;
        for (round, id) in copies.iter().enumerate() {
            let auction =
                open(&world.again(&seller).await, id, json!({ "buyout": 1000 })).await.ok();
            world.advance(HOUR - 30).await;
            let players = join_all(players.iter().map(|player| world.again(player))).await;
            let ending = async {
                tokio::time::sleep(std::time::Duration::from_millis(15 * round as u64)).await;
                world.advance(600).await;
            };
            let buyouts = join_all(players[1..].iter().map(|player| bid(player, &auction, 5000)));
            let (buyouts, _, ()) = join!(buyouts, bid(&players[0], &auction, 200), ending);
            assert!(winners(&buyouts, 409, "AUCTION_CLOSED").len() <= 1);
            world.advance(600).await;
        }

        let (mut owned, mut spent) = (copies_of(&world.again(&seller).await).await, 0);
        for (player, price) in players.iter().zip([200, 1000, 1000]) {
            let won = copies_of(&world.again(player).await).await;
            assert_eq!(gold(world, player).await, 10_000 - price * won.len() as u64);
            spent += price * won.len() as u64;
            owned.extend(won);
        }
        assert!(owned.len() == 3 && copies.iter().all(|id| owned.contains(id)));
        assert_eq!(gold(world, &seller).await, 10_000 + spent * 95 / 100);
    });
}

#[test]
fn an_auction_is_void_if_its_seller_or_its_winner_is_banned_or_erased() {
    World::run(async |world| {
        let mut cases = Vec::new();
        for (is_the_seller, is_erased) in
            [(true, true), (true, false), (false, true), (false, false)]
        {
            let ((seller, copies), bidder) = (holder(world, SWORD, 1).await, shopper(world).await);
            let auction = open(&seller, &copies[0], json!({})).await.ok();
            bid(&bidder, &auction, 500).await.ok();
            let gone = if is_the_seller { &seller } else { &bidder };
            if is_erased {
                gone.post("/api/me/erase", json!({ "password": PASSWORD })).await.ok();
            } else {
                world.admin.act(&format!("players/{}/ban", gone.id)).await.ok();
            }
            if is_the_seller {
                bid(&bidder, &auction, 600).await.refused(409, "SELLER_UNAVAILABLE");
            }
            cases.push((auction, if is_the_seller { (bidder, vec![]) } else { (seller, copies) }));
        }
        world.advance(HOUR).await;
        for (auction, (left, copies)) in cases {
            assert_eq!(reread(world, "auctions", &auction).await["status"], "void");
            let left = world.again(&left).await;
            assert_eq!((left.wallet("gold").await, copies_of(&left).await), (10_000, copies));
        }
    });
}

#[test]
fn a_seller_has_ten_auctions_at_once_and_none_in_what_money_buys() {
    World::run(async |world| {
        let ((seller, copies), other) = (holder(world, SWORD, 11).await, shopper(world).await);
        for currency in ["diamonds", "credits"] {
            open(&seller, &copies[0], json!({ "currency": currency }))
                .await
                .refused(422, "CURRENCY_NOT_TRADABLE");
        }
        for wrong in [json!({ "buyout": 99 }), json!({ "hours": 169 }), json!({ "startingBid": 0 })]
        {
            open(&seller, &copies[0], wrong).await.refused(422, "INVALID_FIELD");
        }
        let mut opened = Vec::new();
        for (hours, id) in (1..).zip(&copies[..10]) {
            opened.push(open(&seller, id, json!({ "hours": hours })).await.ok());
        }
        for query in ["", "&itemId=espada-ferro"] {
            let found = world.list(&format!("{AUCTIONS}?limit=3{query}"), "auctions").await;
            assert_eq!(each(&json!(found), "id"), each(&json!(opened), "id"));
        }
        open(&seller, &copies[10], json!({})).await.refused(409, "NO_LISTING_SLOT");
        act(&other, "auctions", &opened[0], "cancel", json!({}))
            .await
            .refused(403, "NOT_YOUR_LISTING");
        act(&seller, "auctions", &opened[0], "cancel", json!({})).await.ok();
        open(&seller, &copies[0], json!({})).await.ok();
    });
}

#[test]
fn late_bids_cannot_keep_an_auction_open_for_ever_and_erasure_withdraws_one_without_bids() {
    World::run(async |world| {
        let (seller, copies) = holder(world, SWORD, 2).await;
        let bidders = [shopper(world).await, shopper(world).await];
        let auction = open(&seller, &copies[0], json!({})).await.ok();
        let unbid = open(&seller, &copies[1], json!({ "hours": 9 })).await.ok();
        world.advance(HOUR - 200).await;
        for turn in 0..27 {
            let bidder = world.again(&bidders[turn as usize % 2]).await;

            let taken = bid(&bidder, &auction, 100 + 2 * turn).await.ok();
            world.advance(280).await;
            if turn == 0 {
                assert_eq!(bid(&bidder, &auction, 101).await.ok()["endsAt"], taken["endsAt"]);
            }
        }
        let end_of = |auction: &Value| {
            text(&auction["endsAt"]).parse::<jiff::Timestamp>().unwrap().as_second()
        };
        assert_eq!(
            end_of(&reread(world, "auctions", &auction).await) - end_of(&auction),
            2 * HOUR as i64
        );

        world
            .again(&seller)
            .await
            .post("/api/me/erase", json!({ "password": PASSWORD }))
            .await
            .ok();
        assert_eq!(reread(world, "auctions", &unbid).await["status"], "cancelled");
    });
}

#[test]
fn the_repeat_of_a_buyout_closes_an_auction_that_the_first_try_left_open() {
    World::run(async |world| {
        let ((seller, copies), buyer) = (holder(world, SWORD, 1).await, shopper(world).await);
        let auction = open(&seller, &copies[0], json!({ "buyout": 1000 })).await.ok();
        let (keyed, path) =
            (buyer.with_key("k"), format!("{AUCTIONS}/{}/bids", text(&auction["id"])));
        let buy_out = async || keyed.post(&path, json!({ "amount": 1000 })).await.ok();
        let (before, _paused) = (gold(world, &buyer).await, world.workers().pause().await);

        world.proxy.inject(WRITE, [&[Fault::None][..], &[Fault::Throttled; 50]].concat());
        let first = buy_out().await;
        world.proxy.heal();
        assert_eq!(first["status"], "open");
        assert_eq!(buy_out().await, with(first, json!({ "status": "sold" })));
        assert_eq!(gold(world, &buyer).await, before - 1000);
    });
}
