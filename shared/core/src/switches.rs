//! What the operator can turn on and off without publishing content or deploying.

use std::time::Duration;

use minicbor::{Decode, Decoder, Encode, Encoder, decode, encode};
use serde_json::json;

use crate::{
    money::Cents,
    parts::{Extended, Field},
    refusal::{Code, Refusal},
};

crate::schemas::named!(
    /// Something that is on until it is paused: its permanent number below 64, and its name. Numbers
    /// from 32 up are for studios.
    Feature(u8),
    "Feature"
);

pub const NEW_ACCOUNTS: Feature = Feature(0, "registration");
/// Whatever any mechanic sells for the operator.
pub const STORE: Feature = Feature(7, "store");
pub const MESSAGES: Feature = Feature(9, "messages");

/// Something that is off until it is switched on: its permanent number below 64, its name, and what
/// it means. Numbers from 32 up are for studios.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flag(pub u8, pub &'static str, pub &'static str);

pub const REQUIRE_CONFIRMED_AGE: Flag = Flag(
    1,
    "requireConfirmedAge",
    "Whether betting and selling for reais need an age that staff have confirmed.",
);
pub const REQUIRE_CONFIRMED_EMAIL: Flag = Flag(
    4,
    "requireConfirmedEmail",
    "Whether paying, trading, writing to a player and cashing out need a confirmed e-mail address.",
);
pub const INVITATIONS_ONLY: Flag =
    Flag(5, "invitationsOnly", "Whether an account takes an invitation.");
pub const MAINTENANCE: Flag =
    Flag(6, "maintenance", "Players can read, and protect their accounts, and nothing else.");

/// What stops players from doing an action. It goes by the kind of action, never by a roll's result.
#[derive(Clone, Copy, Debug)]
pub enum Switch {
    /// Maintenance, a ban, and this flag being off.
    Bet(Flag),
    /// Maintenance, a ban, and a pause of any of these.
    Play(&'static [Feature]),
    /// Maintenance and this pause, but no ban: a banned player can still take their money.
    Pause(Feature),
    /// Only maintenance. It is for taking one's own goods back, and for what no player does.
    Maintenance,
    /// Nothing, since it protects the player.
    Never,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Switches {
    flags: u64,
    paused: u64,
    /// Past this for one player in a day, or five times this for one member of staff, an act that
    /// moves value needs a second person.
    pub approval_above_cents: Option<Cents>,
}

fn with_bit(bits: u64, number: u8, is_set: bool) -> u64 {
    bits & !(1 << number) | u64::from(is_set) << number
}

impl Switches {
    pub fn is_on(&self, flag: Flag) -> bool {
        self.flags >> flag.0 & 1 == 1
    }

    pub fn is_paused(&self, feature: Feature) -> bool {
        self.paused >> feature.0 & 1 == 1
    }

    pub fn with(self, flag: Flag, is_on: bool) -> Self {
        Self { flags: with_bit(self.flags, flag.0, is_on), ..self }
    }

    pub fn pausing(self, feature: Feature, is_paused: bool) -> Self {
        Self { paused: with_bit(self.paused, feature.0, is_paused), ..self }
    }

    /// What one member of staff may move in a day, over all players.
    pub fn members_daily_limit(&self) -> Option<Cents> {
        self.approval_above_cents.map(|most| most.times(5))
    }

    pub fn needs_a_second_person(&self, worth: Cents) -> bool {
        self.approval_above_cents.is_some_and(|most| worth > most)
    }

    pub(crate) fn check(&self, switch: Switch) -> Result<(), Refusal> {
        let needed = match &switch {
            Switch::Never => return Ok(()),
            _ if self.is_on(MAINTENANCE) => {
                return Err(Code::Maintenance
                    .because("the game is under maintenance")
                    .retry_after(Duration::from_mins(1)));
            }
            Switch::Bet(flag) if !self.is_on(*flag) => {
                return Err(
                    Code::GameOff.because(format!("the operator has not switched {} on", flag.1))
                );
            }
            Switch::Bet(_) | Switch::Maintenance => &[],
            Switch::Play(features) => *features,
            Switch::Pause(feature) => std::slice::from_ref(feature),
        };
        match needed.iter().find(|feature| self.is_paused(**feature)) {
            Some(feature) => {
                Err(Code::FeaturePaused
                    .because(format!("the operator has paused {}", json!(feature))))
            }
            None => Ok(()),
        }
    }
}

/// As it is stored. Each flag is the field with its number, so no flag is numbered 7 or 8.
#[derive(Encode, Decode)]
struct SwitchRecord {
    #[n(7)]
    paused: u64,
    #[n(8)]
    approval_above_cents: Option<Cents>,
}

impl<C> Encode<C> for Switches {
    fn encode<W: encode::Write>(
        &self,
        encoder: &mut Encoder<W>,
        _: &mut C,
    ) -> Result<(), encode::Error<W::Error>> {
        let Self { flags, paused, approval_above_cents } = *self;
        let mut record = Extended::from(SwitchRecord { paused, approval_above_cents });
        (0..64).for_each(|number| record.set(Field::at(number), flags >> number & 1 == 1));
        encoder.encode(record)?.ok()
    }
}

impl<'b, C> Decode<'b, C> for Switches {
    fn decode(decoder: &mut Decoder<'b>, _: &mut C) -> Result<Self, decode::Error> {
        let (record, mut flags): (Extended<SwitchRecord>, _) = (decoder.decode()?, 0);
        for number in 0..64 {
            flags = with_bit(flags, number, record.try_get(Field::at(number.into()))?);
        }
        Ok(Self { flags, paused: record.paused, approval_above_cents: record.approval_above_cents })
    }
}
