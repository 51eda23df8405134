//! Moving a hunt through time. The time is cut wherever the rates change: at a publication, at the
//! start or end of an event, at the end of a rental,
//! and after a run in which a hero gained a level. Each stretch is a division and
//! a remainder, and the cuts do not depend on when the player claims.

use std::time::Duration;

use forja_core::{
    content::Era,
    draft::Draft,
    money::Gold,
    need::{Need, Stop},
    time::Timestamp,
};

use super::{
    camp::Camp,
    combat::{Earnings, Party},
    hunt::{Hunt, Leg},
};
use crate::{content::IdleContent, progress::COUNTED_STAGES, quarters};

fn millis_between(from: Timestamp, to: Timestamp) -> u64 {
    to.since(from).as_millis() as u64
}

/// Pays the gold and XP that are due, and counts the drops. A clock that has stepped back earns nothing.
pub(crate) fn settle(draft: &mut Draft<'_>) -> Result<Earnings, Stop> {
    let (rules, now) = (IdleContent::of(draft.content()), draft.now());
    let counted_stages = draft.board().get(COUNTED_STAGES);
    Camp::of_mut(draft)?.name_counted_clears(counted_stages.as_deref(), rules);
    let mut earned = Earnings::default();
    if let Some(mut hunt) = Camp::of_mut(draft)?.hunt.take() {
        let (end, settled_at) = (now.min(hunt.earns_until(rules)), hunt.settled_at.max(now));
        let eras = eras_of(draft, &hunt)?;
        for (index, era) in eras.iter().enumerate() {
            if (hunt.revision, hunt.turned_at) < (era.revision, era.turned_at) {
                refit(draft, &mut hunt, era)?;
            }
            let era_end = eras.get(index + 1).map_or(end, |next| next.from.min(end));
            earned = earned.plus(hunt.earn_until(
                era_end,
                Camp::of_mut(draft)?,
                IdleContent::of(era.content),
            ));
        }
        let camp = Camp::of_mut(draft)?;
        hunt.settled_at = settled_at;
        if hunt.legs.first().is_some_and(|leg| leg.until <= now) {
            hunt.plan(camp, rules);
        }
        camp.keep(hunt);
    }
    let camp = Camp::of_mut(draft)?;
    if let Some(gone) = camp.mercenary.take_if(|mercenary| mercenary.until <= now) {
        camp.party.retain(|id| *id != gone.id);
    }
    draft.credit(Gold::saturating(earned.gold.into()))?;
    Ok(earned)
}

/// The content in force since the hunt was settled, ending with the current one.
fn eras_of<'a>(draft: &Draft<'a>, hunt: &Hunt) -> Result<Vec<Era<'a>>, Need> {
    let history = draft.history();
    if hunt.revision >= history.accrual_changed_in.max(1) && hunt.turned_at >= history.turned_at {
        return Ok(vec![Era {
            revision: hunt.revision,
            from: hunt.settled_at,
            turned_at: hunt.turned_at,
            content: draft.content(),
        }]);
    }
    let until = hunt.earns_until(IdleContent::of(draft.content()));
    Ok(history.eras.ok_or(Need::ContentSince(hunt.revision, hunt.settled_at, until))?.to_vec())
}

/// Plans the hunt again, from what the party wears as `era` describes it.
pub(crate) fn refit(draft: &Draft<'_>, hunt: &mut Hunt, era: &Era<'_>) -> Result<(), Stop> {
    let is_past = !std::ptr::eq(era.content, draft.content());
    let in_its_era = |need| match need {
        Need::CatalogChunk(index) if is_past => Need::PastChunk(era.revision, index),
        need => need,
    };
    hunt.gear.clear();
    for (hero, gear) in quarters::party_gear(draft)? {
        let stats = match gear.stats(era.content) {
            Err(Stop::Needs(needs)) => {
                return Err(Stop::Needs(needs.into_iter().map(in_its_era).collect()));
            }
            stats => stats?,
        };
        hunt.gear.insert(hero, stats);
    }
    (hunt.revision, hunt.turned_at) = (era.revision, era.turned_at);
    hunt.plan(Camp::of(draft)?, IdleContent::of(era.content));
    Ok(())
}

impl Camp {
    /// A hunt without a run is over, and leaves only the wait that it owes.
    pub(crate) fn keep(&mut self, hunt: Hunt) {
        if hunt.legs.is_empty() {
            self.rests_until = hunt.rests_until;
        } else {
            self.hunt = Some(hunt);
        }
    }

    /// The least XP that takes one of the party to its next level.
    fn xp_to_a_level(&self, rules: &IdleContent) -> Option<u64> {
        let growing = self
            .own_party()
            .map(|hero| (hero.level(rules), hero.xp))
            .filter(|(level, _)| *level < rules.idle.max_level);
        growing.map(|(level, xp)| rules.idle.xp_for(level + 1) - xp).min()
    }
}

impl Hunt {
    /// Fixes the run as of `settled_at`. A run that comes out the same goes on from where it was.
    /// There is none without a party, or once the stage is no longer published.
    fn plan(&mut self, camp: &Camp, rules: &IdleContent) {
        let hired = camp
            .mercenary
            .as_ref()
            .filter(|hired| camp.party.contains(&hired.id) && self.settled_at < hired.until);
        let own = camp.own_party().map(|hero| {
            hero.stats_wearing(&self.gear.get(&hero.id).cloned().unwrap_or_default(), rules)
        });
        let party = Party::new(
            own.chain(hired.map(|hired| hired.stats.clone())).collect(),
            &camp.bonus(rules),
        );
        let place = rules.stages.get(&self.stage).zip(rules.difficulties.get(&self.difficulty));
        let run = party
            .zip(place)
            .map(|(party, (stage, difficulty))| party.run(stage, difficulty, rules));
        let position_millis = match self.legs.first() {
            Some(leg) if Some(&leg.run) == run.as_ref() => leg.position_millis,
            _ => {
                self.leave_run();
                0
            }
        };
        let until = hired.map_or(Timestamp::FOREVER, |hired| hired.until);
        self.legs = Vec::from_iter(run.map(|run| Leg { run, position_millis, until }));
        self.outgrown = false;
    }

    pub(crate) fn leave_run(&mut self) {
        let wait =
            self.legs.first().map_or(0, |leg| leg.run.wait_after_leaving_at(leg.position_millis));
        if wait > 0 {
            self.rests_until = self.settled_at.plus(Duration::from_millis(wait));
        }
        self.legs.clear();
    }

    fn earn_until(&mut self, end: Timestamp, camp: &mut Camp, rules: &IdleContent) -> Earnings {
        let mut total = Earnings::default();
        while let Some(leg) = self.legs.first_mut().filter(|_| self.settled_at < end) {
            let to_a_level = camp.xp_to_a_level(rules);
            let to = end.min(leg.until);
            let from = self.settled_at.max(self.rests_until.min(to));
            let until_outgrown = if self.outgrown { Some(0) } else { to_a_level }
                .and_then(|xp| leg.millis_to_finish_earning(xp));
            let millis = millis_between(from, to).min(until_outgrown.unwrap_or(u64::MAX));
            let earned = leg.advance(millis, camp);
            self.settled_at = from.plus(Duration::from_millis(millis));
            self.outgrown |= to_a_level.is_some_and(|xp| earned.xp >= xp);
            let is_replanned =
                leg.until <= self.settled_at || (self.outgrown && leg.position_millis == 0);
            self.reward(earned, camp, rules);
            if is_replanned {
                self.plan(camp, rules);
            }
            total = total.plus(earned);
        }
        self.settled_at = self.settled_at.max(end);
        total
    }

    fn reward(&self, earned: Earnings, camp: &mut Camp, rules: &IdleContent) {
        let most_xp = rules.idle.xp_for(rules.idle.max_level);
        for hero in camp.heroes.iter_mut().filter(|hero| camp.party.contains(&hero.id)) {
            hero.xp = hero.xp.saturating_add(earned.xp).min(hero.xp.max(most_xp));
        }
        if earned.boss_kills > 0
            && camp.cleared.entry(self.difficulty.clone()).or_default().insert(self.stage.clone())
        {
            for table in
                rules.stages.get(&self.stage).into_iter().flat_map(|stage| stage.boss_drops.keys())
            {
                *camp.first_drops_due.entry(table.clone()).or_default() += 1;
            }
        }
    }
}

impl Leg {
    /// The time until the end of the run in which `xp` more will have been earned.
    fn millis_to_finish_earning(&self, xp: u64) -> Option<u64> {
        let rest = self.run.millis - self.position_millis;
        let runs_after = match xp.saturating_sub(self.run.earnings(self.position_millis, rest).xp) {
            0 => 0,
            short => {
                short.div_ceil(Some(self.run.earnings(0, self.run.millis).xp).filter(|xp| *xp > 0)?)
            }
        };
        Some(runs_after.saturating_mul(self.run.millis).saturating_add(rest))
    }

    fn advance(&mut self, millis: u64, camp: &mut Camp) -> Earnings {
        let earned = self.run.earnings(self.position_millis, millis);
        for (table, (per_kill, per_boss)) in &self.run.drops {
            let due = camp.drops_due.entry(table.clone()).or_default();
            *due = due
                .saturating_add(per_kill.saturating_mul(earned.kills))
                .saturating_add(per_boss.saturating_mul(earned.boss_kills));
        }
        self.position_millis = (self.position_millis + millis) % self.run.millis;
        earned
    }
}
