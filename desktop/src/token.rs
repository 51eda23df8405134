//! The refresh token, in the system's keyring.

use keyring::{Entry, Error};
use tauri::AppHandle;

/// One for each server, so that a test build never sends a real token.
fn entry(app: &AppHandle) -> Result<Entry, Error> {
    Entry::new(&app.config().identifier, &crate::api::api_url())
}

// Off the main thread, since the keyring may wait for the player to unlock it.
#[tauri::command(async)]
pub fn read_refresh_token(app: AppHandle) -> Result<Option<String>, String> {
    match entry(&app).and_then(|entry| entry.get_password()) {
        Ok(token) => Ok(Some(token)),
        Err(Error::NoEntry) => Ok(None),
        Err(error) => Err(error.to_string()),
    }
}

#[tauri::command(async)]
pub fn store_refresh_token(app: AppHandle, token: Option<String>) -> Result<(), String> {
    let stored = entry(&app).and_then(|entry| match token {
        Some(token) => entry.set_password(&token),
        None => entry.delete_credential(),
    });
    match stored {
        Ok(()) | Err(Error::NoEntry) => Ok(()),
        Err(error) => Err(error.to_string()),
    }
}
