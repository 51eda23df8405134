//! A game, with the functions that serve it. This is all that a `main` has to name.

use std::{env, process::ExitCode, sync::Arc};

use forja_api::{App, Function, openapi};
use forja_catalog::ApiDocument;
use forja_core::game::Game;
use forja_store::Error;

use crate::{FUNCTIONS, WORKERS, commands, refusals};

#[derive(Clone, Copy)]
pub struct Program {
    pub game: &'static Game,
    /// Those that a studio has added to Forja's.
    pub own_functions: &'static [Function],
    /// The one binary that calls [`Program::serve`] for every function. Without it each function has a
    /// binary of its own name.
    pub lambda_binary: Option<&'static str>,
}

impl Program {
    pub const fn of(game: &'static Game) -> Self {
        Self { game, own_functions: &[], lambda_binary: None }
    }

    pub fn functions(self) -> Vec<&'static Function> {
        FUNCTIONS.iter().chain(self.own_functions).collect()
    }

    pub fn openapi(self) -> String {
        let mut document = openapi::document(self.game, &self.functions());
        refusals::list_in(&mut document);
        format!("{document:#}\n")
    }

    /// Has the `catalog` function serve this program's document.
    pub(crate) fn equip(self, app: &App) -> Result<(), Error> {
        app.part(|| Ok(ApiDocument(Arc::new(move || self.openapi())))).map(drop)
    }

    /// Runs as the `forja` command.
    pub fn run(self) -> ExitCode {
        match commands::run(self) {
            Ok(()) => ExitCode::SUCCESS,
            Err(error) => {
                eprintln!("error: {error:#}");
                ExitCode::FAILURE
            }
        }
    }

    /// Runs on Lambda, as the function that the template names as its handler.
    pub fn serve(self) -> ExitCode {
        let name = env::var("_HANDLER").unwrap_or_default();
        if let Some(function) = self.functions().into_iter().find(|function| function.name == name)
        {
            return forja_lambda::serve_with(self.game, function, &|app| self.equip(app));
        }
        match WORKERS.iter().find(|worker| worker.name == name) {
            Some(worker) => forja_lambda::work(self.game, worker),
            None => {
                eprintln!("error: _HANDLER has to name a function, and is {name:?}");
                ExitCode::FAILURE
            }
        }
    }
}
