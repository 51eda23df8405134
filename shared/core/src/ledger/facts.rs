//! What an entry records of its action. It is stored as the number of its kind, and then its fields.

use std::{any::Any, marker::PhantomData};

use minicbor::{Decode, Decoder, Encode, Encoder, decode, encode};

use crate::parts::{Opaque, Stored};

/// A kind of action, whose entries record a `T`. Its number and its name are permanent. Numbers from
/// 1,000 up are for studios.
pub struct Kind<T = ()> {
    heading: Heading,
    records: PhantomData<fn() -> T>,
}

#[derive(Clone, Copy, Debug)]
pub struct Heading {
    pub number: u32,
    /// What ledgers and the staff log show.
    pub name: &'static str,
    pub is_rolled: bool,
    /// Only staff who handle money see the sums of what it moved.
    pub is_confidential: bool,
    is_spread: bool,
}

impl Kind {
    /// One that records nothing beyond its movements.
    pub const fn bare(number: u32, name: &'static str) -> Self {
        Self::new(number, name).spread()
    }

    pub fn alone(&self) -> Facts {
        self.of(&())
    }
}

impl<T: Stored> Kind<T> {
    pub const fn new(number: u32, name: &'static str) -> Self {
        Self {
            heading: Heading {
                number,
                name,
                is_rolled: false,
                is_confidential: false,
                is_spread: false,
            },
            records: PhantomData,
        }
    }

    /// Each of its entries has a roll, and so a proof.
    pub const fn rolled(mut self) -> Self {
        self.heading.is_rolled = true;
        self
    }

    /// The sums of what its entries moved would tell an insider something of use to a player.
    pub const fn confidential(mut self) -> Self {
        self.heading.is_confidential = true;
        self
    }

    /// The fields of `T` follow the number directly, rather than as one value.
    pub const fn spread(mut self) -> Self {
        self.heading.is_spread = true;
        self
    }

    pub fn of(&self, value: &T) -> Facts<T> {
        let value = Opaque::of(value);
        let fields = match self.heading.is_spread {
            true => value.read().expect("a record is an array"),
            false => vec![value],
        };
        Facts { number: self.heading.number, fields, records: PhantomData }
    }

    pub fn is(&self, facts: &Facts) -> bool {
        facts.number == self.heading.number
    }

    /// `None` for facts of another kind.
    pub fn read(&self, facts: &Facts) -> Option<T> {
        match self.heading.is_spread {
            _ if !self.is(facts) => None,
            true => Opaque::of(&facts.fields).read().ok(),
            false => facts.fields.first()?.read().ok(),
        }
    }
}

/// A [`Kind`], whatever it records.
pub trait AnyKind: Sync {
    fn heading(&self) -> Heading;
    fn read_any(&self, facts: &Facts) -> Option<Box<dyn Any>>;
}

impl<T: Stored + 'static> AnyKind for Kind<T> {
    fn heading(&self) -> Heading {
        self.heading
    }

    fn read_any(&self, facts: &Facts) -> Option<Box<dyn Any>> {
        Some(Box::new(self.read(facts)?))
    }
}

/// What a rule returns: all that its reply and its proof are rendered from. A [`Kind`] makes it and
/// reads it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Facts<T = ()> {
    number: u32,
    fields: Vec<Opaque>,
    records: PhantomData<fn() -> T>,
}

impl<T> Facts<T> {
    pub fn number(&self) -> u32 {
        self.number
    }

    /// The same facts, for a caller that does not read them back or makes several kinds.
    pub fn untyped(self) -> Facts {
        Facts { number: self.number, fields: self.fields, records: PhantomData }
    }
}

impl<C> Encode<C> for Facts {
    fn encode<W: encode::Write>(
        &self,
        encoder: &mut Encoder<W>,
        _: &mut C,
    ) -> Result<(), encode::Error<W::Error>> {
        encoder.encode([&[Opaque::of(&self.number)], &self.fields[..]].concat())?.ok()
    }
}

impl<'b, C> Decode<'b, C> for Facts {
    fn decode(decoder: &mut Decoder<'b>, _: &mut C) -> Result<Self, decode::Error> {
        let stored: Vec<Opaque> = decoder.decode()?;
        let (number, fields) = stored.split_first().ok_or_else(decode::Error::end_of_input)?;
        Ok(Self { number: number.read()?, fields: fields.to_vec(), records: PhantomData })
    }
}
