//! The idle game: heroes who hunt while their player is away, and what makes them stronger.

pub mod ads;
pub mod camp;
pub mod combat;
pub mod content;
mod earning;
pub mod hero;
pub mod hunt;
pub mod loot;
pub mod progress;
pub mod roster;
pub mod stats;
pub mod training;
