//! Rewarded ads. The player asks for a token, the ad network's signed callback brings it back, and
//! only then are diamonds given.

use forja_core::{
    draft::Draft,
    ids::EntryId,
    ledger::Facts,
    need::Stop,
    refusal::{Code, Refusal},
    time::{Timestamp, minutes},
};
use minicbor::{Decode, Encode};

use crate::{AD_REWARD, AD_START, camp::Camp, content::IdleContent, refusals::AD_CAP_REACHED};

/// An app loads its next ad while one plays, and a callback can be late.
const MAX_WAITING: usize = 3;
const MINUTES_TO_WATCH: u32 = 120;

#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct AdViews {
    /// The entries that began an ad, and when.
    #[n(0)]
    waiting: Vec<(EntryId, Timestamp)>,
    #[n(1)]
    rewarded: u32,
    #[n(2)]
    last_rewarded_at: Timestamp,
}

/// What is left of a count that begins again at midnight in São Paulo.
pub(crate) fn counted_today(count: u32, last_at: Timestamp, now: Timestamp) -> u32 {
    if last_at.date_in_sao_paulo() >= now.date_in_sao_paulo() { count } else { 0 }
}

impl AdViews {
    fn rewarded_today(&self, now: Timestamp) -> u32 {
        counted_today(self.rewarded, self.last_rewarded_at, now)
    }

    pub fn left_today(&self, rules: &IdleContent, now: Timestamp) -> u32 {
        rules.ads.daily_cap.saturating_sub(self.rewarded_today(now))
    }

    fn check_cap(&self, rules: &IdleContent, now: Timestamp) -> Result<(), Refusal> {
        if self.left_today(rules, now) == 0 {
            return Err(AD_CAP_REACHED
                .because(format!("{} ads a day are rewarded", rules.ads.daily_cap))
                .at_most(rules.ads.daily_cap));
        }
        Ok(())
    }
}

pub fn begin(draft: &mut Draft<'_>) -> Result<Facts, Stop> {
    let (rules, now, id) = (IdleContent::of(draft.content()), draft.now(), draft.entry_id());
    let ads = &mut Camp::of_mut(draft)?.ads;
    ads.check_cap(rules, now)?;
    ads.waiting.insert(0, (id, now));
    ads.waiting.truncate(MAX_WAITING);
    Ok(AD_START.alone())
}

/// The amount is the content's, whatever the callback says.
pub fn reward(draft: &mut Draft<'_>, begun_by: EntryId) -> Result<Facts, Stop> {
    let (rules, now) = (IdleContent::of(draft.content()), draft.now());
    let ads = &mut Camp::of_mut(draft)?.ads;
    let waiting = ads
        .waiting
        .iter()
        .position(|(id, at)| *id == begun_by && now < at.plus(minutes(MINUTES_TO_WATCH)));
    ads.waiting.remove(
        waiting.ok_or_else(|| Code::NotFound.because("this ad is not waiting for its reward"))?,
    );
    ads.check_cap(rules, now)?;
    ads.rewarded = ads.rewarded_today(now) + 1;
    ads.last_rewarded_at = now.max(ads.last_rewarded_at);
    draft.credit(rules.ads.diamonds)?;
    Ok(AD_REWARD.alone())
}
