//! The one check on every staff act. The route declares the duty, the handler whose accounts the
//! act touches, and the rule what it is worth.

use super::Duty;
use crate::{
    holdings::Holdings,
    ids::PlayerId,
    money::Cents,
    need::{Need, Stop},
    player::{Player, Role},
    refusal::{Code, Refusal},
    switches::Switches,
    time::Timestamp,
};

#[derive(Clone, Debug)]
pub struct Mandate {
    pub member: PlayerId,
    pub duty: Duty,
    /// Everyone who gains or loses by the act. None, for an act on the game as a whole.
    pub touches: Vec<PlayerId>,
    /// Set when the member is the second person, carrying out what this one asked for.
    pub asked_by: Option<PlayerId>,
    /// The name of the service key that acts in the member's name, if one does.
    pub key_name: Option<String>,
}

/// What a rule has declared of its act.
#[derive(Clone, Debug, Default)]
pub struct Stakes {
    pub worth: Cents,
    /// Why it needs a second person, whatever it is worth.
    pub never_alone: Option<String>,
}

impl Mandate {
    pub fn needs(&self) -> impl Iterator<Item = Need> {
        self.touches.iter().copied().chain([self.member]).chain(self.asked_by).map(Need::Account)
    }

    /// Before the rule runs: the member's role, and conflicts of interest.
    pub(crate) fn check_entitled(&self, holdings: &Holdings) -> Result<(), Stop> {
        let member = holdings.account(self.member)?;
        self.duty.check_held_by(member)?;
        if self.touches.contains(&self.member) {
            return Err(Code::OwnRequest
                .because("this concerns your own account, so someone else has to do it")
                .into());
        }
        for id in &self.touches {
            if holdings.account(*id)?.role != Role::Player && member.role != Role::Owner {
                return Err(Code::WrongRole
                    .because("only an owner acts on a member of staff")
                    .into());
            }
        }
        if let Some(id) = self.asked_by {
            if id == self.member {
                return Err(Code::OwnRequest.because("another person has to approve this").into());
            }
            if Duty::ReadFigures.check_held_by(holdings.account(id)?).is_err() {
                return Err(Code::ApprovalClosed
                    .because("whoever asked has lost their staff powers; reject the request")
                    .into());
            }
        }
        Ok(())
    }

    /// After the rule: counts the act towards the day's totals, and refuses one that is too much
    /// for one person.
    pub(crate) fn count(
        &self,
        stakes: &Stakes,
        holdings: &mut Holdings,
        switches: Switches,
        now: Timestamp,
    ) -> Result<(), Stop> {
        if self.asked_by.is_some() {
            return Ok(());
        }
        let too_much = |why: String| Err(second_person_needed(&why).into());
        if let Some(why) =
            stakes.never_alone.clone().filter(|_| switches.approval_above_cents.is_some())
        {
            return too_much(why);
        }
        if stakes.worth == Cents::ZERO {
            return Ok(());
        }
        if self.touches.contains(&holdings.player.id) {
            let today = holdings.player.moved_by_staff.add(stakes.worth, now);
            if switches.needs_a_second_person(today) {
                return too_much(format!("this makes {today} moved for the player today"));
            }
        }
        let today = holdings.account_mut(self.member)?.moved_as_staff.add(stakes.worth, now);
        if switches.members_daily_limit().is_some_and(|most| today > most) {
            return too_much(format!("this makes {today} moved by you today"));
        }
        Ok(())
    }

    /// Whether the commit has to fail if the member's row has moved. Two owners who ban or demote
    /// each other at once must not both succeed.
    pub fn races_with(&self, subject: &Player) -> bool {
        subject.role != Role::Player && subject.id != self.member
    }
}

fn second_person_needed(why: &str) -> Refusal {
    Code::ApprovalRequired.because(format!("{why}, so another person has to approve it"))
}
