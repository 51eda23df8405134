use forja_core::{
    money::Cents,
    time::{Timestamp, minutes},
};
use mechanic_slot::{
    pool::{Manifest, Pool, PoolStatus},
    width::Pace,
};

/// All that a lane can sell in a second.
const CEILING: u32 = 50;

fn usual() -> Manifest {
    Manifest::usual(Cents::new(100), Timestamp::default())
}

/// Sweeps once a minute under each demand, in spins a second, and returns the widths that follow.
fn widths_under(manifest: Manifest, demands: impl IntoIterator<Item = u32>) -> Vec<u16> {
    let (mut pool, mut now) = (Pool::new(manifest, PoolStatus::Open), Timestamp::default());
    let sweep = |demand: u32| {
        now = now.plus(minutes(1));
        let (mut pace, just_before) = (Pace::default(), Timestamp::from_millis(now.millis() - 1));
        let sold_in_ten_seconds = (10 * demand / u32::from(pool.width())).min(10 * CEILING);
        (0..sold_in_ten_seconds).for_each(|_| pace.count_sale(just_before));
        pool = pool.refitted(&[pace], now).unwrap_or(pool.clone());
        pool.width()
    };
    demands.into_iter().map(sweep).collect()
}

#[test]
fn a_pool_widens_as_far_as_its_load_needs() {
    assert_eq!(widths_under(usual(), [10_000; 4]), [64, 1024, 2048, 2048]);
    assert_eq!(widths_under(usual(), [30, 60, 60, 200]), [8, 16, 16, 64]);
    assert_eq!(widths_under(usual(), [0, 1, 20, 20]), [4; 4]);
}

#[test]
fn a_pool_narrows_ten_minutes_after_a_rush_and_not_for_a_dip() {
    let after_a_rush = widths_under(usual(), [1000].into_iter().chain([2; 11]));
    assert_eq!(after_a_rush, [[64; 10].as_slice(), &[4; 2]].concat());
    assert_eq!(widths_under(usual(), [1000].into_iter().chain([120; 20])), [64; 21]);
}

#[test]
fn a_pool_keeps_within_its_terms() {
    assert_eq!(widths_under(Manifest { max_lanes: None, ..usual() }, [10_000; 3]), [4; 3]);
    assert_eq!(
        widths_under(Manifest { max_lanes: Some(100), ..usual() }, [10_000; 3]),
        [64, 100, 100]
    );
    for max_lanes in [3, 2049] {
        let refusal =
            Manifest { max_lanes: Some(max_lanes), ..usual() }.checked(false).unwrap_err();
        assert!(refusal.detail.contains("maxLanes"), "{}", refusal.detail);
    }
}

#[test]
fn the_next_pool_can_widen_and_begins_as_wide_as_the_last() {
    let now = Timestamp::default().plus(minutes(1));
    let fixed = Pool::new(Manifest { max_lanes: None, ..usual() }, PoolStatus::Open);
    let next = fixed.successor(now);
    assert_eq!((next.width(), next.manifest.max_lanes), (4, Some(2048)));

    let mut pace = Pace::default();
    (0..100).for_each(|_| pace.count_sale(Timestamp::from_millis(now.millis() - 1)));
    assert_eq!(next.refitted(&[pace], now).unwrap().successor(now).width(), 8);
}
