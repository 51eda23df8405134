use forja_core::{
    account,
    account::{LimitsChange, minor_until},
    gate::Limits,
    kinds::PAUSE,
    money::Cents,
    player::Role,
    refusal::Code,
    switches::REQUIRE_CONFIRMED_AGE,
};
use forja_tabletop::{Table, at, code};
use mechanic_upgrade::UPGRADES;

const HOUR: u64 = 3600;

fn lose_ten_reais(table: &mut Table) -> Result<(), Code> {
    table.upgrade("r10", "r50", false).map(drop)
}

fn set_limits(table: &mut Table, loss: Option<u32>, minutes: Option<u32>) {
    let change =
        LimitsChange { daily_loss_cents: Some(loss.map(Cents::new)), daily_minutes: Some(minutes) };
    table.act(|draft| account::set_limits(draft, change)).unwrap();
}

fn limits(table: &Table) -> (Option<Cents>, Option<u32>) {
    let Limits { daily_loss_cents, daily_minutes } =
        table.holdings.player.gate.at(table.now).limits;
    (daily_loss_cents, daily_minutes)
}

#[test]
fn adulthood_begins_at_midnight_in_sao_paulo() {
    let until = |born: &str, now| minor_until(born.parse().unwrap(), at(now));
    assert_eq!(until("2009-03-11", "2027-03-11T02:59:59Z"), Ok(Some(at("2027-03-11T03:00:00Z"))));
    assert_eq!(until("2009-03-11", "2027-03-11T03:00:00Z"), Ok(None));
    assert_eq!(until("2012-02-29", "2027-01-01T00:00:00Z"), Ok(Some(at("2030-03-01T03:00:00Z"))));
    assert!(until("2030-01-01", "2027-01-01T00:00:00Z").is_err());
}

#[test]
fn a_minor_bets_from_their_birthday_and_no_entry_holds_it() {
    let mut table = Table::new();
    table.holdings.player.gate.minor_until = Some(at("2027-03-11T03:00:00Z"));
    assert_eq!(lose_ten_reais(&mut table), Err(Code::Underage));
    assert_eq!(code(table.act(|draft| account::confirm_age(draft, true))), Code::InvalidField);
    let entry = table.act(|draft| account::pause(draft, 1)).unwrap();
    assert_eq!(PAUSE.read(&entry.facts).unwrap().minor_until, None);
    table.wait(12 * HOUR);
    assert_eq!(lose_ten_reais(&mut table), Ok(()));
}

#[test]
fn the_operator_decides_whether_and_who() {
    let mut table = Table::new();
    table.policy.switches = table.policy.switches.with(UPGRADES, false);
    assert_eq!(lose_ten_reais(&mut table), Err(Code::GameOff));
    table.policy.switches = table.policy.switches.with(UPGRADES, true);

    table.policy.switches = table.policy.switches.with(REQUIRE_CONFIRMED_AGE, true);
    assert_eq!(lose_ten_reais(&mut table), Err(Code::AgeNotConfirmed));
    table.act(|draft| account::confirm_age(draft, true)).unwrap();

    table.policy.require_limits = true;
    set_limits(&mut table, Some(100_000), None);
    assert_eq!(lose_ten_reais(&mut table), Err(Code::LimitsRequired));
    set_limits(&mut table, Some(100_000), Some(60));

    table.act(|draft| account::ban(draft, true)).unwrap();
    assert_eq!(lose_ten_reais(&mut table), Err(Code::Banned));
    table.act(|draft| account::ban(draft, false)).unwrap();
    assert_eq!(lose_ten_reais(&mut table), Ok(()));

    table.holdings.player.role = Role::Owner;
    assert_eq!(lose_ten_reais(&mut table), Err(Code::StaffCannotPlay));
}

#[test]
fn a_pause_or_an_exclusion_cannot_be_shortened() {
    let mut table = Table::new();
    table.act(|draft| account::pause(draft, 48)).unwrap();
    table.act(|draft| account::pause(draft, 1)).unwrap();
    table.wait(48 * HOUR - 1);
    assert_eq!(lose_ten_reais(&mut table), Err(Code::Paused));
    table.wait(1);
    assert_eq!(lose_ten_reais(&mut table), Ok(()));

    table.act(|draft| account::exclude_self(draft, None)).unwrap();
    table.act(|draft| account::exclude_self(draft, Some(1))).unwrap();
    table.wait(200 * 365 * 24 * HOUR);
    assert_eq!(lose_ten_reais(&mut table), Err(Code::SelfExcluded));
}

#[test]
fn the_whole_stake_counts_against_the_days_net_loss() {
    let mut table = Table::new();
    set_limits(&mut table, Some(2000), None);
    assert_eq!(
        table.upgrade("r50", "r100", true).err(),
        Some(Code::LossLimitReached),
        "though it would win"
    );
    table.upgrade("r10", "r50", true).unwrap();
    let losses = (0..10).take_while(|_| lose_ten_reais(&mut table).is_ok()).count();
    assert_eq!(losses, 6, "R$40 ahead, and then R$20 more");

    table.now = at("2027-03-11T02:59:59Z");
    assert_eq!(lose_ten_reais(&mut table), Err(Code::LossLimitReached));
    table.wait(1);
    assert_eq!([(); 2].map(|()| lose_ten_reais(&mut table)), [Ok(()); 2]);
    table.now = at("2027-03-11T02:59:58Z");
    assert_eq!(
        lose_ten_reais(&mut table),
        Err(Code::LossLimitReached),
        "a slow clock opens no new day"
    );
}

#[test]
fn play_time_is_the_gaps_between_bets_and_a_break_counts_five_minutes() {
    let mut table = Table::new();
    set_limits(&mut table, None, Some(10));
    for gap in [0, 4 * 60, 3 * HOUR, 59] {
        table.wait(gap);
        assert_eq!(lose_ten_reais(&mut table), Ok(()));
    }
    table.wait(1);
    assert_eq!(lose_ten_reais(&mut table), Err(Code::TimeLimitReached));
}

#[test]
fn a_stricter_limit_applies_at_once_and_a_looser_one_after_a_day() {
    let mut table = Table::new();
    set_limits(&mut table, Some(5000), Some(60));
    set_limits(&mut table, Some(9000), Some(30));
    assert_eq!(limits(&table), (Some(Cents::new(5000)), Some(30)));
    table.wait(23 * HOUR);
    set_limits(&mut table, None, Some(30));
    table.wait(24 * HOUR - 1);
    assert_eq!(
        limits(&table),
        (Some(Cents::new(5000)), Some(30)),
        "asking for more restarts the wait"
    );
    set_limits(&mut table, Some(7000), Some(30));
    table.wait(1);
    assert_eq!(limits(&table), (Some(Cents::new(7000)), Some(30)), "asking for less does not");

    set_limits(&mut table, None, None);
    set_limits(&mut table, Some(100), Some(30));
    table.wait(48 * HOUR);
    assert_eq!(
        limits(&table),
        (Some(Cents::new(100)), Some(30)),
        "tightening withdraws what was pending"
    );
}

#[test]
fn a_player_makes_1200_writes_a_minute() {
    let mut table = Table::new();
    table.wait(60);
    let write = |table: &mut Table| table.act(|draft| account::pause(draft, 1));
    assert_eq!((0..2000).take_while(|_| write(&mut table).is_ok()).count(), 1200);
    table.wait(45);
    let refusal = write(&mut table).unwrap_err();
    assert_eq!((refusal.code, refusal.retry_after.unwrap().as_secs()), (Code::RateLimited, 15));
    table.wait(15);
    assert!(write(&mut table).is_ok());
}
