//! One economy, from its first row to its check.

use std::{cell::RefCell, collections::BTreeSet, time::Duration};

use forja_core::{content::Edition, ids::PlayerId, key::Key, money::Cents, player::Role};
use forja_game::GAME;
use futures::{
    StreamExt,
    future::{LocalBoxFuture, OptionFuture},
    stream::FuturesUnordered,
};
use mechanic_market::terms::MarketContent;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use crate::{
    bank::Bank,
    check,
    client::{Client, NOT_BEGUN, Outcome, Receipt, one_of},
    functions::Functions,
    network::Network,
    players, staff, studio,
    tally::{DONE, NOT_DONE, Tally},
    traders,
    weather::wait,
};

/// Something that a player or a member of staff sets out to do: its weight, its name, and itself.
pub type Deed = (u32, &'static str, fn(Client<'_>) -> LocalBoxFuture<'_, Outcome>);

pub const APPROVAL_ABOVE: Cents = Cents::new(50_000);
const STAFF: [Role; 5] = [Role::Owner, Role::Owner, Role::Finance, Role::Support, Role::Content];
const MINORS: usize = 2;

pub struct World {
    pub network: Network,
    pub functions: Functions,
    pub bank: RefCell<Bank>,
    pub receipts: RefCell<Vec<Receipt>>,
    pub asked_to_leave: RefCell<BTreeSet<PlayerId>>,
    /// With those who have left, and those whose import may yet land.
    players: RefCell<Vec<PlayerId>>,
    pub staff: Vec<(PlayerId, Role)>,
    pub minors: Vec<PlayerId>,
    /// The service keys that have been made, revoked ones too.
    pub keys: RefCell<Vec<String>>,
}

impl<'a> Client<'a> {
    pub fn simply(self, path: &'static str, body: Value) -> LocalBoxFuture<'a, Outcome> {
        Box::pin(self.post(path, body))
    }
}

pub async fn run(actions: u64, is_witnessed: bool) -> Tally {
    let world = World::found(is_witnessed).await;
    world.network.state().weather.worsen();
    world.functions.restart_all();
    let left = || actions - world.network.state().tally.actions();
    while left() > 0 {
        world.play_a_round(left().min(rand::random_range(1..12))).await;
        wait(
            0..if rand::random_ratio(1, 250) {
                24 * 3_600_000
            } else {
                one_of(&[100, 5000, 60_000, 180_000])
            },
        )
        .await;
    }
    world.come_to_rest().await;
    check::all(&world).await;

    let state = &mut *world.network.state();
    for (fault, count) in &state.weather.struck {
        state.tally.add("Faults", format!("{fault:?}"), *count);
    }
    players::DEEDS
        .iter()
        .chain(staff::DEEDS)
        .chain(studio::DEEDS)
        .chain(traders::DEEDS)
        .for_each(|(_, name, _)| state.tally.add(DONE, *name, 0));
    std::mem::take(&mut state.tally)
}

impl World {
    pub async fn found(is_witnessed: bool) -> Self {
        let network = Network::new(is_witnessed);
        let functions = Functions::start(&network);
        let (app, mut content) = (functions.app(), GAME.starter_content().unwrap());
        // So that things run out while the world lasts.
        content.rules.change(|rules: &mut MarketContent| {
            rules.market.tiers.merchant_pass.shown_hours = 2;
            rules.trading.open_days = 1;
            rules.trading.fill_hours = 1;
        });
        let mut rules = json!(content.rules);
        studio::add_to(&mut rules);
        content.rules = GAME.open(serde_json::from_value(rules).unwrap()).unwrap();
        let mut switches = GAME.first_switches(false);
        switches.approval_above_cents = Some(APPROVAL_ABOVE);
        app.publish_first(&Edition::first(content).unwrap(), switches).await.unwrap();
        forja::log::set_up(&app).await.unwrap();

        let open = async |role, birth_date: &str| {
            let email = format!("{}@example.com", rand::random::<u64>());
            let mut account =
                forja::setup::made_up_account(&email, "Player", forja_tests::PASSWORD.into());
            account.birth_date = birth_date.to_owned();
            forja_account::registration::open(&app, &account, role, None).await.unwrap().player
        };
        let (mut staff, mut players) = (Vec::new(), Vec::new());
        for role in STAFF {
            staff.push((open(role, "1990-01-01").await, role));
        }
        for number in 0..MINORS + rand::random_range(6..24) {
            players.push(
                open(Role::Player, if number < MINORS { "2015-01-01" } else { "1990-01-01" }).await,
            );
        }
        let world = Self {
            network,
            functions,
            bank: RefCell::default(),
            keys: RefCell::default(),
            receipts: RefCell::default(),
            asked_to_leave: RefCell::default(),
            minors: players[..MINORS].to_vec(),
            players: players.into(),
            staff,
        };

        let owner = world.first_owner();
        for player in world.players().into_iter().map(|id| world.client(id)) {
            staff::grant(
                world.member_among(&[Role::Owner, Role::Finance, Role::Support]),
                player.id,
            )
            .await
            .unwrap();
            player.set_limits().await.unwrap();
            assert_eq!(player.link().await.is_err(), world.minors.contains(&player.id));
        }
        staff::replace_the_small_pool(owner).await.unwrap();
        studio::make_a_key(owner).await.unwrap();
        world
    }

    pub fn client(&self, id: PlayerId) -> Client<'_> {
        Client { world: self, id, key: None }
    }

    /// The one member whom nobody bans.
    pub fn first_owner(&self) -> Client<'_> {
        self.client(self.staff[0].0)
    }

    pub fn member_among(&self, roles: &[Role]) -> Client<'_> {
        let fitting = Vec::from_iter(
            self.staff.iter().filter(|(_, role)| roles.contains(role)).map(|(id, _)| *id),
        );
        self.client(one_of(&fitting))
    }

    pub fn expect_player(&self, id: PlayerId) {
        let players = &mut *self.players.borrow_mut();
        players.extend((!players.contains(&id)).then_some(id));
    }

    pub fn has_account(&self, id: PlayerId) -> bool {
        self.network.state().table.has(&Key::profile(id))
    }

    /// In the order that they came.
    pub fn players(&self) -> Vec<PlayerId> {
        self.players.borrow().iter().copied().filter(|id| self.has_account(*id)).collect()
    }

    pub fn any_player(&self) -> PlayerId {
        one_of(&self.players())
    }

    /// Some actions at once, many of them by one player or of one kind, among the workers.
    async fn play_a_round(&self, actions: u64) {
        let deeds = Vec::from_iter(
            players::DEEDS.iter().chain(staff::DEEDS).chain(studio::DEEDS).chain(traders::DEEDS),
        );
        let any_deed = || *deeds.choose_weighted(&mut rand::rng(), |(weight, ..)| *weight).unwrap();
        let (busy_player, fashion) = (self.any_player(), any_deed());
        let act = async |_| {
            let (_, name, deed) = if rand::random_ratio(1, 4) { fashion } else { any_deed() };
            let who = if name.starts_with("staff") {
                self.member_among(&[Role::Owner, Role::Finance, Role::Support]).id
            } else if name.starts_with("editor") {
                self.member_among(&[Role::Owner, Role::Content]).id
            } else {
                one_of(&[busy_player, self.any_player(), self.any_player()])
            };
            wait(0..20).await;
            match deed(self.client(who)).await {
                Ok(_) => self.network.state().tally.add(DONE, *name, 1),
                Err(NOT_BEGUN) => {}
                Err(why) => self.network.state().tally.add(NOT_DONE, why, 1),
            }
        };
        let outside = async {
            wait(0..300).await;
            self.pay_what_is_due().await;
            if rand::random_ratio(1, 15) {
                self.surprise().await;
            }
            self.deliver().await;
        };
        let schedule = async {
            let [sweeps, sequences, audits] =
                [6, 5, 40].map(|rounds| rand::random_ratio(1, rounds));
            futures::join!(
                OptionFuture::from(sweeps.then(|| self.sweep())),
                OptionFuture::from(sequences.then(|| self.sequence())),
                OptionFuture::from(audits.then(|| self.audit())),
            )
        };
        futures::join!(
            (0..actions).map(act).collect::<FuturesUnordered<_>>().count(),
            self.deliver(),
            outside,
            schedule
        );
    }

    /// The faults end, bans are lifted, sellers link again, dead letters are sent back, months pass, and the
    /// log is backfilled.
    async fn come_to_rest(&self) {
        self.network.state().weather.clear_up();
        self.functions.restart_all();
        tokio::time::sleep(Duration::from_mins(5)).await;
        for id in self.players().into_iter().filter(|id| !self.minors.contains(id)) {
            self.first_owner()
                .post(
                    &format!("/api/admin/players/{id}/ban"),
                    json!({ "reason": "an amnesty", "banned": false }),
                )
                .await
                .unwrap();
            self.client(id).link().await.unwrap();
        }
        self.network.state().messages.iter_mut().for_each(|message| message.tries = 0);
        for hours in [0, 1, 2, 24, 24 * 8, 24 * 64] {
            tokio::time::sleep(Duration::from_hours(hours)).await;
            self.sweep().await;
            self.drain().await;
        }
        self.sequence().await;
        let mut lost = 0;
        forja_log::backfill::run(&self.functions.app(), |found| lost += found).await.unwrap();
        self.network.state().tally.add("Checked", "entries that only the backfill found", lost);
        self.sequence().await;
        self.audit().await;
    }
}
