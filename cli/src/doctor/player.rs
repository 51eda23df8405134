//! The checks that go through the gateway, as a player's browser does.

use anyhow::{Context, anyhow, ensure};
use forja_account::registration;
use forja_api::App;
use forja_core::{
    content::Content,
    gift::{Gift, GiftItem},
    grant,
    ids::{CopyId, PlayerId},
    item::Quality,
    ledger::{Account, Actor},
    money::Gold,
    player::Role,
};
use forja_store::Action;
use mechanic_crafting::CRAFTING_MECHANIC;
use reqwest::{Method, RequestBuilder};
use serde_json::json;

use super::{Finding, Patient, fault};
use crate::{admin_client::send, setup};

/// A write with every header that the web client sends.
const METHOD: &str = "PUT";
const HEADERS: &str = "authorization,content-type,idempotency-key";

pub(super) async fn preflight(patient: &Patient) -> Finding {
    let deployment = &patient.deployment;
    let others =
        deployment.parameters.of("CorsOrigins").split(',').filter(|origin| !origin.is_empty());
    let origins = Vec::from_iter([deployment.outputs.of("WebUrl")].into_iter().chain(others));
    for origin in &origins {
        try_origin(patient, origin).await.map_err(|error| {
            fault(error, format!("If a function does not start, mend that first. Otherwise run `{}`. If a proxy of your own stands before the API, have it pass OPTIONS and the CORS headers on.", patient.deploy_again()))
        })?;
    }
    Ok(format!("a page at {} may call the API", origins.join(" or ")))
}

async fn try_origin(patient: &Patient, origin: &str) -> anyhow::Result<()> {
    let request =
        patient.api.public_request(Method::OPTIONS, "/api/me/limits")?.header("origin", origin);
    let request = request
        .header("access-control-request-method", METHOD)
        .header("access-control-request-headers", HEADERS);
    let reply = request.send().await.context("could not reach the API")?;
    ensure!(reply.status().is_success(), "a preflight was answered {}", reply.status());
    for (header, wanted) in [("origin", origin), ("methods", METHOD), ("headers", HEADERS)] {
        let header = format!("access-control-allow-{header}");
        let given =
            reply.headers().get(&header).and_then(|value| value.to_str().ok()).unwrap_or_default();
        let allows = |wanted: &str| {
            given == "*" || given.split(',').any(|each| each.trim().eq_ignore_ascii_case(wanted))
        };
        ensure!(
            wanted.split(',').all(allows),
            "no page at {origin} can call the API: {header} lacks {wanted}"
        );
    }
    Ok(())
}

/// An account with two copies to fuse, if the game has any. It is made in the table, since registration may be closed.
pub(super) struct Throwaway {
    pub id: PlayerId,
    pub copies: Vec<CopyId>,
    can_fuse: bool,
    email: String,
    password: String,
}

impl Throwaway {
    pub async fn open(app: &App) -> anyhow::Result<Self> {
        let fusable = |content: &Content| {
            let copies =
                content.catalog.items()?.filter(|item| !item.kind.stacks() && !item.retired);
            Ok(copies.max_by_key(|item| item.is_ordinary_equipment()).map(|item| item.id.clone()))
        };
        let item_id = app.read_current(fusable).await?;
        let can_fuse = app.current().await?.published.content.rules.uses(CRAFTING_MECHANIC);
        let pair = |item_id| GiftItem {
            item_id,
            quantity: Some(2),
            quality_index: Some(Quality::Common.into()),
            affixes: Vec::new(),
            tradable: Some(false),
        };
        let gift = Gift {
            gold: Gold::new(1),
            items: Vec::from_iter(item_id.map(pair)),
            ..Gift::default()
        };

        let (id, password) = (PlayerId::for_a_trial(rand::random()), setup::generate_password());
        // SES accepts mail to its simulator, and delivers it to nobody.
        let email = format!("success+{id}@simulator.amazonses.com");
        let account = setup::made_up_account(&email, "forja doctor", password.clone().into());
        registration::open_as(app, id, &account, Role::Player, None).await?;
        let entry = app
            .commit(Action::unrepeatable(Actor::System, id), &|draft| grant::grant(draft, &gift))
            .await?;
        let copies =
            entry.copies_moved(Account::Mint, Account::Player).map(|copy| copy.id).collect();
        Ok(Self { id, copies, can_fuse, email, password })
    }

    async fn logged_in_post(
        &self,
        patient: &Patient,
        path: &str,
    ) -> anyhow::Result<RequestBuilder> {
        let login = patient.api.public_request(Method::POST, "/api/auth/login")?;
        let session = send(login.json(&json!({ "email": self.email, "password": self.password })))
            .await
            .map_err(|error| {
                fault(
                    format!("logging in failed: {}", one_line(&error)),
                    format!(
                        "Read {}. If it has no such request, the gateway is at fault: run `{}`.",
                        patient.log_of("account"),
                        patient.deploy_again()
                    ),
                )
            })?;
        Ok(patient
            .api
            .public_request(Method::POST, path)?
            .bearer_auth(session["token"].as_str().unwrap_or_default()))
    }

    pub async fn roll(&self, patient: &Patient) -> Finding {
        let failed = |function: &str, error: anyhow::Error| {
            let cure = format!(
                "Read {}. If a key has been changed, run `make restart STACK={}`.",
                patient.log_of(function),
                patient.stack.name
            );
            fault(format!("{function} answered {}", one_line(&error)), cure)
        };
        if !self.can_fuse {
            self.logged_in_post(patient, "/api/crafting/fusion").await.map(drop)?;
            return Ok(
                "a throwaway player logged in; this game has no fusion, so no roll was tried"
                    .to_owned(),
            );
        }
        let fusion = self
            .logged_in_post(patient, "/api/crafting/fusion")
            .await?
            .header("idempotency-key", self.id.to_string());
        let fused = send(fusion.json(&json!({ "inventoryItemIds": self.copies })))
            .await
            .map_err(|error| failed("fusion", error))?;
        let path = format!(
            "/api/rolls/{}/verify",
            fused["fairness"]["rollId"].as_str().unwrap_or_default()
        );
        let proof = send(patient.api.public_request(Method::GET, &path)?)
            .await
            .map_err(|error| failed("verify", error))?;
        patient.program.game.verify(&proof).map_err(|problems| {
            failed("verify", anyhow!("a proof that is not valid: {}", problems.join("; ")))
        })?;
        Ok("a throwaway player logged in and fused two copies, and the proof is valid".to_owned())
    }

    pub async fn ask_for_mail(&self, patient: &Patient) -> Finding {
        let (from, region) =
            (patient.deployment.parameters.of("MailFrom"), patient.stack.region()?);
        if from.is_empty() {
            return Err(fault(
                "the stack has no sender, so nobody can confirm an address or reset a password",
                format!("Run `{} PARAMETERS=MailFrom=ADDRESS`.", patient.deploy_again()),
            ));
        }
        send(self.logged_in_post(patient, "/api/auth/email/resend").await?).await.map_err(|error| {
            let cure = format!("Verify {from} or its domain in SES, in {region}. SES's own reason is under MAIL_FAILED in {}.", patient.log_of("account"));
            fault(format!("a confirmation link was not sent: {}", one_line(&error)), cure)
        })?;
        if !aws_sdk_sesv2::Client::new(&patient.stack.aws)
            .get_account()
            .send()
            .await?
            .production_access_enabled
        {
            return Err(fault(
                "SES is in its sandbox, where it mails only addresses that you have verified",
                format!("Request production access in SES's console, in {region}."),
            ));
        }
        Ok(format!("SES took a message from {from}, and may send to anyone"))
    }
}

fn one_line(error: &anyhow::Error) -> String {
    format!("{error:#}").replace('\n', ": ")
}
