"""A whole game of omok against the AI, with only Python's standard library.

    python3 examples/client.py [URL]
"""
import json
import random
import sys
import time
import urllib.error
import urllib.request
from typing import Any, Optional


class Refusal(Exception):
    """The server has said no, and asking again would not help."""


class Daeguk:
    def __init__(self, url: str) -> None:
        self.url = url
        self.token = ""

    def call(self, path: str, body: Optional[dict[str, Any]] = None) -> Any:
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(self.url + path, data, {"Authorization": f"Bearer {self.token}"})
        try:
            with urllib.request.urlopen(request, timeout=60) as response:
                return json.load(response)
        except urllib.error.HTTPError as error:
            if error.code == 429 or error.code >= 500:
                raise
            raise Refusal("{code}: {message}".format(**json.load(error))) from None

    def insist(self, path: str, body: Optional[dict[str, Any]] = None) -> Any:
        """For a poll or a move, which are safe to send twice."""
        while True:
            try:
                return self.call(path, body)
            except OSError:
                time.sleep(1)


def play(server: Daeguk) -> None:
    server.token = server.call("/api/players", {"nickname": f"python-{random.randrange(10**6)}"})["token"]
    seat = server.call("/api/matches", {"game": "omok", "opponent": "ai", "level": "normal"})
    path = f"/api/matches/{seat['match']}"
    print("match", seat["match"])
    seq = 0
    while True:
        events = server.insist(f"{path}/events?since={seq}")["events"]
        if not events:
            continue
        last = events[-1]
        seq, state = last["seq"], last["state"]
        if last["type"] == "ended":
            print(f"{last['winner']} wins ({last['reason']})")
            return
        if state["to_move"] == seat["side"] and state["legal"]:
            server.insist(f"{path}/move", {"turn": state["turn"], "move": random.choice(state["legal"])})


if __name__ == "__main__":
    try:
        play(Daeguk(sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8080"))
    except Refusal as refusal:
        sys.exit(str(refusal))
