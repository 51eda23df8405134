//! A studio's own game: Forja's, and an orchard.

mod function;
pub mod orchard;

use forja::Program;
use forja_core::game::Game;

static GAME: Game = forja_game::GAME.with(&[&orchard::Orchard]);

pub const PROGRAM: Program = Program {
    game: &GAME,
    own_functions: &[function::FUNCTION],
    lambda_binary: Some("studio-lambda"),
};
