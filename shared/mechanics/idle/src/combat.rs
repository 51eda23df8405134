//! One run through a stage, worked out once. A hunt is that run over and over, so what any length
//! of time earns is a division and a remainder.
//!
//! Damage and health are in thousandths, and chances count as their averages.

use std::collections::BTreeMap;

use forja_core::content::CERTAIN;
use minicbor::{Decode, Encode};
use serde::Serialize;
use utoipa::ToSchema;

use super::{
    content::{Difficulty, Monster, Stage},
    stats::{Attribute, Attribute::*, Stats, share},
};
use crate::content::IdleContent;

const WHOLE: u128 = CERTAIN as u128;
const FASTEST_KILL_MILLIS: u128 = 1500;
/// A fight that would take longer is given up, like one that is lost.
const LONGEST_FIGHT_MILLIS: u128 = 600_000;
/// So much defence halves the damage.
const HALVING_DEFENCE: u128 = 100;
const CRITICAL_BONUS: u128 = 5000;
const MOST_AVOIDED: u128 = 7500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Kill {
    /// From the start of the run.
    #[n(0)]
    pub at_millis: u64,
    #[n(1)]
    pub gold: u64,
    #[n(2)]
    pub xp: u64,
    /// What the party has left, in basis points.
    #[n(3)]
    pub party_health_bp: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = HuntRun)]
pub struct Run {
    #[n(0)]
    pub millis: u64,
    /// In the stage's order: each wave's front line, then its back line, and last the boss. A
    /// party that falls kills fewer than there are.
    #[n(1)]
    pub kills: Vec<Kill>,
    #[n(2)]
    pub beats_boss: bool,
    /// For each drop table, the millionths of a drop in a kill and in a kill of the boss.
    #[n(3)]
    #[serde(skip)]
    pub drops: BTreeMap<String, (u64, u64)>,
}

/// What a stretch of hunting earns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Earnings {
    #[n(0)]
    pub kills: u64,
    #[n(1)]
    pub boss_kills: u64,
    #[n(2)]
    pub gold: u64,
    /// For each of the player's own heroes in the party.
    #[n(3)]
    pub xp: u64,
}

impl Earnings {
    pub fn plus(self, other: Self) -> Self {
        Self {
            kills: self.kills + other.kills,
            boss_kills: self.boss_kills + other.boss_kills,
            gold: self.gold.saturating_add(other.gold),
            xp: self.xp.saturating_add(other.xp),
        }
    }
}

impl Run {
    /// How long a party that gives up a run `position` into it has to wait before another. Kills come
    /// before the walk and the rest that pay for them, so without this a restart would earn more.
    pub(crate) fn wait_after_leaving_at(&self, position: u64) -> u64 {
        let (part, whole) = (self.earnings(0, position), self.earnings(0, self.millis));
        let shares = [
            (part.kills, whole.kills),
            (part.boss_kills, whole.boss_kills),
            (part.gold, whole.gold),
            (part.xp, whole.xp),
        ];
        let time_for = |(part, whole): (u64, u64)| {
            (u128::from(self.millis) * u128::from(part)).div_ceil(whole.max(1).into()) as u64
        };
        shares.into_iter().map(time_for).max().unwrap_or(0).saturating_sub(position)
    }
    /// What is earned in `millis`, starting `from` so far into a run.
    pub fn earnings(&self, from: u64, millis: u64) -> Earnings {
        let mut earned = Earnings::default();
        for (index, kill) in self.kills.iter().enumerate() {
            let times_by =
                |at: u64| at / self.millis + u64::from(at % self.millis >= kill.at_millis);
            let kills = times_by(from + millis) - times_by(from);
            let boss_kills =
                if self.beats_boss && index + 1 == self.kills.len() { kills } else { 0 };
            earned = earned.plus(Earnings {
                kills,
                boss_kills,
                gold: kill.gold.saturating_mul(kills),
                xp: kill.xp.saturating_mul(kills),
            });
        }
        earned
    }
}

/// Those who fight, with the bonus of runes and pets.
pub struct Party {
    fighters: Vec<Stats>,
    /// Everyone's own attributes, and the bonus once.
    together: Stats,
}

impl Party {
    /// `None` without a hero.
    pub fn new(mut fighters: Vec<Stats>, bonus: &Stats) -> Option<Self> {
        let mut together = bonus.clone();
        for fighter in &mut fighters {
            together.add_all(fighter, 1);
            fighter.add_all(bonus, 1);
        }
        (!fighters.is_empty()).then_some(Self { fighters, together })
    }

    fn sum(&self, of: impl Fn(&Stats) -> u128) -> u128 {
        self.fighters.iter().map(of).sum()
    }

    fn health(&self) -> u128 {
        self.sum(|hero| hero.raise(1000 * hero.get(Health), HealthBp)).max(1)
    }

    /// The damage that it deals a monster in a second, and the health that this gives it back.
    fn offence(&self, monster: &Monster) -> (u128, u128) {
        let damage = |hero: &Stats| {
            let defence = u128::from(monster.defence).saturating_sub(hero.get(Penetration));
            let hit = hero.raise(1000 * hero.get(Attack), AttackBp) * HALVING_DEFENCE
                / (HALVING_DEFENCE + defence);
            let critical = share(
                CRITICAL_BONUS + hero.get(CriticalDamageBp),
                hero.get(CriticalChanceBp).min(WHOLE),
            );
            hero.raise(share(hit, WHOLE + critical), AttackSpeedBp) + share(hit, hero.get(StrikeBp))
        };
        let stolen = self.sum(|hero| share(damage(hero), hero.get(LifeStealBp).min(WHOLE)));
        (
            (self.sum(damage) + 1000 * self.together.get(Thorns)).max(1),
            stolen + 1000 * self.together.get(Regeneration),
        )
    }

    /// What it takes in a second from an attack, which falls on each hero alike.
    fn hurt_by(&self, attack: u128, from_the_back: bool) -> u128 {
        let taken = |hero: &Stats| {
            let defence =
                hero.raise(hero.get(Defence), DefenceBp) / if from_the_back { 2 } else { 1 };
            let avoided = (hero.get(DodgeBp) + hero.get(BlockBp) / 2).min(MOST_AVOIDED);
            share(attack * HALVING_DEFENCE / (HALVING_DEFENCE + defence), WHOLE - avoided)
        };
        self.sum(taken) / self.fighters.len() as u128
    }

    pub fn run(&self, stage: &Stage, difficulty: &Difficulty, rules: &IdleContent) -> Run {
        let line =
            |ids: &[String], back| Vec::from_iter(ids.iter().map(|id| (&rules.monsters[id], back)));
        let mut waves: Vec<_> = stage
            .waves
            .iter()
            .map(|wave| [line(&wave.front, false), line(&wave.back, true)].concat())
            .collect();
        waves.push(line(std::slice::from_ref(&stage.boss), false));
        let scaled = |amount: u32| share(1000 * u128::from(amount), difficulty.power_bp.into());
        let reward = |amount: u32, by| {
            self.together.raise(share(amount.into(), difficulty.reward_bp.into()), by) as u64
        };
        let hastened = |millis: u128| {
            (millis * WHOLE / (WHOLE + self.together.get(HuntSpeedBp))).max(1) as u64
        };

        let (full, walk) = (self.health(), 1000 * u128::from(rules.idle.walk_seconds));
        let (mut kills, mut clock, mut health, mut fell) = (Vec::new(), 0, full, false);
        'stage: for (number, wave) in waves.iter().enumerate() {
            if number + 1 == waves.len() {
                health = full;
            }
            for (position, (monster, _)) in wave.iter().enumerate() {
                let (damage, healing) = self.offence(monster);
                let fight =
                    (1000 * scaled(monster.health)).div_ceil(damage).max(FASTEST_KILL_MILLIS);
                let hurt: u128 = wave[position..]
                    .iter()
                    .map(|(standing, back)| self.hurt_by(scaled(standing.attack), *back))
                    .sum();
                let lasts = (1000 * health)
                    .checked_div(hurt.saturating_sub(healing))
                    .unwrap_or(u128::MAX)
                    .min(LONGEST_FIGHT_MILLIS);
                clock += fight.min(lasts);
                fell = lasts < fight;
                if fell {
                    break 'stage;
                }
                health =
                    (health + healing * fight / 1000).saturating_sub(hurt * fight / 1000).min(full);
                kills.push(Kill {
                    at_millis: hastened(clock),
                    gold: reward(monster.gold, GoldFindBp),
                    xp: reward(monster.xp, ExperienceBp),
                    party_health_bp: (health * WHOLE / full) as u32,
                });
            }
            clock += walk;
        }
        let rest = if fell { 1000 * u128::from(rules.idle.rest_seconds) } else { 0 };
        Run {
            millis: hastened(clock + rest) + 1,
            kills,
            beats_boss: !fell,
            drops: self.drops(stage, difficulty, rules),
        }
    }

    fn drops(
        &self,
        stage: &Stage,
        difficulty: &Difficulty,
        rules: &IdleContent,
    ) -> BTreeMap<String, (u64, u64)> {
        let millionths = |table: &String, rates: &BTreeMap<String, u32>| {
            let favour = rules.drop_tables[table]
                .favoured_by
                .map_or(0, |attribute: Attribute| self.together.get(attribute));
            let plain = share(
                100 * u128::from(rates.get(table).copied().unwrap_or(0)),
                difficulty.drop_bp.into(),
            );
            share(plain, WHOLE + self.together.get(DropChanceBp) + favour) as u64
        };
        let tables = stage.drops.keys().chain(stage.boss_drops.keys());
        tables
            .map(|table| {
                (
                    table.clone(),
                    (millionths(table, &stage.drops), millionths(table, &stage.boss_drops)),
                )
            })
            .collect()
    }
}
