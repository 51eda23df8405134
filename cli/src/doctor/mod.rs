//! `forja doctor`: tries a deployed stack as its players and its workers use it.

mod functions;
mod player;
mod settings;
mod workers;

use std::{fmt, time::Duration};

use anyhow::{Context, ensure};
use clap::Args;
use forja_api::App;
use forja_keys::{Purpose, ssm};
use reqwest::Url;

use self::player::Throwaway;
use crate::{
    Program,
    admin_client::Server,
    progress,
    stack::{Deployment, Stack, StackName},
};

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    stack: StackName,
    /// Where players reach the API, if not at the stack's ApiUrl
    #[arg(long)]
    url: Option<Url>,
    /// How many seconds the workers are given. The sweep runs every 60
    #[arg(long, default_value_t = 150)]
    wait: u64,
}

struct Patient {
    program: Program,
    stack: Stack,
    deployment: Deployment,
    api: Server,
    patience: Duration,
}

/// What a check saw when it passed, or else a [`Fault`] or the failure of one of its own calls.
type Finding = anyhow::Result<String>;

#[derive(Debug)]
struct Fault {
    problem: String,
    cure: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.problem)
    }
}

impl std::error::Error for Fault {}

fn fault(problem: impl fmt::Display, cure: impl Into<String>) -> anyhow::Error {
    Fault { problem: format!("{problem:#}"), cure: cure.into() }.into()
}

impl Patient {
    fn log_of(&self, function: &str) -> String {
        format!("the log /forja/{}/{function}", self.stack.name)
    }

    fn deploy_again(&self) -> String {
        format!("make deploy STACK={}", self.stack.name)
    }

    async fn open_table(&self) -> anyhow::Result<App> {
        let Stack { name, aws } = &self.stack;
        let cure = format!(
            "For a new stack, run `forja setup --stack {name}`. For one in use, run `forja keys import FILE --stack {name}` and `make restart STACK={name}`."
        );
        let keys = ssm::read(aws, &self.stack.keys_path(), Purpose::GENERATED)
            .await
            .map_err(|error| fault(error, &cure))?;
        let app = forja_context::Context::new(self.stack.store(self.program.game, keys), None);
        app.reread_head().await.map_err(|error| fault(error, &cure))?;
        Ok(app)
    }
}

#[derive(Default)]
struct Chart {
    failures: usize,
}

impl Chart {
    fn note(&mut self, check: &str, finding: Finding) {
        self.note_as("FAILED", check, &finding);
        self.failures += usize::from(finding.is_err());
    }

    fn note_as(&self, bad: &str, check: &str, finding: &Finding) {
        match finding {
            Ok(seen) => println!("ok      {check}: {seen}"),
            Err(error) => {
                let unchecked = "This could not be checked. See that your credentials allow the call, and try again.";
                println!("{bad:<7} {check}: {error:#}");
                println!(
                    "        Cure: {}",
                    error.downcast_ref::<Fault>().map_or(unchecked, |fault| &fault.cure)
                );
            }
        }
    }

    /// For what a stack can do without unless it is for production.
    fn note_for_production(&mut self, patient: &Patient, check: &str, finding: Finding) {
        if patient.deployment.parameters.are_for_production() {
            self.note(check, finding);
        } else {
            self.note_as("warning", check, &finding);
        }
    }
}

pub async fn run(program: Program, options: Options) -> anyhow::Result<()> {
    let stack = options.stack.open().await;
    let deployment = stack.deployment().await?;
    let url = match options.url {
        Some(url) => url,
        None => deployment
            .outputs
            .of("ApiUrl")
            .parse()
            .context("the stack has no ApiUrl, so it is not Forja's")?,
    };
    let patient = &Patient {
        program,
        stack,
        deployment,
        api: Server::at(url),
        patience: Duration::from_secs(options.wait),
    };

    let mut chart = Chart::default();
    chart.note_for_production(patient, "concurrency", settings::concurrency(patient).await);
    chart.note_for_production(patient, "backups", settings::backups(patient).await);
    chart.note_for_production(patient, "alarms", settings::alarms(patient).await);
    chart.note("browser", player::preflight(patient).await);
    chart.note("functions", functions::start_and_query(patient).await);
    match patient.open_table().await {
        Ok(app) => {
            chart.note("keys", Ok("all are there, and the table is set up".to_owned()));
            chart.note_for_production(
                patient,
                "copy of the keys",
                settings::copy_of_keys(patient).await,
            );
            try_as_a_player(patient, &app, &mut chart).await?;
        }
        Err(error) => {
            chart.note("keys", Err(error));
            println!("Without them, a roll, mail and the workers cannot be tried.");
        }
    }
    ensure!(
        chart.failures == 0,
        "{} failed. Mend what they name, and run `forja doctor --stack {}` again",
        crate::words::counted(chart.failures, "check", "checks"),
        patient.stack.name
    );
    println!("The stack {} is healthy", patient.stack.name);
    Ok(())
}

async fn try_as_a_player(patient: &Patient, app: &App, chart: &mut Chart) -> anyhow::Result<()> {
    let last_sweep = app.last_sweep().await?;
    let player = Throwaway::open(app).await.context("opening a throwaway account")?;
    chart.note("roll", player.roll(patient).await);
    chart.note_for_production(patient, "mail", player.ask_for_mail(patient).await);

    let spinner = progress::spinner("Waiting for the workers");
    let (log, stream, events, payments, schedule) = tokio::join!(
        workers::log(patient, app, &player),
        workers::stream(patient, app, &player),
        workers::events_queue(patient, app, &player),
        workers::payments_queue(patient, app),
        workers::schedule(patient, app, last_sweep),
    );
    drop(spinner);
    chart.note("stream", stream);
    chart.note("log", log);
    chart.note("events queue", events);
    chart.note("payments queue", payments);
    chart.note("schedule", schedule);
    forja_privacy::erase_regardless(app, player.id).await.context("erasing the throwaway account")
}
