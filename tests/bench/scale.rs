//! Latency in one table, beside another with ten times the players, history and listings.

use std::time::Instant;

use axum::Router;
use forja_api::{App, auth::issue_token};
use forja_core::{
    account,
    account::LimitsChange,
    gift::Gift,
    grant,
    ids::PlayerId,
    ledger::{Actor, Facts},
    money::Cents,
    need::Need,
    player::{Player, Role},
};
use forja_game::GAME;
use forja_market_store::browse::point_to;
use forja_store::{Action, Rule};
use forja_tests::LocalAws;
use futures::future::join_all;
use mechanic_idle::camp::Camp;
use mechanic_market::{ids::ListingId, link, selling, selling::Wares};
use mechanic_slot::play;
use serde_json::{Value, json};

use crate::{call, median, millis, verdict};

/// In the smaller table. Each has one listing.
const PLAYERS: usize = 200;
/// The players whose requests are timed, and how many rounds each has played in the smaller table.
const TIMED_PLAYERS: usize = 12;
const HISTORY: usize = 100;
const SAMPLES: usize = 20 * TIMED_PLAYERS;
const MOST_SLOWDOWN: f64 = 1.5;

struct Economy {
    routes: Router,
    tokens: Vec<String>,
    _aws: LocalAws,
}

/// Through the commit path, but without a password, whose hashing would take most of the time.
pub async fn add_player(app: &App, rounds: usize) -> PlayerId {
    let id = PlayerId(rand::random());
    let action = || {
        Action::unrepeatable(Actor::System, id).reading([
            Need::BAG,
            Need::Pouch,
            Camp::need(),
            Need::Seeds,
        ])
    };
    let commit = async |rule: Rule<'_>| app.commit(action(), rule).await.unwrap();
    let items = json!([{ "itemId": "espada-ferro", "quantity": 21 }]);
    let gift: Gift = serde_json::from_value(
        json!({ "creditsCents": 1_000_000, "premiumDays": 1, "items": items }),
    )
    .unwrap();

    let new_player = Some(Player::new(id, Role::Player, app.keys().new_seed(id).unwrap()));
    app.commit(Action { new_player, ..action() }, &|draft| account::register(draft, &GAME))
        .await
        .unwrap();
    let granted = commit(&|draft| {
        account::set_limits(
            draft,
            LimitsChange {
                daily_loss_cents: Some(Some(Cents::new(1_000_000))),
                daily_minutes: Some(Some(600)),
            },
        )?;
        link::finish(draft, 1)?;
        grant::grant(draft, &gift)
    })
    .await;
    let (copy, price) = (
        granted.received().find_map(|asset| asset.as_copy()).unwrap().id,
        Cents::new(rand::random_range(100..10_000)),
    );
    let listed =
        commit(&|draft| selling::create(draft, &Wares::Copy(copy), price).map(Facts::untyped))
            .await;
    point_to(app, ListingId(listed.id.0)).await.unwrap();
    for _ in 0..rounds {
        commit(&|draft| play::spin(draft, Cents::new(20), &Default::default()).map(Facts::untyped))
            .await;
    }
    id
}

impl Economy {
    async fn times(size: usize) -> Self {
        let aws = LocalAws::start().await;
        LocalAws::switch_games_on(&aws.set_up().await.enrolled_admin().await).await;
        let (app, mut tokens) = (aws.app(&aws.dynamodb_url).await, Vec::new());
        for number in 0..PLAYERS * size {
            let is_timed = number < TIMED_PLAYERS;
            let id = add_player(&app, if is_timed { HISTORY * size } else { 0 }).await;
            tokens.extend(is_timed.then(|| issue_token(&app, id, 0).unwrap()));
        }
        // At each write the engine walks every request token of the last ten minutes, so the one
        // that filled the table would be timed on how much it had just written.
        Self { routes: aws.routes(&aws.reopen_table().await).await, tokens, _aws: aws }
    }
}

pub async fn measure() -> bool {
    println!(
        "Latency: medians of {SAMPLES}, with {PLAYERS} players, {PLAYERS} listings and {HISTORY} rounds of history, and with ten times each"
    );
    let (economies, mut holds) = (join_all([1, 10].map(Economy::times)).await, true);
    for (path, body) in [
        ("/api/inventory", Value::Null),
        ("/api/upgrades", json!({ "fromItemId": "espada-ferro", "toItemId": "lamina-capitao" })),
        ("/api/slots/25/spin", json!({ "betCents": 20 })),
        ("/api/slots/25/rounds", Value::Null),
        ("/api/upgrades/history", Value::Null),
        ("/api/ledger", Value::Null),
        ("/api/market/listings?sort=cheapest&type=mainHand", Value::Null),
    ] {
        let mut times = [Vec::new(), Vec::new()];
        for sample in 0..SAMPLES {
            for (economy, times) in economies.iter().zip(&mut times) {
                let started = Instant::now();
                call(&economy.routes, &economy.tokens[sample % TIMED_PLAYERS], path, &body).await;
                times.push(millis(started.elapsed()));
            }
        }
        let [small, large] = times.map(median);
        println!(
            "  {path:<50} {small:5.2} ms {large:5.2} ms: {:.2} times (at most {MOST_SLOWDOWN}){}",
            large / small,
            verdict(large / small <= MOST_SLOWDOWN)
        );
        holds &= large / small <= MOST_SLOWDOWN;
    }
    holds
}
