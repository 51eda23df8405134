"""A desktop of the test's own: display, bus, window manager, tray, notifications and keyring."""

import json
import os
import signal
import subprocess
from contextlib import ExitStack, suppress
from pathlib import Path

from waiting import until

# It names no folder of services, so a program that the test stops is not started again on demand.
BUS_CONFIG = """<busconfig>
  <type>session</type>
  <listen>unix:path={socket}</listen>
  <policy context="default">
    <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
  </policy>
</busconfig>"""
DUNST_CONFIG = "[global]\nfont = Sans 11\nwidth = 420\n[urgency_normal]\ntimeout = 0\n"
BROWSER = '#!/bin/sh\necho "$1" >> "$HOME/opened"\n'
KEYRING_SERVICE = "dev.forja.desktop"

Process = subprocess.Popen[bytes]


def stop(process: Process) -> None:
    """Ends a process that `Session.start` began, with its children."""
    if process.returncode is None:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


class Session:
    def __init__(self, folder: Path, cleanup: ExitStack) -> None:
        self.folder = folder
        self.cleanup = cleanup
        self.home = folder / "home"
        for name in ("home", "home/Downloads", "home/.config", "bin", "run", "logs"):
            (folder / name).mkdir(mode=0o700)
        (self.home / ".config/user-dirs.dirs").write_text('XDG_DOWNLOAD_DIR="$HOME/Downloads"\n')
        (folder / "bin/xdg-open").write_text(BROWSER)
        (folder / "bin/xdg-open").chmod(0o700)
        self.environment = {
            "PATH": f"{folder}/bin:{os.environ['PATH']}",
            "HOME": str(self.home),
            "LANG": "C.UTF-8",
            "XDG_RUNTIME_DIR": str(folder / "run"),
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/run/bus",
            # The display has no graphics card, and emulating one is slow.
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            "AWS_EC2_METADATA_DISABLED": "true",
        }
        self._start_display()
        self._start_services()

    def _start_display(self) -> None:
        self.start("Xvfb", "-displayfd", "1", "-screen", "0", "1440x900x24", "-nolisten", "tcp", "-noreset")
        number = until("a display", lambda: next(filter(str.isdigit, self.log("Xvfb").splitlines()), None))
        self.environment["DISPLAY"] = f":{number}"
        self.start("openbox")
        until(
            "a window manager", lambda: "window id" in self.run("xprop", "-root", "_NET_SUPPORTING_WM_CHECK")
        )
        self.start("trayer", "--edge", "bottom", "--align", "right", "--widthtype", "request")

    def _start_services(self) -> None:
        socket = self.folder / "run/bus"
        (self.folder / "bus.conf").write_text(BUS_CONFIG.format(socket=socket))
        self.start("dbus-daemon", "--nofork", f"--config-file={self.folder}/bus.conf")
        until("a bus", socket.exists)
        (self.folder / "dunstrc").write_text(DUNST_CONFIG)
        self.start("dunst", "-config", str(self.folder / "dunstrc"))
        self.start("/usr/libexec/at-spi-bus-launcher", "--launch-immediately", "--a11y=1")
        self.keyring = self.start(
            "gnome-keyring-daemon", "--foreground", "--unlock", "--components=secrets", stdin=b"password"
        )
        list_names = ["--dest=org.freedesktop.DBus", "/", "org.freedesktop.DBus.ListNames"]
        names = ("org.freedesktop.Notifications", "org.a11y.Bus", "org.freedesktop.secrets")
        until(
            "the session's services",
            lambda: all(name in self.run("dbus-send", "--print-reply", *list_names) for name in names),
        )

    def start(self, *command: str, stdin: bytes = b"", **variables: str) -> Process:
        with (self.folder / "logs" / Path(command[0]).name).open("ab") as log:
            process = subprocess.Popen(
                command,
                env=self.environment | variables,
                stdin=subprocess.PIPE,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        self.cleanup.callback(stop, process)
        assert process.stdin
        with process.stdin:
            process.stdin.write(stdin)
        return process

    def run(self, *command: str) -> str:
        """What a command prints. Several of these tools fail when they find nothing, which is no error."""
        done = subprocess.run(
            command, check=False, env=self.environment, capture_output=True, text=True, timeout=120
        )
        with (self.folder / "logs/tools").open("a") as log:
            log.write(done.stderr)
        return done.stdout.strip()

    def log(self, program: str) -> str:
        return (self.folder / "logs" / program).read_text(errors="replace")

    def press(self, *keys: str) -> None:
        self.run("xdotool", "key", "--delay", "80", *keys)

    def screenshot(self, path: Path) -> None:
        self.run("import", "-window", "root", str(path))
        assert path.exists(), f"{path} was not written"

    def notifications_shown(self) -> int:
        return int(self.run("dunstctl", "count", "displayed"))

    def dismiss_notifications(self) -> list[str]:
        """Every notification so far, oldest first, as its title and body."""
        self.run("dunstctl", "close-all")
        (history,) = json.loads(self.run("dunstctl", "history"))["data"]
        history.sort(key=lambda shown: shown["id"]["data"])
        return [f"{shown['summary']['data']}: {shown['body']['data']}" for shown in history]

    def secrets(self) -> str:
        return self.run("secret-tool", "search", "--all", "service", KEYRING_SERVICE)

    def opened_pages(self) -> list[str]:
        """The addresses that were given to the system's browser."""
        opened = self.home / "opened"
        return opened.read_text().split() if opened.exists() else []
