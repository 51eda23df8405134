//! The slot over HTTP: spins, refusals, pools and the public log of a book.

use std::{collections::BTreeSet, fs, time::Duration};

use forja_core::key::Key;
use forja_tests::{
    Answer, User, World, forja,
    proxy::{LOOSE_READ, WRITE},
};
use futures::future::join_all;
use mechanic_slot::{
    lane::{Lane, LaneId},
    pool::Pool,
    width::Pace,
};
use serde_json::{Value, json};

use crate::{budgets::cost, each, text, with};

const BET: u64 = 30;
const POOLS: &str = "/api/admin/slots/25/pools";

async fn spin(player: &User, bet: u64) -> Answer {
    player.post("/api/slots/25/spin", json!({ "betCents": bet })).await
}

async fn funded(world: &World, credits: u64) -> User {
    let player = world.register().await;
    world.admin.grant(&player, json!({ "creditsCents": credits })).await.ok();
    player
}

fn cents(reais: &Value) -> u64 {
    (reais.as_f64().unwrap() * 100.0).round() as u64
}

/// Opens a pool of 50-ticket books, and returns its id.
async fn small_pool(world: &World, more: Value) -> String {
    let prizes = json!([{ "winTenths": 10, "count": 12 }, { "winTenths": 200, "freeSpins": true, "count": 1 }, { "winTenths": 50, "count": 3 }]);
    let pool = with(
        json!({ "betCents": BET, "tickets": 50, "prizes": prizes, "lanes": 1, "booksPerLane": 1 }),
        more,
    );
    let id = text(&world.admin.post(POOLS, pool).await.ok()["id"]).to_owned();
    assert_eq!(
        world.admin.post(&format!("{POOLS}/{id}/open"), json!({})).await.ok()["status"],
        "open"
    );
    id
}

fn verify(world: &World, document: &str) -> (i32, String) {
    let file = world.folder().join("to-verify.json");
    fs::write(&file, document).unwrap();
    forja(&["verify", file.to_str().unwrap()], &[])
}

#[test]
fn a_spin_pays_its_ticket_and_can_be_recalled_and_proved() {
    World::run(async |world| {
        let game = world.get("/api/slots/25").await.ok();
        assert_eq!(
            (&game["betsCents"], &game["rtp"], &game["paytable"]["Flor"][1]),
            (&json!([20, 50, 100, 200, 500, 1000]), &json!(0.94), &json!(75))
        );
        let player = funded(world, 1000).await;
        let promised = player.get("/api/me").await.ok()["nextServerSeedHash"].clone();
        let request =
            json!({ "betCents": 100, "clientSeed": "mine", "expectedServerSeedHash": promised });
        let round = player.with_key("one").post("/api/slots/25/spin", request.clone()).await.ok();
        assert_eq!(
            (&round["game_id"], &round["round_type"], &round["total_bet"]),
            (&json!(25), &json!("BASE"), &json!(1.0))
        );
        assert_eq!(
            (&round["fairness"]["serverSeedHash"], &round["fairness"]["freshClientSeed"]),
            (&promised, &json!(true))
        );

        let recall = format!("/api/slots/25/rounds/{}", text(&round["round_id"]));
        world
            .admin
            .post(
                &format!("{POOLS}/{}/close", text(&round["book"]["poolId"])),
                json!({ "reason": "a test" }),
            )
            .await
            .ok();
        assert_eq!(player.with_key("one").post("/api/slots/25/spin", request).await.ok(), round);
        assert_eq!(player.get(&recall).await.ok(), round);
        world.register().await.get(&recall).await.refused(404, "NOT_FOUND");
        assert_eq!(player.wallet("creditsCents").await, 900 + cents(&round["round_win"]));

        let second = spin(&player, 20).await.ok();
        let history = player.list("/api/slots/25/rounds?limit=1", "rounds").await;
        assert_eq!(
            each(&json!(history), "roundId"),
            [second["round_id"].clone(), round["round_id"].clone()]
        );

        for (round, check) in [(&round, "passed"), (&second, "pending")] {
            let proof =
                world.get(&format!("/api/rolls/{}/verify", text(&round["round_id"]))).await.ok();
            assert_eq!(
                (&proof["isValid"], &proof["ticketCheck"], &proof["chain"]),
                (&json!(true), &json!(check), &round["hash"])
            );
            assert_eq!(proof["remaining"].is_null(), check == "pending");
            assert_eq!(verify(world, &proof.to_string()).0, 0);
            for (field, value) in [
                ("index", json!(100_000)),
                ("winTenths", json!(7)),
                ("clientSeed", json!("other")),
                ("drawnLane", json!(9)),
            ] {
                let mut forged = with(proof.clone(), json!({ field: value }));
                forged["checksum"] = json!(forja_core::proof::checksum(forged.clone()));
                assert_eq!(verify(world, &forged.to_string()).0, 1, "{field}");
            }
        }
    });
}

#[test]
fn a_base_spin_is_two_reads_and_nine_write_units() {
    World::run(async |world| {
        small_pool(world, json!({ "prizes": [{ "winTenths": 10, "count": 47 }] })).await;
        let player = funded(world, 1000).await;
        cost(world);
        for bet in [BET, 100] {
            let round = spin(&player, bet).await.ok();
            let (calls, units) = cost(world);
            // The lane is not read in a transaction, which DynamoDB would reject while it is being written.
            assert_eq!(calls, [LOOSE_READ, "BatchGetItem", WRITE]);
            assert!(units == 9 || round["spins_remaining"] == 15, "{units}");
        }
    });
}

#[test]
fn thirty_two_players_sell_out_a_pool_at_once_and_its_logs_verify() {
    World::run(async |world| {
        let pool = small_pool(world, json!({ "lanes": 2, "booksPerLane": 2 })).await;
        let players = join_all((0..32).map(|_| funded(world, 10_000))).await;
        let play = async |player: &User| {
            let mut rounds = Vec::new();
            loop {
                match spin(player, BET).await {
                    answer if answer.status == 200 => rounds.push(answer.body),
                    answer if answer.status == 503 => {}
                    answer => {
                        answer.refused(409, "POOL_SOLD_OUT");
                        break;
                    }
                }
            }
            let won: u64 = rounds.iter().map(|round| cents(&round["round_win"])).sum();
            assert_eq!(
                player.wallet("creditsCents").await,
                10_000 + won - BET * rounds.len() as u64
            );
            rounds
        };
        let rounds = join_all(players.iter().map(play)).await.concat();
        let place = |round: &Value| {
            [&round["book"]["lane"], &round["book"]["book"], &round["serial"]]
                .map(|number| number.as_u64().unwrap())
        };
        let mut sold: Vec<_> = rounds.iter().map(place).collect();
        sold.sort_unstable();
        assert_eq!(sold, Vec::from_iter((0..200).map(|n| [n / 100, n / 50 % 2, n % 50 + 1])));
        assert_eq!(
            rounds.iter().map(|round| cents(&round["round_win"])).sum::<u64>(),
            200 * BET * 94 / 100
        );
        let books = world.list(&format!("/api/slots/25/pools/{pool}/books?limit=3"), "books").await;
        assert_eq!(each(&json!(books), "paidCents"), [1410; 4]);

        let (code, saved) =
            world.forja(&["slot", "log", &pool, "--lane", "1", "--book", "1"]).await;
        assert!(
            code == 0
                && verify(world, &saved)
                    .1
                    .contains("sold 50 of 50 tickets for R$15.00 and paid R$14.10"),
            "{saved}"
        );
        assert!(players.iter().all(|player| !saved.contains(&player.id)));

        let path = format!("/api/slots/25/pools/{pool}/log?lane=0&book=0&limit=30");
        let first = world.get(&path).await.ok();
        let second = world.get(&format!("{path}&cursor={}", text(&first["nextCursor"]))).await.ok();
        assert_eq!(verify(world, &format!("{first}\n{second}")).0, 0);
        assert_eq!(verify(world, &first.to_string()).0, 1, "a page is missing");
        let logged = world.list(&path, "rounds").await;
        let given: BTreeSet<_> = rounds.iter().map(|round| text(&round["hash"])).collect();
        assert!(logged.iter().all(|round| given.contains(text(&round["chain"]))));

        type Edit = fn(&mut Vec<Value>);
        let edits: [(&str, Edit); 6] = [
            ("another ticket", |rounds| rounds[7]["winTenths"] = json!(11)),
            ("chain", |rounds| rounds[7]["grids"] = json!(["5".repeat(30)])),
            ("round 8", |rounds| rounds[7]["nonce"] = json!(999)),
            ("should come here", |rounds| drop(rounds.remove(7))),
            ("do not leave", |rounds| drop(rounds.pop())),
            ("should come here", |rounds| rounds.swap(7, 8)),
        ];
        assert_eq!(
            verify(world, &with(first.clone(), json!({ "rounds": logged })).to_string()).0,
            0
        );
        for (complaint, edit) in edits {
            let mut rounds = logged.clone();
            edit(&mut rounds);
            let (code, output) =
                verify(world, &with(first.clone(), json!({ "rounds": rounds })).to_string());
            assert!(code == 1 && output.contains(complaint), "{complaint}: {output}");
        }
    });
}

#[test]
fn a_book_is_sealed_until_staff_or_its_date_close_it() {
    World::run(async |world| {
        let player = funded(world, 10_000).await;
        let by_staff = small_pool(world, json!({})).await;
        let closes_at = world.app().now().plus(Duration::from_mins(5));
        let by_date = small_pool(world, json!({ "betCents": 70, "closesAt": closes_at })).await;
        for bet in [BET, BET, 70, 70] {
            spin(&player, bet).await.ok();
        }
        let log = |pool: &str| format!("/api/slots/25/pools/{pool}/log?lane=0&book=0");
        world.admin.get(&log(&by_staff)).await.refused(409, "BOOK_OPEN");
        assert_eq!(
            world.admin.get(&format!("/api/slots/25/pools/{by_staff}/books")).await.ok()["books"],
            json!([{ "lane": 0, "book": 0, "sold": 2, "stakedCents": 60, "paidCents": null, "end": null }])
        );
        world.get(&log(&by_staff).replace("lane=0", "lane=1")).await.refused(404, "NOT_FOUND");

        // This instance has the pool cached as open, and goes on believing so.
        let behind = world.another_instance().await.with_token(&player.token);
        behind.get("/api/slots/25").await.ok();
        let close = format!("{POOLS}/{by_staff}/close");
        assert_eq!(
            world.admin.post(&close, json!({ "reason": "maintenance" })).await.ok()["status"],
            "closed"
        );
        world
            .admin
            .post(&close, json!({ "reason": "again" }))
            .await
            .refused(409, "WRONG_POOL_STATUS");
        behind
            .post("/api/slots/25/spin", json!({ "betCents": BET }))
            .await
            .refused(409, "POOL_SOLD_OUT");
        world.advance(301).await;

        for (pool, bet, closed_by, note) in
            [(by_staff, BET, "staff", json!("maintenance")), (by_date, 70, "date", json!(null))]
        {
            match closed_by {
                "staff" => drop(spin(&player, bet).await.refused(422, "BET_NOT_OFFERED")),
                _ => assert_ne!(spin(&player, bet).await.ok()["book"]["poolId"], pool),
            }
            let mut log = world.get(&log(&pool)).await.ok();
            assert_eq!(
                (&log["end"]["closedBy"], &log["end"]["note"], &log["end"]["remaining"]["unsold"]),
                (&json!(closed_by), &note, &json!(48))
            );
            assert_eq!(verify(world, &log.to_string()).0, 0);
            log["end"]["remaining"]["prizes"][2] = json!(1);
            assert_eq!(verify(world, &log.to_string()).0, 1);
        }
    });
}

#[test]
fn a_refused_spin_uses_no_ticket_and_no_seed() {
    World::run(async |world| {
        let pool =
            small_pool(world, json!({ "tickets": 5, "prizes": [{ "winTenths": 47, "count": 1 }] }))
                .await;
        let [poor, excluded, limited, player] = [
            funded(world, 29).await,
            funded(world, 500).await,
            funded(world, 500).await,
            funded(world, 500).await,
        ];
        let minor = world
            .register_born(&format!("{}-01-01", world.app().now().date_in_sao_paulo().year() - 16))
            .await;
        world.admin.grant(&minor, json!({ "creditsCents": 500 })).await.ok();
        excluded.post("/api/me/self-exclusion", json!({ "permanent": true })).await.ok();
        limited.put("/api/me/limits", json!({ "dailyLossCents": 29 })).await.ok();
        let refused = async |player: &User, bet, status, code| {
            let before = player.state().await;
            spin(player, bet).await.refused(status, code);
            assert_eq!(player.state().await, before);
        };
        refused(&poor, BET, 409, "INSUFFICIENT_FUNDS").await;
        refused(&minor, BET, 403, "UNDERAGE").await;
        refused(&excluded, BET, 403, "SELF_EXCLUDED").await;
        refused(&limited, BET, 403, "LOSS_LIMIT_REACHED").await;
        refused(&world.admin, BET, 403, "STAFF_CANNOT_PLAY").await;
        refused(&funded(world, (1 << 53) - 1).await, BET, 409, "BALANCE_TOO_LARGE").await;
        refused(&player, 40, 422, "BET_NOT_OFFERED").await;
        for odd in [0, 35] {
            refused(&player, odd, 422, "INVALID_FIELD").await;
        }
        assert_eq!(
            world.get(&format!("/api/slots/25/pools/{pool}/books")).await.ok()["books"][0]["sold"],
            0
        );
        for _ in 0..5 {
            spin(&player, BET).await.ok();
        }
        refused(&player, BET, 409, "POOL_SOLD_OUT").await;
        world
            .admin
            .put("/api/admin/switches", json!({ "reason": "a test", "slot": false }))
            .await
            .ok();
        refused(&player, 100, 403, "GAME_OFF").await;
    });
}

#[test]
fn concurrent_spins_cannot_pass_a_loss_limit() {
    World::run(async |world| {
        // Nearly every ticket loses.
        small_pool(world, json!({ "tickets": 100_000, "prizes": [{ "winTenths": 10_000, "count": 94 }], "lanes": 4 })).await;
        let player = funded(world, 10_000).await;
        player.put("/api/me/limits", json!({ "dailyLossCents": 5 * BET })).await.ok();
        let answers = join_all((0..20).map(|_| spin(&player, BET))).await;
        let (played, refused): (Vec<_>, Vec<_>) =
            answers.iter().partition(|answer| answer.status == 200);
        for answer in refused {
            answer.refused(403, "LOSS_LIMIT_REACHED");
        }
        assert!(played.len() == 5 || played.iter().any(|answer| answer.body["round_win"] != 0.0));
        assert!(player.wallet("creditsCents").await >= 10_000 - 5 * BET);
    });
}

#[test]
fn pools_are_checked_and_one_is_open_for_each_bet() {
    World::run(async |world| {
        let admin = &world.admin;
        admin.post(POOLS, json!({ "betCents": 15 })).await.refused(422, "INVALID_FIELD");
        admin
            .post(POOLS, json!({ "betCents": 100, "tickets": 100_001 }))
            .await
            .refused(422, "WRONG_RTP");
        let create =
            async || admin.with_key("next").post(POOLS, json!({ "betCents": 100 })).await.ok();
        let pool = create().await;
        assert_eq!((&pool["status"], &create().await), (&json!("created"), &pool));
        admin
            .post(&format!("{POOLS}/{}/open", text(&pool["id"])), json!({}))
            .await
            .refused(409, "WRONG_POOL_STATUS");
        assert_eq!(world.list("/api/slots/25/pools?limit=2", "pools").await.len(), 7);
    });
}

#[test]
fn a_ticket_from_outside_is_built_and_moves_no_money() {
    World::run(async |world| {
        let before = world.admin.state().await;
        let build = async |win: u64| {
            world
                .admin
                .post(
                    "/api/admin/slots/25/build",
                    json!({ "betCents": 1000, "ticketWinCents": win }),
                )
                .await
        };
        let round = build(50_000).await.ok();
        assert_eq!((&round["round_win"], &round["actual_win"]), (&json!(500.0), &json!(500.0)));
        for unpayable in [100, 50_001, 1_000_100] {
            build(unpayable).await.refused(422, "UNPAYABLE_TICKET");
        }
        assert_eq!(world.admin.state().await, before);
    });
}

#[test]
fn the_audit_finds_a_lane_whose_prizes_were_changed() {
    World::run(async |world| {
        let pool = small_pool(world, json!({})).await;
        spin(&funded(world, 100).await, BET).await.ok();
        let key = Key::of::<Lane>(LaneId(pool.parse().unwrap(), 0));
        let row = world.row(&key).await;
        world.tamper(&key, |lane: &mut Lane| lane.remaining.prizes[2] -= 1).await;
        assert_eq!(
            world.audit().await,
            [format!("lane 0 of pool {pool}: its row is not what its rounds leave")]
        );
        world.put_row(&row).await;
    });
}

#[test]
fn the_simulation_prints_its_sheet() {
    let (code, sheet) = forja(&["slot", "simulate", "--rounds", "100000"], &[]);
    assert_eq!(code, 0);
    for line in ["RTP                94.0000%", "Hit rate           27.224%", "Rounds per second"] {
        assert!(sheet.contains(line), "{sheet}");
    }
}

#[test]
fn the_slot_plays_on_after_its_first_pools_have_had_their_year() {
    World::run(async |world| {
        let player = funded(world, 1000).await;
        let first = spin(&player, 100).await.ok();
        world.advance(367 * 24 * crate::HOUR).await;
        assert_eq!(world.get("/api/status").await.ok()["slot"], true);
        assert_ne!(
            spin(&world.again(&player).await, 100).await.ok()["book"]["poolId"],
            first["book"]["poolId"]
        );
    });
}

#[test]
fn a_crowded_pool_widens_and_every_book_and_round_still_verifies() {
    World::run(async |world| {
        let player = funded(world, 10_000).await;
        let pool = small_pool(world, json!({ "maxLanes": 8, "booksPerLane": 10 })).await;
        let public = format!("/api/slots/25/pools/{pool}");
        spin(&player, BET).await.ok();
        world.workers().sweep().await;
        assert_eq!(world.get(&public).await.ok()["widths"], json!([]));

        // A test cannot be sure of selling so fast.
        let now = world.app().now();
        let crowd = |lane: &mut Lane| {
            assert_ne!(lane.pace, Pace::default(), "the spin was counted");
            lane.pace = Pace::default();
            for at in [now.minus(Duration::from_secs(10)), now] {
                (0..300).for_each(|_| lane.pace.count_sale(at));
            }
        };
        world.tamper(&Key::of::<Lane>(LaneId(pool.parse().unwrap(), 0)), crowd).await;
        world.workers().sweep().await;
        assert_eq!(each(&world.get(&public).await.ok()["widths"], "lanes"), [8]);

        let mut rounds = Vec::new();
        for _ in 0..24 {
            rounds.push(spin(&player, BET).await.ok());
        }
        let round = rounds.iter().find(|round| round["book"]["lane"] != 0).unwrap();
        let proof =
            world.get(&format!("/api/rolls/{}/verify", text(&round["round_id"]))).await.ok();
        let (code, story) = verify(world, &proof.to_string());
        assert!(
            code == 0 && story.contains("widened to 8 lanes") && !story.contains("passed on"),
            "{story}"
        );

        let close = format!("{POOLS}/{pool}/close");
        world.admin.post(&close, json!({ "reason": "a trial" })).await.ok();
        let books = world.list(&format!("{public}/books?limit=3"), "books").await;
        assert_eq!(each(&json!(books), "lane"), Vec::from_iter(0..8));
        assert_eq!(books.iter().map(|book| book["sold"].as_u64().unwrap()).sum::<u64>(), 25);
        for lane in 0..8 {
            let mut log = world.get(&format!("{public}/log?lane={lane}&book=0")).await.ok();
            assert_eq!(verify(world, &log.to_string()).0, 0);
            if round["book"]["lane"] == lane {
                for claimed in [1, 7, 16] {
                    log["rounds"][0]["widenedTo"] = json!(claimed);
                    assert!(verify(world, &log.to_string()).1.contains("another lane"));
                }
            }
        }

        let key = Key::of::<Pool>(pool.parse().unwrap());
        let honest = world.row(&key).await;
        world.tamper(&key, |pool: &mut Pool| pool.widths[0].lanes = 4).await;
        assert!(world.audit().await.iter().any(|problem| problem.contains("at a width")));
        world.put_row(&honest).await;
    });
}
