"""The desktop app, as a player sees and handles it."""

import re
from pathlib import Path

from session import Session
from waiting import until

LOCATE = ["/usr/bin/python3", str(Path(__file__).with_name("locate.py"))]
WIDEST_FLOATING = 400


class App:
    def __init__(self, session: Session, binary: Path, api_url: str) -> None:
        self.session = session
        self.binary = binary
        self.api_url = api_url

    def launch(self, *link: str) -> None:
        self.process = self.session.start(str(self.binary), *link, FORJA_API_URL=self.api_url)
        self.expect_windows("main")

    def open_link(self, link: str) -> None:
        """As the system does it: by starting the program again, with the link as its argument."""
        second = self.session.start(str(self.binary), link, FORJA_API_URL=self.api_url)
        assert second.wait(60) == 0, "the second instance failed"
        assert self.process.poll() is None, "the first instance ended"

    def windows(self) -> dict[str, str]:
        """The ids of its windows that are on the screen, under `main` and `floating`."""
        managed = re.findall(r"0x\w+", self.session.run("xprop", "-root", "_NET_CLIENT_LIST"))
        own = self.session.run("xdotool", "search", "--onlyvisible", "--pid", str(self.process.pid)).split()
        found = {}
        for window in own:
            size = re.search(r"Geometry: (\d+)", self.session.run("xdotool", "getwindowgeometry", window))
            if size and hex(int(window)) in managed:
                found["main" if int(size[1]) > WIDEST_FLOATING else "floating"] = window
        return found

    def expect_windows(self, *names: str) -> None:
        until(f"the windows to be {names}", lambda: set(self.windows()) == set(names))

    def see(self, pattern: str, *options: str) -> list[str]:
        """Waits for a control or a text, as `locate.py` describes it, and returns where it is."""
        return until(
            f"`{pattern}` on the screen", lambda: self.session.run(*LOCATE, pattern, *options)
        ).split()

    def click(self, pattern: str) -> None:
        place = self.see(pattern, "--scroll")
        # A screen that is loading moves.
        while (settled := self.see(pattern, "--scroll")) != place:
            place = settled
        self.session.run("xdotool", "mousemove", *place, "sleep", "0.2", "click", "1")

    def fill(self, label: str, text: str) -> None:
        field = f"(entry|password text): {label}$"
        self.click(field)
        self.see(f"focused {field}")
        self.session.run("xdotool", "type", "--delay", "30", text)

    def choose_in_tray(self, label: str) -> None:
        (tray,) = self.session.run("xdotool", "search", "--onlyvisible", "--class", "trayer").split()
        self.session.run("xdotool", "mousemove", "--window", tray, "12", "12", "click", "3")
        self.click(f"menu item: {label}$")

    def quit(self) -> None:
        self.choose_in_tray("Quit")
        assert self.process.wait(60) == 0, "the app failed as it quit"
