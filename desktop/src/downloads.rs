//! Saving what the client would download in a browser, such as a receipt or recovery codes.

use std::{
    fs::File,
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

use tauri::{AppHandle, Manager};

/// Never replaces a file: a name that is taken gets a number.
fn create_in(folder: &Path, name: &str) -> io::Result<(File, PathBuf)> {
    let name = Path::new(Path::new(name).file_name().ok_or(ErrorKind::InvalidFilename)?);
    let stem = name.file_stem().unwrap_or_default().display();
    let extension = name.extension().map(|text| format!(".{}", text.display())).unwrap_or_default();
    let mut options = File::options();
    options.write(true).create_new(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let (mut path, mut number) = (folder.join(name), 1);
    loop {
        match options.open(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            opened => return Ok((opened?, path)),
        }
        path = folder.join(format!("{stem} ({number}){extension}"));
    }
}

/// Returns where the file went.
#[tauri::command(async)]
pub fn save_file(app: AppHandle, name: String, text: String) -> tauri::Result<PathBuf> {
    let downloads = app.path().download_dir().ok().filter(|folder| folder.is_dir());
    let (mut file, path) = create_in(&downloads.map_or_else(|| app.path().home_dir(), Ok)?, &name)?;
    file.write_all(text.as_bytes())?;
    Ok(path)
}
