//! Rewarded ads on the web. The ad network tells only the browser that one was watched, so a claim
//! proves nothing, and the daily cap is all that stands between a script and the reward.

use forja_core::{
    draft::Draft,
    ledger::Facts,
    money::Diamonds,
    need::Stop,
    player::{Player, Role},
    refusal::{Code, Refusal},
    time::Timestamp,
};
use minicbor::{Decode, Encode};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    WEB_AD_REWARD, ads::counted_today, camp::Camp, content::IdleContent, refusals::AD_CAP_REACHED,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct WebAdViews {
    #[n(0)]
    rewarded: u32,
    #[n(1)]
    last_rewarded_at: Timestamp,
}

impl WebAdViews {
    fn rewarded_today(&self, now: Timestamp) -> u32 {
        counted_today(self.rewarded, self.last_rewarded_at, now)
    }

    pub fn left_today(&self, rules: &IdleContent, now: Timestamp) -> u32 {
        rules.ads.on_the_web().daily_cap.saturating_sub(self.rewarded_today(now))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct WebAdReward {
    #[n(0)]
    pub diamonds: Diamonds,
    #[n(1)]
    pub left_today: u32,
}

/// The ad network's script tracks whoever loads it, and it runs with the page's access to the
/// session. So it is kept from minors and from staff.
pub fn check_audience(player: &Player, now: Timestamp) -> Result<(), Refusal> {
    if player.role != Role::Player {
        return Err(Code::StaffCannotPlay.because("staff accounts are shown no ads"));
    }
    if player.gate.is_a_minor(now) {
        return Err(Code::Underage.because("ads on the web are for players of 18 or older"));
    }
    Ok(())
}

pub fn reward(draft: &mut Draft<'_>) -> Result<Facts<WebAdReward>, Stop> {
    let (rules, now) = (IdleContent::of(draft.content()), draft.now());
    let terms = rules.ads.on_the_web();
    check_audience(draft.player(), now)?;
    let views = &mut Camp::of_mut(draft)?.web_ads;
    if views.left_today(rules, now) == 0 {
        let detail = format!("{} ads a day are rewarded on the web", terms.daily_cap);
        return Err(AD_CAP_REACHED.because(detail).at_most(terms.daily_cap).into());
    }
    views.rewarded = views.rewarded_today(now) + 1;
    views.last_rewarded_at = now.max(views.last_rewarded_at);
    let paid = WebAdReward { diamonds: terms.diamonds, left_today: views.left_today(rules, now) };
    draft.credit(paid.diamonds)?;
    Ok(WEB_AD_REWARD.of(&paid))
}
