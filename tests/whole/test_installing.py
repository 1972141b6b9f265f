"""The program away from its checkout."""

import os
import subprocess

from player import BrowserTest
from programs import ARENA, CHECKOUT, SITE


class Installing(BrowserTest):
    def play_a_match(self, program):
        """Gives the server that it was played on."""
        server = self.serve(program=program)
        host, link = self.open_room(f"ws://127.0.0.1:{server.port}", program=program)
        self.finish(host, self.start(program, "bot", link, "--json"))
        return server

    def test_the_installed_program_plays_and_says_that_it_has_no_browser_build(self):
        server = self.play_a_match(os.environ["ARENA_INSTALLED"])
        page = self.player().page
        page.goto(f"http://arena.test:{server.port}/room#key")
        self.assertIn("does not have the browser version", page.inner_text("body"))

    def test_the_unpacked_archive_plays_and_serves_the_browser_build(self):
        dist = ["cargo", "xtask", "dist", "--program", ARENA, "--web", SITE]
        archive = subprocess.check_output(dist, cwd=CHECKOUT, text=True).strip()
        subprocess.run(["unzip", "-q", archive], cwd=self.folder, check=True)
        [program] = self.folder.glob("arena-*/arena")
        for folder, own, foreign in [(".", "rusqlite", "web-sys"), ("web/game", "lzma-rust2", "rusqlite")]:
            notices = (program.parent / folder / "THIRD-PARTY.txt").read_text(encoding="utf-8")
            self.assertIn(f"\n{own} ", notices)
            self.assertNotIn(f"\n{foreign} ", notices)
            self.assertIn("Bitstream Vera", notices)
        server = self.play_a_match(program)
        player = self.player()
        player.visit(f"http://127.0.0.1:{server.port}/")
        player.place_of("Quick battle")
