"""python3 -m clients.testing FORJA -- CMD...

Starts `FORJA dev` on a free port with temporary data, and a proxy in front of it. Then it runs CMD, stops
what it started, and exits as CMD did. CMD finds these in its environment:

    FORJA_URL           the proxy, on 127.0.0.1. It serves the API, and the controls below.
    FORJA_ROLL_VECTORS  the path of rolls.json. It is unset where that file is absent.
    FORJA_FREE_SPINS_BET_CENTS
                        a bet whose books hold 50 tickets: one wins 47 bets through free spins, and the
                        others lose. So 100 spins always include free spins.
    FORJA_MULTIPLIER_BET_CENTS
                        the same with 60 tickets, of which one wins 56.4 bets through a multiplier.

The game is the starter one, with an exchange `lucky-dip` that gives one of two stacks for 1 gold.

A control is a POST of JSON, with no token. It answers 200 and JSON, or else 500 and the reason as text.
The clock and the faults are shared, so run one test at a time.

    /_test/clock   {advanceSeconds}
        Moves the clock for good, and answers once the queues are empty and the log is up to date.
        901 seconds expire every access token. 0 only waits.
    /_test/grant   {playerId, gold?, diamonds?, creditsCents?, merchantPassDays?, items?}
        Funds a player. An item is {itemId, quantity?}. Answers {items, stacks}, with the new copies' ids.
    /_test/consent {authorizationUrl}
        Consents at Mercado Pago, given the reply of POST /api/mercadopago/connect. A seller needs this,
        a merchant pass and a shop's name.
    /_test/pay     {paymentId}
        Pays an order's Pix, and answers once the order is delivered.
    /_test/fault   {method, path, effect, times?, alter?, set?}
        Spoils the next `times` requests (1) whose path starts with `path`. The effects are:
          loseRequest   closes the connection, and the backend sees nothing
          loseReply     lets the backend act, then closes the connection
          gatewayError  lets the backend act, then answers 502 without a `code`
          alter         edits a successful JSON reply. `alter` lists JSON pointers, such as "/success" or
                        "/fairness/serverSeed": a boolean is negated, a number grows by 1, and a string's
                        first character changes. `set` maps pointers to values, and can add fields.
    /_test/reset   {}
        Clears the faults, and the list of requests.
    /_test/requests {}
        Answers {requests: [{method, path, key, status, effect}]}: what reached the proxy since the last
        reset, oldest first. `key` is the Idempotency-Key, and `status` is the backend's or null.
"""

import os
import signal
import subprocess
import sys
from pathlib import Path

from . import backend, controls, proxy

ROLL_VECTORS = Path(__file__).resolve().parents[3] / "shared/vectors/rolls.json"


def main(arguments: list[str]) -> int:
    if len(arguments) < 3 or arguments[1] != "--":
        print(__doc__, file=sys.stderr)
        return 2
    # Without this, a terminated run would leave the backend behind.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))

    with backend.started(Path(arguments[0]).absolute()) as forja, proxy.serving(forja) as url:
        controls.open_pools(forja)
        controls.offer_lucky_dip(forja)
        environment = os.environ | {
            "FORJA_URL": url,
            "FORJA_FREE_SPINS_BET_CENTS": str(controls.FREE_SPINS_BET_CENTS),
            "FORJA_MULTIPLIER_BET_CENTS": str(controls.MULTIPLIER_BET_CENTS),
        }
        if ROLL_VECTORS.is_file():
            environment["FORJA_ROLL_VECTORS"] = str(ROLL_VECTORS)
        return subprocess.run(arguments[2:], env=environment, check=False).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
