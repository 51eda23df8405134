//! `forja mercadopago check`: one real split payment, its webhook and its refund.
//!
//! Mercado Pago's documentation leaves it open whether a split Pix can be paid from another
//! bank, and only trying tells.

use std::{
    fs, io,
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::{Context, anyhow, bail, ensure};
use clap::Args;
use forja_core::{money::Cents, time::minutes};
use forja_mercadopago::{Client, NewPix, PixProvider, Refund, Settings, wire::Credentials};
use mechanic_market::{
    ProviderId,
    ids::OrderId,
    settlement::{Payment, PaymentStatus},
};
use qrcode::{QrCode, render::unicode::Dense1x2};
use reqwest::{Method, Url};
use secrecy::SecretString;
use serde_json::json;

use crate::{
    admin_client::{Server, send},
    progress,
};

const AMOUNT: Cents = Cents::new(100);
const FEE: Cents = Cents::new(10);
const POLL_EVERY: Duration = Duration::from_secs(2);
const MAX_POLLS: u32 = 450;

#[derive(Args)]
pub struct Options {
    /// A JSON file with the Mercado Pago settings
    #[arg(long)]
    settings: PathBuf,
    /// The payer's address. An alias, as in real orders, when left out
    #[arg(long)]
    payer_email: Option<String>,
    /// How long to wait for the payment's webhook to reach the backend
    #[arg(long, default_value_t = 300)]
    webhook_seconds: u64,
}

pub async fn check(options: Options) -> anyhow::Result<()> {
    let json = fs::read_to_string(&options.settings)
        .with_context(|| format!("could not read {}", options.settings.display()))?;
    let client = Client::new(
        Settings::parse(&json).map_err(|problem| anyhow!(problem))?,
        forja_https::Http::new()?,
    );
    let Credentials { access_token: token, user_id: seller, .. } = link_a_seller(&client).await?;
    ensure!(
        seller != client.settings.store.user_id,
        "that is the store's own account; a split needs another as the seller"
    );

    let reference = OrderId(rand::random());
    let intent = client.settings.intent(reference);
    let pix = NewPix {
        reference: &reference.to_string(),
        amount: AMOUNT,
        fee: FEE,
        description: "Forja: checking split payments",
        payer_email: options.payer_email.as_ref().unwrap_or(&intent.payer_email),
        expires_at: forja_store::system_clock()().plus(minutes(60)),
        notification_url: &intent.notification_url,
    };
    let created = client
        .create(&token, &pix)
        .await
        .context("making the Pix (cause 13253 means that the seller has no Pix key)")?
        .pix;
    let (id, code) = (&created.payment_id, created.qr_code.context("the payment has no Pix code")?);
    let picture = QrCode::new(&code)?
        .render::<Dense1x2>()
        .dark_color(Dense1x2::Light)
        .light_color(Dense1x2::Dark)
        .build();
    println!(
        "\n2. Pay {AMOUNT} from a bank that is NOT Mercado Pago. This is payment {id}\n\n{picture}\n{code}\n"
    );

    let paid =
        wait_while(&client, &token, id, PaymentStatus::Payable, "Waiting for the payment").await?;
    if paid.status != PaymentStatus::Paid {
        drop(client.cancel(&token, id).await);
        bail!(
            "the Pix was not paid. If the bank refused it, a split Pix cannot be paid from there"
        );
    }
    let found = client.search(&token, pix.reference).await.is_ok_and(|found| !found.is_empty());
    println!(
        "   Paid, with a fee of {}. A search by its reference {}.\n\n3. Refunding it.",
        paid.fee,
        if found { "finds it" } else { "does not find it yet" }
    );

    let refund = client
        .refund(&token, id, &format!("{reference}-refund"))
        .await
        .context("refunding; return the money by hand")?;
    ensure!(refund != Refund::Rejected, "the refund was rejected; return the money by hand");
    let refunded =
        wait_while(&client, &token, id, PaymentStatus::Paid, "Waiting for the refund").await?;
    ensure!(
        refunded.status == PaymentStatus::Refunded,
        "the refund has not finished; look for payment {id} later"
    );
    ensure!(
        (paid.amount, paid.fee, paid.collector) == (AMOUNT, FEE, Some(seller)),
        "the amount, the fee or the collector was not the one asked for"
    );
    println!("   Refunded.\n\n4. Waiting for its webhook.");
    let backend = Server::at(client.settings.public_url.parse()?);
    wait_for_webhook(&backend, reference, Duration::from_secs(options.webhook_seconds)).await?;
    println!("   It arrived, with a good signature.\n\nSplit payments work with these settings.");
    if let Err(error) = open_the_market(&backend).await {
        println!(
            "If the market is still paused, an owner can now open it in the switches ({error:#})."
        );
    }
    Ok(())
}

async fn wait_for_webhook(
    backend: &Server,
    reference: OrderId,
    patience: Duration,
) -> anyhow::Result<()> {
    let (_spinner, deadline) =
        (progress::spinner("Waiting for the webhook"), Instant::now() + patience);
    while send(
        backend.public_request(Method::GET, &format!("/api/mercadopago/checks/{reference}"))?,
    )
    .await?["webhookArrived"]
        != true
    {
        ensure!(
            Instant::now() < deadline,
            "no webhook with a good signature reached the backend; check publicUrl and the webhook secret"
        );
        tokio::time::sleep(POLL_EVERY).await;
    }
    Ok(())
}

/// Lifts the pause that a stack begins with, and none that an owner has made since.
async fn open_the_market(backend: &Server) -> anyhow::Result<()> {
    let switches = send(backend.request(Method::GET, "/api/admin/switches")?).await?;
    if switches["awaitsPaymentCheck"] == true {
        send(
            backend
                .request(Method::PUT, "/api/admin/switches")?
                .json(&json!({ "resume": ["market"], "reason": "forja mercadopago check passed" })),
        )
        .await?;
        println!("The market is now open.");
    }
    Ok(())
}

async fn link_a_seller(client: &Client) -> anyhow::Result<Credentials> {
    let [state, verifier] = [(); 2].map(|()| hex::encode(rand::random::<[u8; 32]>()));
    println!(
        "1. Open this as a test seller, and consent:\n\n{}\n\n   The page that you land on will say that nothing was linked. Paste its address here:",
        client.authorization_url(&state, &verifier)
    );
    let landed = Url::parse(io::stdin().lines().next().context("nothing was pasted")??.trim())
        .context("that is not an address")?;
    let field = |name: &str| {
        landed.query_pairs().find(|(key, _)| key == name).map(|(_, value)| value.into_owned())
    };
    ensure!(field("state") == Some(state), "that address is not from this check");
    client
        .exchange_code(&field("code").context("consent was not given")?, &verifier)
        .await
        .context("exchanging the code")
}

/// The payment once it has left `status`, or as it is after 15 minutes.
async fn wait_while(
    client: &Client,
    token: &SecretString,
    id: &ProviderId,
    status: PaymentStatus,
    activity: &str,
) -> anyhow::Result<Payment> {
    let _spinner = progress::spinner(activity);
    for _ in 0..MAX_POLLS {
        match client.fetch(token, id).await {
            Ok(payment) if payment.status != status => return Ok(payment),
            _ => tokio::time::sleep(POLL_EVERY).await,
        }
    }
    Ok(client.fetch(token, id).await?)
}
