#!/usr/bin/env python3
"""A small Arena bot: `python3 bot.py LINK`. Needs Python 3.11; see docs/protocol.md."""
import base64, secrets, socket, ssl, sys, time, tomllib
from urllib.parse import urlsplit


class WebSocket:
    """Just enough of RFC 6455 for short requests."""

    def __init__(self, url):
        secure = url.scheme == "https"
        self.socket = socket.create_connection((url.hostname, url.port or (443 if secure else 80)))
        if secure:
            self.socket = ssl.create_default_context().wrap_socket(self.socket, server_hostname=url.hostname)
        nonce = base64.b64encode(secrets.token_bytes(16)).decode()
        self.socket.sendall(f"GET {url.path} HTTP/1.1\r\nHost: {url.netloc}\r\n"
                            "Connection: Upgrade\r\nUpgrade: websocket\r\n"
                            f"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {nonce}\r\n\r\n".encode())
        self.input = self.socket.makefile("rb")
        while self.input.readline().strip():
            pass  # The response's headers.

    def send(self, text, opcode=1):
        data, mask = text.encode(), secrets.token_bytes(4)
        size = bytes([0x80 | len(data)]) if len(data) < 126 else b"\xfe" + len(data).to_bytes(2)
        masked = bytes(byte ^ mask[i % 4] for i, byte in enumerate(data))
        self.socket.sendall(bytes([0x80 | opcode]) + size + mask + masked)

    def receive(self):
        message = b""
        while len(head := self.input.read(2)) == 2:
            opcode, size = head[0] & 15, head[1]
            if size >= 126:
                size = int.from_bytes(self.input.read(2 if size == 126 else 8))
            data = self.input.read(size)
            if opcode == 9:  # A ping needs a pong.
                self.send(data.decode(), opcode=10)
            elif opcode <= 1:
                message += data
                if head[0] & 0x80:
                    return message.decode()
        sys.exit("the connection was lost")


def distance(a, b):
    """The steps between two hexes, each written X,Y."""
    dx, dy = (abs(int(p) - int(q)) for p, q in zip(a.split(","), b.split(",")))
    return dx + max(0, (dy - dx) // 2)


def choose(legal, units, hill):
    """Attacks the weakest enemy in reach, or else closes on the nearest, or else on the hill."""
    enemies = {unit["hex"]: unit["health"] for unit in units if "stock" not in unit}
    places = {unit["id"]: unit["hex"] for unit in units}

    def gap(place):
        return min(distance(place, goal) for goal in enemies or [hill])

    def worth(action):
        match action.split():
            case ["attack", _, target]:
                return 1000 - enemies.get(target, 0)
            case ["walk", unit, to]:
                return gap(places[unit]) - gap(to) - 0.5
        return 0 if action == "end" else -1

    return max(legal, key=worth)


def play(link):
    server = WebSocket(link)
    server.send("#hello 1")
    server.send(f"#join {link.fragment} {secrets.token_hex(16)} Python")
    server.send("#team wolves")
    while True:
        line, _, document = server.receive().partition("\n")
        match line.split():
            case ["lobby"]:
                lobby = tomllib.loads(document)
                me = next(person for person in lobby["people"] if person["side"] == lobby["side"])
                if lobby["phase"] == "gathering" and not me["ready"]:
                    server.send(f"#ready {secrets.token_hex(16)}")
                elif lobby["phase"] == "over":
                    return print(f"side {lobby['side']}; winning alliance: {lobby.get('winner')}")
            case ["match", _]:
                hill = tomllib.loads(document)["layout"]["hill"][0]
            case ["go", number]:
                time.sleep(0.03)  # Three requests an action, and the limit is 100 a second.
                server.send("#view")
            case ["view"]:
                units = tomllib.loads(document)["units"]
                server.send("#legal")
            case ["legal"] if document:
                server.send(f"{number} {choose(document.splitlines(), units, hill)}")
            case ["refused", name, *_] if name not in ("wrong-phase", "out-of-order"):
                sys.exit(line)


play(urlsplit(sys.argv[1])) if len(sys.argv) == 2 else sys.exit(__doc__)
