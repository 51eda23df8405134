//! Upgrades: staking a copy for the chance of a dearer item.

#![warn(unreachable_pub)]

pub mod content;
pub mod history;
pub mod play;
mod proof;
pub mod refusals;

use forja_core::{
    booking::{Booking, Line},
    content::{Rules, SectionKind},
    figures::{Figure, Figures},
    holdings::Holdings,
    key::{Index, List, Position},
    ledger::{Entry, Facts, Kind},
    mechanic::{Declaration, Mechanic},
    need::Stop,
    parts::Field,
    player::PlayerRecord,
    proof::{Fairness, Outcome, ProofKind},
    row::Rows,
    switches::{Flag, Switch},
};

use crate::{
    content::UpgradeContent,
    play::{UpgradeFacts, UpgradeStats},
    proof::UpgradeProof,
};

pub const UPGRADE: Kind<UpgradeFacts> = Kind::new(12, "upgrade").rolled();
pub const UPGRADES: Flag = Flag(0, "upgrades", "Whether upgrades can be played.");
pub const UPGRADE_STATS: Field<PlayerRecord, UpgradeStats> = Field::at(8);
/// The last of each [group](history) of a player's upgrades, by its number.
pub const UPGRADE_HISTORY: List = List(Index::Selections, "UPGRADES#");

/// Both are at catalog value.
const STAKES: Line = Line(15, "upgradeStakes");
const PRIZES: Line = Line(16, "upgradePrizes");

pub const UPGRADES_PLAYED: Figure = Figure(16, "upgrades");
pub const UPGRADES_WON: Figure = Figure(17, "upgradesWon");
/// The sum of their stated chances.
pub const UPGRADE_CHANCES: Figure = Figure(18, "upgradeChances");

pub struct Upgrades;

/// What `rules.mechanics` calls it.
pub const UPGRADE_MECHANIC: &str = "upgrade";

const DECLARATION: Declaration = Declaration {
    name: UPGRADE_MECHANIC,
    kinds: &[&UPGRADE],
    content: &[SectionKind::of::<UpgradeContent>()],
    refusals: refusals::ALL,
    flags: &[UPGRADES],
    proofs: &[ProofKind::of::<UpgradeProof>()],
    report_lines: &[STAKES, PRIZES],
    figures: &[UPGRADES_PLAYED, UPGRADES_WON, UPGRADE_CHANCES],
    ..Declaration::EMPTY
};

impl Mechanic for Upgrades {
    fn declaration(&self) -> &'static Declaration {
        &DECLARATION
    }

    fn switch(&self, _: &Facts) -> Switch {
        Switch::Bet(UPGRADES)
    }

    fn prove(&self, entry: &Entry, rules: &Rules, _: &Rows) -> Result<Option<Outcome>, Stop> {
        let rolled = UPGRADE.read(&entry.facts).zip(Fairness::of(entry));
        Ok(rolled
            .map(|(upgrade, fairness)| Outcome::of(&UpgradeProof::new(&upgrade, &fairness, rules))))
    }

    fn audit(&self, entry: &Entry, _: &Rules) -> bool {
        UPGRADE.read(&entry.facts).is_some_and(|upgrade| proof::paid_right(entry, &upgrade))
    }

    fn report(&self, entry: &Entry) -> Booking {
        let Some(upgrade) = UPGRADE.read(&entry.facts) else { return Booking::default() };
        let prize = if upgrade.success() { upgrade.quote.to.value_cents.signed() } else { 0 };
        Booking::default().and(STAKES, upgrade.quote.from.value_cents.signed()).and(PRIZES, prize)
    }

    fn count(&self, entry: &Entry) -> Figures {
        let Some(upgrade) = UPGRADE.read(&entry.facts) else { return Figures::default() };
        Figures::of_movements(entry)
            .and(UPGRADES_PLAYED, true)
            .and(UPGRADES_WON, upgrade.success())
            .and(UPGRADE_CHANCES, upgrade.quote.threshold)
    }

    fn positions(&self, entry: &Entry) -> Vec<Position> {
        Vec::from_iter(
            UPGRADE
                .read(&entry.facts)
                .filter(|upgrade| !upgrade.is_unlisted)
                .map(|upgrade| UPGRADE_HISTORY.of(entry.player).numbered(upgrade.number)),
        )
    }

    fn audit_player(&self, holdings: &Holdings, entries: &[Entry]) -> Vec<String> {
        let mut stats = UpgradeStats::default();
        entries
            .iter()
            .filter_map(|entry| Some((entry.id, UPGRADE.read(&entry.facts)?)))
            .for_each(|(id, upgrade)| stats.count(id, &upgrade));
        let differ = holdings.player.try_get(UPGRADE_STATS).ok() != Some(stats);
        Vec::from_iter(differ.then(|| "the upgrade statistics differ from the ledger's".to_owned()))
    }
}
