use minicbor::{Decode, Encode};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::grid::Symbol;

/// The least and the most symbols that each column of the paytable pays for.
pub const BANDS: [(u8, u8); 7] = [(8, 8), (9, 9), (10, 10), (11, 11), (12, 14), (15, 19), (20, 30)];

/// What 8, 9, 10, 11, 12 to 14, 15 to 19 and 20 or more of a symbol pay, in tenths of the bet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "PascalCase", deny_unknown_fields)]
pub struct Paytable {
    #[n(0)]
    pub princesa: [u32; 7],
    #[n(1)]
    pub flor: [u32; 7],
    #[n(2)]
    pub cristal: [u32; 7],
    #[n(3)]
    pub moeda: [u32; 7],
}

impl Default for Paytable {
    fn default() -> Self {
        Self {
            princesa: [60, 90, 400, 450, 500, 750, 1000],
            flor: [40, 75, 300, 350, 400, 500, 750],
            cristal: [10, 20, 30, 50, 100, 150, 200],
            moeda: [2, 3, 4, 5, 8, 15, 25],
        }
    }
}

impl Paytable {
    pub fn rows(&self) -> [(Symbol, &[u32; 7]); 4] {
        [
            (Symbol::Princesa, &self.princesa),
            (Symbol::Flor, &self.flor),
            (Symbol::Cristal, &self.cristal),
            (Symbol::Moeda, &self.moeda),
        ]
    }
}
