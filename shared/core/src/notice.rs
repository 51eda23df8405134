//! What players are told.

use minicbor::{Decode, Encode};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    ids::{EntryId, PlayerId},
    ledger::Kind,
    money::{Cents, Currency, Diamonds, Gold},
    parts::{Extended, Field},
};

/// The event that tells a player something.
pub const NOTIFY: Kind<(PlayerId, Extended<Notice>)> = Kind::new(2, "notify").spread();

/// Its number and its name are permanent. Numbers from 1,000 up are for studios.
#[derive(Clone, Copy)]
pub struct NoticeKind {
    pub number: u32,
    pub name: &'static str,
    /// The notice in English.
    pub text: fn(&Notice) -> String,
    /// Whether it goes to the player's devices too.
    pub is_pushed: bool,
}

impl NoticeKind {
    pub const fn new(number: u32, name: &'static str, text: fn(&Notice) -> String) -> Self {
        Self { number, name, text, is_pushed: false }
    }

    pub const fn pushed(number: u32, name: &'static str, text: fn(&Notice) -> String) -> Self {
        Self { number, name, text, is_pushed: true }
    }
}

pub const NEW_MESSAGE: NoticeKind =
    NoticeKind::new(9, "message", |_| "You have a new message.".to_owned());
pub const ANNOUNCEMENT: NoticeKind =
    NoticeKind::new(10, "broadcast", |_| "There is an announcement.".to_owned());
pub const GRANTED: NoticeKind =
    NoticeKind::new(18, "granted", |_| "The game's staff have sent you a gift.".to_owned());
pub const BANNED: NoticeKind = NoticeKind::new(19, "banned", |_| {
    "Your account is banned. You can still take back your goods and cash out.".to_owned()
});
pub const BAN_LIFTED: NoticeKind =
    NoticeKind::new(20, "banLifted", |_| "The ban on your account has been lifted.".to_owned());

/// A field of a notice that names one of a mechanic's rows: a number that [`Notice`] does not use, and
/// the name that clients see.
#[derive(Clone, Copy)]
pub struct Subject(pub usize, pub &'static str);

/// Something to tell a player, as facts that a client can put in its own language.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Notice {
    #[n(0)]
    #[serde(skip)]
    pub kind: u32,
    #[n(3)]
    pub item_name: Option<String>,
    #[n(4)]
    pub amount_cents: Option<Cents>,
    #[n(5)]
    pub fee_cents: Option<Cents>,
    #[n(6)]
    pub from_player_id: Option<PlayerId>,
    #[n(7)]
    pub gold: Option<Gold>,
    #[n(8)]
    pub diamonds: Option<Diamonds>,
    /// How many more kinds of item a grant has than the one that is named.
    #[n(9)]
    pub other_items: Option<u32>,
    /// Of Premium and of the Merchant Pass together.
    #[n(10)]
    pub days: Option<u32>,

    /// Whether a message's sender is really of the game's staff.
    #[n(12)]
    pub from_staff: Option<bool>,
    /// Of `price`. Reais are in `amountCents` instead.
    #[n(13)]
    pub currency: Option<Currency>,
    #[n(15)]
    pub price: Option<u64>,
}

impl Notice {
    pub fn of(kind: NoticeKind) -> Self {
        Self { kind: kind.number, ..Self::default() }
    }

    pub fn item(&self) -> &str {
        self.item_name.as_deref().unwrap_or_default()
    }

    pub fn amount(&self) -> Cents {
        self.amount_cents.unwrap_or_default()
    }

    /// Its price in words, whether that is in reais or in a currency.
    pub fn price(&self) -> String {
        match self.price.zip(self.currency) {
            Some((price, currency)) => format!("{price} {currency}"),
            None => self.amount().to_string(),
        }
    }

    /// Names the rows that it is about. A row has the id of the entry that made it.
    pub fn about<const N: usize>(self, rows: [(Subject, Option<[u8; 16]>); N]) -> Extended<Self> {
        let mut notice = Extended::from(self);
        rows.into_iter()
            .for_each(|(subject, id)| notice.set(Field::at(subject.0), id.map(EntryId)));
        notice
    }
}
