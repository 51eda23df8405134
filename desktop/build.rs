use tauri_build::{AppManifest, Attributes};

/// Naming the commands here denies each to a window until its capability allows it.
const COMMANDS: &[&str] = &[
    "api_url",
    "hide_to_tray",
    "hotkeys",
    "label_tray",
    "notify",
    "read_refresh_token",
    "save_file",
    "set_hotkey",
    "show_main",
    "store_refresh_token",
    "take_link",
    "toggle_floating",
];

fn main() {
    let attributes = Attributes::new().app_manifest(AppManifest::new().commands(COMMANDS));
    tauri_build::try_build(attributes).expect("tauri.conf.json and the capabilities are valid");
}
