//! Symbols, and the grids that a round is made of.

use std::fmt;

use minicbor::{Decode, Decoder, Encode, Encoder, decode, encode};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use strum::VariantArray;
use utoipa::ToSchema;

pub const COLUMNS: usize = 6;
pub const ROWS: usize = 5;
pub const CELLS: usize = COLUMNS * ROWS;

/// Stored, and written in proofs, by its position here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema, VariantArray)]
#[schema(as = SlotSymbol)]
pub enum Symbol {
    Princesa,
    Flor,
    Cristal,
    Moeda,
    Gata,
    X,
    Mult2x,
    Mult5x,
    Mult10x,
    Mult25x,
    Mult1000x,
}

impl Symbol {
    pub fn multiplier(self) -> Option<u32> {
        match self {
            Self::Mult2x => Some(2),
            Self::Mult5x => Some(5),
            Self::Mult10x => Some(10),
            Self::Mult25x => Some(25),
            Self::Mult1000x => Some(1000),
            _ => None,
        }
    }
}

/// 30 hex digits, one for each symbol, column by column from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ToSchema)]
#[schema(value_type = String, as = PackedGrid)]
pub struct Grid(pub [Symbol; CELLS]);

impl Grid {
    pub fn rows(&self) -> Vec<Vec<Symbol>> {
        (0..ROWS).map(|row| self.0.iter().skip(row).step_by(ROWS).copied().collect()).collect()
    }

    fn packed(&self) -> [u8; CELLS / 2] {
        std::array::from_fn(|pair| (self.0[2 * pair] as u8) << 4 | self.0[2 * pair + 1] as u8)
    }

    fn unpack(packed: &[u8]) -> Option<Self> {
        let codes = packed.iter().flat_map(|pair| [pair >> 4, pair & 15]);
        let symbols: Option<Vec<_>> =
            codes.map(|code| Symbol::VARIANTS.get(usize::from(code)).copied()).collect();
        symbols?.try_into().ok().map(Self)
    }
}

const NOT_A_GRID: &str = "a grid is 30 symbols, each a hex digit from 0 to a";

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.packed()))
    }
}

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let packed: Vec<u8> = hex::deserialize(deserializer)?;
        Self::unpack(&packed).ok_or_else(|| de::Error::custom(NOT_A_GRID))
    }
}

impl<C> Encode<C> for Grid {
    fn encode<W: encode::Write>(
        &self,
        encoder: &mut Encoder<W>,
        _: &mut C,
    ) -> Result<(), encode::Error<W::Error>> {
        encoder.bytes(&self.packed())?.ok()
    }
}

impl<'b, C> Decode<'b, C> for Grid {
    fn decode(decoder: &mut Decoder<'b>, _: &mut C) -> Result<Self, decode::Error> {
        Self::unpack(decoder.bytes()?).ok_or_else(|| decode::Error::message(NOT_A_GRID))
    }
}

/// Every grid that a round shows, in order: the base spin's, then those of any free spins. A spin
/// ends at its first grid without a win.
#[derive(
    Clone, Debug, Default, PartialEq, Eq, Encode, Decode, Serialize, Deserialize, ToSchema,
)]
#[cbor(transparent)]
#[schema(as = PackedRound)]
pub struct Round(#[n(0)] pub Vec<Grid>);

impl fmt::Display for Round {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|grid| write!(f, "{grid}"))
    }
}
