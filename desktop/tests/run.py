"""Plays the desktop app against `forja dev`, on a display of its own, and measures it in the tray."""

import argparse
import json
import signal
import sys
import tempfile
import time
from contextlib import ExitStack
from datetime import datetime
from pathlib import Path

from app import App
from server import PASSWORD, Json, Relay, Server
from session import Session, stop
from usage import usage_of
from waiting import until

PLAYER = "aurora@example.com"
BUYER = "bruno@example.com"
WINDOW_KEYS = "ctrl+alt+m"
NEW_WINDOW_KEYS = "ctrl+shift+j"
FLOATING_KEYS = "ctrl+alt+h"
# In the tray the app looks once a minute, and sits out two turns after renewing its token.
NEWS_SECONDS = 300


class Play:
    """Each step begins where the one before it ended."""

    def __init__(self, session: Session, forja: Path, desktop: Path, screenshots: Path) -> None:
        self.session = session
        self.screenshots = screenshots
        self.window_keys = WINDOW_KEYS
        self.server = Server(session, forja)
        self.relay = Relay(self.server, session)
        self.app = App(session, desktop, self.relay.url)
        gift = {"diamonds": 50, "creditsCents": 10_000, "items": [{"itemId": "elmo-bronze"}]}
        self.server.register(PLAYER, "Aurora", gift)
        self.server.register(BUYER, "Bruno", {"gold": 10_000})

    def shoot(self, name: str) -> None:
        # Without a graphics card, painting lags behind the accessibility tree.
        time.sleep(2)
        self.session.screenshot(self.screenshots / f"{name}.png")

    def hunt(self) -> Json | None:
        return self.server.call("GET /api/hunt", caller=self.server.log_in(PLAYER)).get("hunt")

    def hide(self) -> None:
        self.session.press(self.window_keys)
        self.app.expect_windows()

    def bring_back(self) -> None:
        self.session.press(self.window_keys)
        self.app.expect_windows("main")

    def logs_in(self) -> None:
        self.app.fill("Email", PLAYER)
        # A form outlasts a stay in the tray.
        self.hide()
        self.bring_back()
        self.app.fill("Password", PASSWORD)
        self.app.click("button: Log in$")
        self.app.see("link: Aurora")

    def hunts(self) -> None:
        assert not self.hunt()
        self.app.click("button: Start hunting")
        self.app.see("button: Stop")
        self.server.advance(3600)
        self.app.click("button: Claim")
        self.app.see("Roll verified")
        self.shoot("claim")
        self.session.press("Escape")
        assert self.hunt()
        self.shoot("hunt")

    def goes_to_the_tray_and_back(self) -> None:
        self.session.press("alt+F4")
        self.app.expect_windows()
        self.bring_back()
        self.app.see("button: Claim")

    def stops_betting_in_the_tray(self) -> None:
        def bets() -> int:
            return self.relay.requests.count("POST /api/slots/25/spin")

        self.app.click("link: Slot")
        self.app.click("button: Turbo")
        self.app.click("button: Auto-spin")
        self.app.click("button: 100 ")
        until("a bet", bets)
        self.hide()
        # A bet may have been on its way.
        time.sleep(3)
        made = bets()
        time.sleep(10)
        self.bring_back()
        self.app.see("button: Auto-spin")
        self.app.see("Roll verified")
        self.shoot("slot")
        assert bets() == made

    def changes_a_hotkey(self) -> None:
        self.app.click("link: Settings")
        button = "button: Change the keys: Show or hide the game"
        self.app.click(button)
        self.app.see("button: Press the new keys")
        self.session.press("j")
        self.app.see("Hold Ctrl, Alt or Super")
        self.session.press(NEW_WINDOW_KEYS)
        self.app.see(r"The hotkey is now Ctrl\+Shift\+J")
        self.shoot("settings")
        place = self.app.see(button)
        # If the old keys still hid the window, the new ones would bring it back.
        self.session.press(WINDOW_KEYS)
        self.window_keys = NEW_WINDOW_KEYS
        self.hide()
        self.bring_back()
        assert self.app.see(button) == place, "the page lost its scroll position"

    def saves_a_download(self) -> None:
        self.app.click("button: Download my data")
        self.app.see("Saved as")
        (saved,) = (self.session.home / "Downloads").iterdir()
        assert json.loads(saved.read_text())["playerId"] == self.relay.tokens[-1]["playerId"]

    def opens_the_floating_window(self) -> None:
        self.session.press(FLOATING_KEYS)
        self.app.expect_windows("main", "floating")
        self.app.see("Full in 12 hours")
        state = self.session.run("xprop", "-id", self.app.windows()["floating"], "_NET_WM_STATE")
        assert "_NET_WM_STATE_ABOVE" in state, state
        self.shoot("floating-over-game")
        self.session.run("xdotool", "windowminimize", self.app.windows()["main"])
        self.app.expect_windows("floating")
        self.app.see("heading: Whispering Forest")
        self.shoot("floating")
        self.app.click("button: Open the game")
        self.app.expect_windows("main", "floating")
        self.app.click("button: Close the floating window")
        self.app.expect_windows("main")

    def follows_links(self) -> None:
        self.hide()
        self.app.open_link("mwidle://market/listings")
        self.app.expect_windows("main")
        self.app.see("heading: My listings")
        self.shoot("link")
        self.app.open_link("mwidle://admin/players")
        self.app.see("That link leads to no screen")
        self.app.see("heading: My listings")

    def links_mercado_pago_in_the_browser(self) -> None:
        self.app.click("button: Link Mercado Pago")
        (consent,) = until("the browser to open", self.session.opened_pages)
        assert consent.startswith(self.server.call("GET /config.json")["sandboxUrl"]), consent
        with self.server.opener.open(f"{consent}&approve=1") as page:
            assert b"mwidle://mercadopago?result=linked" in page.read()
        self.app.open_link("mwidle://mercadopago?result=linked")
        self.app.see("button: Unlink")

    def sell_the_helm(self) -> None:
        seller = self.server.log_in(PLAYER)
        inventory = self.server.call("GET /api/inventory", caller=seller)
        (helm,) = (copy for copy in inventory["bag"] if copy["itemId"] == "elmo-bronze")
        offer = {"inventoryItemId": helm["id"], "priceCents": 2590}
        listing = self.server.call("POST /api/market/listings", offer, seller)
        order = self.server.call(
            "POST /api/payments/pix", {"listingId": listing["id"]}, self.server.log_in(BUYER)
        )
        self.server.pay(order["paymentId"])

    def tells_the_news_in_the_tray(self) -> None:
        hunt = self.hunt()
        assert hunt
        left = datetime.fromisoformat(hunt["earnsUntil"]) - datetime.fromisoformat(hunt["at"])
        self.server.advance(int(left.total_seconds()) - 90)
        self.app.open_link("mwidle://hunt")
        self.app.see("button: Claim")
        self.hide()
        assert self.session.dismiss_notifications() == []
        self.sell_the_helm()
        until("two notifications", lambda: self.session.notifications_shown() >= 2, NEWS_SECONDS)
        self.shoot("notifications")
        sale, full = sorted(self.session.dismiss_notifications())
        assert sale.startswith("You made a sale: Bronze Helm was sold for R$25.90"), sale
        assert full.startswith("Your hunt is full"), full

    def rests_in_the_tray(self) -> None:
        # The last step ended just after a turn, so this minute holds exactly one, well inside it.
        time.sleep(10)
        before, asked = usage_of(self.app.process.pid), len(self.relay.requests)
        time.sleep(60)
        after, requests = usage_of(self.app.process.pid), self.relay.requests[asked:]
        print(f"  memory: {after.pss_kib // 1024} MiB (PSS of {after.processes} processes)")
        print(f"  processor: {after.processor_ms - before.processor_ms} ms in a minute")
        print(f"  requests: {len(requests)} in a minute {requests}")
        assert len(requests) <= 1
        assert len(self.session.dismiss_notifications()) == 2, "something was told twice"

    def keeps_the_token_in_the_keyring(self) -> None:
        latest = self.relay.tokens[-1]["refreshToken"]
        until("the token in the keyring", lambda: latest in self.session.secrets())
        # Quitting makes the web view write out all that it stores.
        self.app.quit()
        self.assert_no_token_in_files()

    def assert_no_token_in_files(self) -> None:
        files = {path: path.read_bytes() for path in self.session.home.rglob("*") if path.is_file()}

        def holders(text: str) -> list[Path]:
            forms = (text.encode(), text.encode("utf-16-le"))
            return [path for path, contents in files.items() if any(form in contents for form in forms)]

        assert holders('"mechanics":'), "the search cannot read localStorage"
        for tokens in self.relay.tokens:
            assert holders(tokens["refreshToken"]) + holders(tokens["token"]) == []

    def restarts_logged_in(self) -> None:
        self.app.launch("mwidle://inbox")
        self.app.see("link: Aurora")
        self.app.see("Bronze Helm was sold")
        assert self.relay.requests.count("POST /api/auth/login") == 1
        self.shoot("restarted")
        self.hide()
        self.app.choose_in_tray("Open the game")
        self.app.expect_windows("main")

    def logs_out(self) -> None:
        self.app.click("link: Settings")
        self.app.click("button: Log out$")
        self.app.see("button: Log in")
        until("the keyring to be emptied", lambda: "refreshToken" not in self.session.secrets())

    def plays_without_a_keyring(self) -> None:
        self.app.quit()
        stop(self.session.keyring)
        self.app.launch()
        self.logs_in()
        self.app.see("keyring is missing or locked")
        self.shoot("no-keyring")
        self.app.quit()
        self.assert_no_token_in_files()

    def run(self) -> None:
        self.app.launch()
        for step in (
            self.logs_in,
            self.hunts,
            self.goes_to_the_tray_and_back,
            self.stops_betting_in_the_tray,
            self.changes_a_hotkey,
            self.saves_a_download,
            self.opens_the_floating_window,
            self.follows_links,
            self.links_mercado_pago_in_the_browser,
            self.tells_the_news_in_the_tray,
            self.rests_in_the_tray,
            self.keeps_the_token_in_the_keyring,
            self.restarts_logged_in,
            self.logs_out,
            self.plays_without_a_keyring,
        ):
            print("It", step.__name__.replace("_", " "), flush=True)
            step()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("forja", type=Path, help="the `forja` program")
    parser.add_argument("desktop", type=Path, help="a debug build of the desktop app")
    parser.add_argument("screenshots", type=Path, help="a folder for screenshots")
    arguments = parser.parse_args()
    arguments.screenshots.mkdir(parents=True, exist_ok=True)
    # The session's programs are in process groups of their own, and only the cleanup ends them.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    with ExitStack() as cleanup:
        folder = cleanup.enter_context(tempfile.TemporaryDirectory(prefix="forja-desktop-"))
        session = Session(Path(folder), cleanup)
        play = Play(session, arguments.forja.resolve(), arguments.desktop.resolve(), arguments.screenshots)
        try:
            play.run()
        except Exception:
            play.shoot("failure")
            print(session.log(arguments.desktop.name), session.log("tools")[-2000:], file=sys.stderr)
            raise
    print("All steps passed.")


if __name__ == "__main__":
    main()
