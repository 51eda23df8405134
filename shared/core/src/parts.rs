//! Stored data whose meaning only a mechanic knows. The kernel keeps it as it is.

use std::{
    collections::BTreeMap,
    marker::PhantomData,
    ops::{Deref, DerefMut},
};

use minicbor::{Decode, Decoder, Encode, Encoder, decode, encode};

/// Of a value in CBOR. Growing a buffer from nothing takes longer than the encoding does.
const USUAL_BYTES: usize = 256;

/// What can be the body of a row, or a part of one.
pub trait Stored: Encode<()> + for<'b> Decode<'b, ()> {}

impl<T: Encode<()> + for<'b> Decode<'b, ()>> Stored for T {}

/// One value, still in CBOR.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opaque(pub Vec<u8>);

impl Opaque {
    pub fn of(value: &impl Encode<()>) -> Self {
        let mut cbor = Vec::with_capacity(USUAL_BYTES);
        minicbor::encode(value, &mut cbor).expect("writing to memory cannot fail");
        Self(cbor)
    }

    pub fn read<T: Stored>(&self) -> Result<T, decode::Error> {
        minicbor::decode(&self.0)
    }
}

impl<C> Encode<C> for Opaque {
    fn encode<W: encode::Write>(
        &self,
        encoder: &mut Encoder<W>,
        _: &mut C,
    ) -> Result<(), encode::Error<W::Error>> {
        encoder.encode(Encoded(&self.0))?.ok()
    }
}

impl<'b, C> Decode<'b, C> for Opaque {
    fn decode(decoder: &mut Decoder<'b>, _: &mut C) -> Result<Self, decode::Error> {
        Ok(Self(decoder.decode::<Encoded<'_>>()?.0.to_vec()))
    }
}

/// An [`Opaque`] that is only borrowed.
struct Encoded<'a>(&'a [u8]);

impl<C> Encode<C> for Encoded<'_> {
    fn encode<W: encode::Write>(
        &self,
        encoder: &mut Encoder<W>,
        _: &mut C,
    ) -> Result<(), encode::Error<W::Error>> {
        encoder.writer_mut().write_all(self.0).map_err(encode::Error::write)
    }
}

impl<'b, C> Decode<'b, C> for Encoded<'b> {
    fn decode(decoder: &mut Decoder<'b>, _: &mut C) -> Result<Self, decode::Error> {
        let start = decoder.position();
        decoder.skip()?;
        Ok(Self(&decoder.input()[start..decoder.position()]))
    }
}

/// A field that a mechanic keeps in the kernel's record `Record`, under a number that the record
/// does not use. It has its type's default until it is set.
pub struct Field<Record, T>(usize, PhantomData<fn(Record) -> T>);

impl<Record, T> Field<Record, T> {
    pub const fn at(number: usize) -> Self {
        Self(number, PhantomData)
    }
}

/// A record of the kernel's, with the mechanics' fields beside its own. It derefs to its own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Extended<Record> {
    pub own: Record,
    fields: BTreeMap<usize, Opaque>,
}

impl<Record> Extended<Record> {
    /// Panics if the field holds a value of another type, which only a bug can have put there.
    pub fn get<T: Stored + Default>(&self, field: Field<Record, T>) -> T {
        self.try_get(field).expect("a field holds the type that it was declared with")
    }

    pub fn try_get<T: Stored + Default>(
        &self,
        field: Field<Record, T>,
    ) -> Result<T, decode::Error> {
        self.fields.get(&field.0).map_or_else(|| Ok(T::default()), Opaque::read)
    }

    pub fn set<T: Stored + Default + PartialEq>(&mut self, field: Field<Record, T>, value: T) {
        if value != self.get(Field::at(field.0)) {
            self.fields.remove(&field.0);
            self.fields.extend((value != T::default()).then(|| (field.0, Opaque::of(&value))));
        }
    }

    pub fn change<T: Stored + Default + PartialEq, Answer>(
        &mut self,
        field: Field<Record, T>,
        change: impl FnOnce(&mut T) -> Answer,
    ) -> Answer {
        let mut value = self.get(Field::at(field.0));
        let answer = change(&mut value);
        self.set(field, value);
        answer
    }

    /// Moves a counter up or down.
    pub fn count(&mut self, counter: Field<Record, u32>, by: i32) {
        self.change(counter, |count| *count = count.saturating_add_signed(by));
    }

    /// The same fields, beside another record.
    pub fn beside<Other>(&self, own: Other) -> Extended<Other> {
        Extended { own, fields: self.fields.clone() }
    }
}

impl<Record> From<Record> for Extended<Record> {
    fn from(own: Record) -> Self {
        Self { own, fields: BTreeMap::new() }
    }
}

impl<Record> Deref for Extended<Record> {
    type Target = Record;

    fn deref(&self) -> &Record {
        &self.own
    }
}

impl<Record> DerefMut for Extended<Record> {
    fn deref_mut(&mut self) -> &mut Record {
        &mut self.own
    }
}

/// For a field of an extended record that may be left out. A mechanic's later field makes it null.
pub(crate) fn or_default<'b, C, T: Decode<'b, C> + Default>(
    decoder: &mut Decoder<'b>,
    context: &mut C,
) -> Result<T, decode::Error> {
    Ok(decoder.decode_with::<C, Option<T>>(context)?.unwrap_or_default())
}

/// A record is an array, with null wherever a number is not in use.
fn fields_in(record: &[u8]) -> Result<Vec<Option<&[u8]>>, decode::Error> {
    let mut decoder = Decoder::new(record);
    let fields = decoder.array_iter::<Option<Encoded<'_>>>()?;
    fields.map(|field| Ok(field?.map(|field| field.0))).collect()
}

impl<C, Record: Stored> Encode<C> for Extended<Record> {
    fn encode<W: encode::Write>(
        &self,
        encoder: &mut Encoder<W>,
        _: &mut C,
    ) -> Result<(), encode::Error<W::Error>> {
        let own = Opaque::of(&self.own);
        let mut fields = fields_in(&own.0).map_err(encode::Error::message)?;
        for (number, field) in &self.fields {
            fields.resize(fields.len().max(number + 1), None);
            fields[*number].get_or_insert(&field.0);
        }
        while fields.pop_if(|last| last.is_none()).is_some() {}
        encoder.encode(Vec::from_iter(fields.into_iter().map(|field| field.map(Encoded))))?.ok()
    }
}

impl<'b, C, Record: Stored> Decode<'b, C> for Extended<Record> {
    fn decode(decoder: &mut Decoder<'b>, _: &mut C) -> Result<Self, decode::Error> {
        let Encoded(stored) = decoder.decode()?;
        let own = minicbor::decode(stored)?;
        let written_again = Opaque::of(&own);
        let owned = fields_in(&written_again.0)?;
        let others = fields_in(stored)?.into_iter().enumerate().filter_map(|(number, field)| {
            let field = field.filter(|_| owned.get(number).is_none_or(Option::is_none))?;
            Some((number, Opaque(field.to_vec())))
        });
        Ok(Self { own, fields: others.collect() })
    }
}

/// What the mechanics keep beside the pointer to the current content. Every function has a copy of
/// it that is at most a few seconds old, so a rule reads it at no cost.
pub type Board = Extended<()>;
