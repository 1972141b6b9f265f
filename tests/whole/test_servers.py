"""Two servers behind deploy/nginx.conf."""

import socket
import sqlite3
import ssl
import subprocess
import time
import urllib.request
from contextlib import closing

from player import BrowserTest
from programs import ARENA, CHECKOUT, PATIENCE, SITE, until

# With each as likely as the other, so many rooms all land on one server once in 500,000 runs.
MOST_ROOMS = 20


class Servers(BrowserTest):
    def setUp(self):
        super().setUp()
        self.servers = {data: self.serve_from(data) for data in ["first", "second"]}
        self.certify()
        with socket.create_server(("127.0.0.1", 0)) as spare:
            self.port = spare.getsockname()[1]
        self.start_nginx()
        until(self.is_healthy, "nginx")

    def serve_from(self, data, port=0):
        return self.serve("--data", data, "--key", "key.toml", "--web", SITE, port=port)

    def certify(self):
        subprocess.run(
            "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=Arena"
            " -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=critical,CA:false"
            " -keyout private-key.pem -out certificate.pem".split(),
            cwd=self.folder, check=True, capture_output=True,
        )
        self.environment["SSL_CERT_FILE"] = str(self.folder / "certificate.pem")

    def start_nginx(self):
        site = (CHECKOUT / "deploy/nginx.conf").read_text()
        for documented, here in {
            "/etc/arena/": f"{self.folder}/",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            ":4701": f":{self.servers['first'].port}",
            ":4702": f":{self.servers['second'].port}",
        }.items():
            self.assertIn(documented, site)
            site = site.replace(documented, here)
        spools = "".join(f"{it}_temp_path .;" for it in ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"])
        whole = f"daemon off; master_process off; pid pid; events {{}} http {{ access_log access.log; {spools} {site} }}"
        (self.folder / "nginx.conf").write_text(whole)
        self.start("/usr/sbin/nginx", "-p", self.folder, "-c", "nginx.conf", "-e", "nginx.log")

    def is_healthy(self):
        trust = ssl.create_default_context(cafile=self.folder / "certificate.pem")
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}), urllib.request.HTTPSHandler(context=trust))
        try:
            return direct.open(f"https://127.0.0.1:{self.port}/health").read() == b"ok\n"
        except OSError:
            return False

    def rooms_on(self, data):
        """It has to be stopped to be looked into, as for a backup."""
        server = self.servers[data]
        server.terminate()
        self.assertEqual(server.wait(PATIENCE), 0)
        self.assertTrue(self.is_healthy())
        self.assertEqual([it.name for it in (self.folder / data).iterdir()], ["rooms.sqlite"])
        with closing(sqlite3.connect(self.folder / data / "rooms.sqlite")) as database:
            rooms = dict(database.execute("SELECT id, phase FROM rooms"))
        self.servers[data] = self.serve_from(data, server.port)
        return rooms

    def test_rooms_land_on_both_servers_and_outlast_a_restart_of_one(self):
        self.assertEqual(self.servers["first"].signer, self.servers["second"].signer)
        pace = ["--level", "normal", "--delay", "60"]
        address = f"wss://127.0.0.1:{self.port}"
        opened = [self.open_room(address, *pace, stderr=subprocess.DEVNULL) for _ in range(MOST_ROOMS)]
        rooms = {link.split("/")[-1].split("#")[0]: (host, link) for host, link in opened}
        first, second = self.rooms_on("first"), self.rooms_on("second")
        self.assertEqual(sorted([*first, *second]), sorted(rooms))
        self.assertTrue(first and second)

        chosen = [min(first), min(second)]
        guests = [self.start(ARENA, "bot", rooms[room][1], "--json", *pace) for room in chosen]
        # Each look is a restart, and the last one comes in mid-match.
        until(lambda: time.sleep(2) or self.rooms_on("first")[chosen[0]] == "playing", "the match")
        results = [self.finish(guest, rooms[room][0]) for room, guest in zip(chosen, guests)]
        self.assertEqual([guest["reconnects"] > 0 for guest, _ in results], [True, False])

    def test_a_browser_plays_through_it(self):
        _, link = self.open_room(f"wss://127.0.0.1:{self.port}")
        friend = self.player(ignore_https_errors=True)
        friend.visit(link)
        friend.fill("Your name", "João")
        friend.press("Join the room", "Ready")
        friend.place_of("Begin battle")
        self.assertNotIn(link.split("#")[1], (self.folder / "access.log").read_text())
