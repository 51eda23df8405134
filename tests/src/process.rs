//! Running the real binaries.

use std::{
    env,
    ffi::OsStr,
    fs::File,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
};

use crate::{ADMIN_PASSWORD, Api};

/// A binary of the workspace, built in the same profile as the caller.
pub fn binary(name: &str) -> PathBuf {
    let caller = env::current_exe().unwrap();
    let found = caller
        .ancestors()
        .skip(1)
        .take(2)
        .map(|folder| folder.join(name))
        .find(|path| path.is_file());
    found.unwrap_or_else(|| panic!("{name} is not built; `make test` builds it"))
}

/// A command that inherits no credentials, profile or proxy, and so can reach only what it is
/// pointed at.
pub fn isolated(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.env_clear().env("PATH", env::var_os("PATH").unwrap_or_default()).stdin(Stdio::null());
    command.envs([
        ("AWS_ACCESS_KEY_ID", "local"),
        ("AWS_SECRET_ACCESS_KEY", "local"),
        ("AWS_REGION", "sa-east-1"),
        ("AWS_EC2_METADATA_DISABLED", "true"),
    ]);
    command
}

/// Runs `forja` to its end, and returns its exit code and all that it printed.
pub fn forja(arguments: &[&str], environment: &[(&str, &str)]) -> (i32, String) {
    let output = isolated(binary("forja"))
        .args(arguments)
        .envs(environment.iter().copied())
        .output()
        .unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

/// A process that gets `SIGKILL` when this is dropped.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        // It fails only if the process has ended already.
        drop(self.0.kill().and_then(|()| self.0.wait()));
    }
}

/// `forja dev` in a process of its own, logging to `log` in its data folder.
pub struct DevServer {
    pub api: Api,
    pub sandbox: Api,
    pub greeting: String,
    pub process: Running,
}

impl DevServer {
    pub fn start(data_dir: &Path) -> Self {
        Self::start_with(data_dir, &[])
    }

    pub fn start_with(data_dir: &Path, environment: &[(&str, &str)]) -> Self {
        Self::start_program(&binary("forja"), data_dir, environment)
    }

    /// For a studio's own command.
    pub fn start_program(program: &Path, data_dir: &Path, environment: &[(&str, &str)]) -> Self {
        let mut command = isolated(program);
        command.envs(environment.iter().copied());
        command
            .args(["dev", "--port", "0", "--data-dir"])
            .arg(data_dir)
            .env("FORJA_ADMIN_PASSWORD", ADMIN_PASSWORD);
        let log = File::create(data_dir.join("log")).unwrap();
        let mut process = Running(command.stdout(Stdio::piped()).stderr(log).spawn().unwrap());
        let lines = BufReader::new(process.0.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let greeting: Vec<_> = lines.take_while(|line| !line.starts_with("Ctrl-C")).collect();
        let address_after = |label: &str| {
            let line = greeting.iter().find(|line| line.contains(label)).expect("it starts");
            Api::at(line.split(' ').find(|word| word.starts_with("http")).unwrap().to_owned())
        };
        Self {
            api: address_after("running at"),
            sandbox: address_after("sandbox"),
            greeting: greeting.join("\n"),
            process,
        }
    }
}
