//! Telling a player's devices of a sale. The notification is in the inbox whatever happens here,
//! so a push is tried once and never fails its caller.

#![warn(unreachable_pub)]

pub mod browser;
mod fcm;

use std::time::Duration;

use forja_context::Context;
use forja_core::{ids::PlayerId, notice::Notice, parts::Extended};
use forja_https::Http;
use forja_store::{Error, push::Device};
use futures::future::join_all;
use reqwest::{RequestBuilder, Response, StatusCode};
use serde_json::Value;

const CALL_TIMEOUT: Duration = Duration::from_secs(2);

/// A notice as a device gets it.
pub(crate) struct Worded {
    fields: Value,
    text: String,
}

pub async fn push(app: &Context, player: PlayerId, notice: &Extended<Notice>) {
    let kind = app.game().notice_kind(notice);
    let notice = &Worded { fields: app.game().show_notice(notice), text: (kind.text)(notice) };
    let to_all = async {
        let devices = if kind.is_pushed { app.devices(player).await? } else { Vec::new() };
        join_all(devices.iter().map(|device| send(app, player, device, notice)))
            .await
            .into_iter()
            .collect::<Result<(), Error>>()
    };
    if let Err(error) = to_all.await {
        tracing::warn!(%player, cause = %error, "a push was not sent");
    }
}

async fn send(
    app: &Context,
    player: PlayerId,
    device: &Device,
    notice: &Worded,
) -> Result<(), Error> {
    let http = app.http()?;
    let request = match device {
        Device::Browser { endpoint, public_key, auth } => {
            browser::request(app, &http, endpoint, public_key, auth, notice)?
        }
        Device::Fcm { token } => fcm::request(app, &http, token, notice).await?,
    };
    match call(&http, request).await?.status() {
        StatusCode::NOT_FOUND | StatusCode::GONE => app.forget_device(player, device.id()).await,
        status if status.is_success() => Ok(()),
        status => Err(Error::Unavailable(format!("the push service answered {status}"))),
    }
}

async fn call(http: &Http, request: RequestBuilder) -> Result<Response, Error> {
    http.send(request).await.map_err(|error| Error::Unavailable(error.0))
}

fn broken(error: impl std::fmt::Display) -> Error {
    Error::Broken(format!("a push could not be made: {error}"))
}
