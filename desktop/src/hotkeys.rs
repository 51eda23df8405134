//! Global hotkeys, which the player can change.

use std::{collections::BTreeMap, fs, path::PathBuf, sync::Mutex};

use serde::{Deserialize, Serialize};
use tauri::{AppHandle, Manager, State};
use tauri_plugin_global_shortcut::{GlobalShortcutExt, Modifiers, Shortcut, ShortcutState};

use crate::windows;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Action {
    ToggleWindow,
    ToggleFloating,
}

const DEFAULTS: [(Action, &str); 2] =
    [(Action::ToggleWindow, "Ctrl+Alt+M"), (Action::ToggleFloating, "Ctrl+Alt+H")];

#[derive(Clone, Serialize)]
pub struct Hotkey {
    action: Action,
    shortcut: String,
    /// False when another program holds the shortcut.
    active: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Refusal {
    Invalid,
    Taken,
}

pub struct Hotkeys(Mutex<Vec<Hotkey>>);

fn file(app: &AppHandle) -> tauri::Result<PathBuf> {
    Ok(app.path().app_config_dir()?.join("hotkeys.json"))
}

/// Without Ctrl, Alt or the system's key, a hotkey would swallow that key in every other program.
fn parse(text: &str) -> Result<Shortcut, Refusal> {
    let needed = Modifiers::CONTROL | Modifiers::ALT | Modifiers::SUPER;
    let shortcut = text.parse::<Shortcut>().ok();
    shortcut.filter(|shortcut| shortcut.mods.intersects(needed)).ok_or(Refusal::Invalid)
}

fn bind(app: &AppHandle, action: Action, shortcut: Shortcut) -> Result<(), Refusal> {
    let bound = app.global_shortcut().on_shortcut(shortcut, move |app, _, event| {
        match (event.state, action) {
            (ShortcutState::Pressed, Action::ToggleWindow) => windows::toggle_main(app),
            (ShortcutState::Pressed, Action::ToggleFloating) => {
                windows::toggle_floating(app.clone());
            }
            (ShortcutState::Released, _) => {}
        }
    });
    bound.map_err(|_| Refusal::Taken)
}

pub fn register(app: &AppHandle) -> tauri::Result<()> {
    // A missing or damaged file leaves the defaults.
    let saved = fs::read(file(app)?).unwrap_or_default();
    let mut saved: BTreeMap<Action, String> = serde_json::from_slice(&saved).unwrap_or_default();
    let hotkeys = DEFAULTS.map(|(action, default)| {
        let shortcut = saved.remove(&action).unwrap_or_else(|| default.to_owned());
        let active = parse(&shortcut).and_then(|parsed| bind(app, action, parsed)).is_ok();
        Hotkey { action, shortcut, active }
    });
    app.manage(Hotkeys(Mutex::new(hotkeys.into())));
    Ok(())
}

fn save(app: &AppHandle, hotkeys: &[Hotkey]) -> tauri::Result<()> {
    let shortcuts = BTreeMap::from_iter(hotkeys.iter().map(|key| (key.action, &key.shortcut)));
    fs::create_dir_all(app.path().app_config_dir()?)?;
    Ok(fs::write(file(app)?, serde_json::to_vec_pretty(&shortcuts)?)?)
}

#[tauri::command]
pub fn hotkeys(hotkeys: State<Hotkeys>) -> Vec<Hotkey> {
    hotkeys.0.lock().unwrap().clone()
}

/// The old shortcut is let go only once the new one is held.
#[tauri::command]
pub fn set_hotkey(
    app: AppHandle,
    hotkeys: State<Hotkeys>,
    action: Action,
    shortcut: String,
) -> Result<(), Refusal> {
    let wanted = parse(&shortcut)?;
    let mut hotkeys = hotkeys.0.lock().unwrap();
    let held = |hotkey: &Hotkey| parse(&hotkey.shortcut).ok().filter(|_| hotkey.active);
    if let Some(holder) = hotkeys.iter().find(|hotkey| held(hotkey) == Some(wanted)) {
        return if holder.action == action { Ok(()) } else { Err(Refusal::Taken) };
    }
    bind(&app, action, wanted)?;
    if let Some(hotkey) = hotkeys.iter_mut().find(|hotkey| hotkey.action == action) {
        if let Some(old) = held(hotkey) {
            crate::report(app.global_shortcut().unregister(old));
        }
        *hotkey = Hotkey { action, shortcut, active: true };
    }
    crate::report(save(&app, &hotkeys));
    Ok(())
}
