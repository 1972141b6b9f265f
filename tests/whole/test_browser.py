"""The browser build, by itself and against the desktop program."""

import sys
import tomllib
from pathlib import Path

from player import HOST, BrowserTest
from programs import ARENA, CHECKOUT, SITE, until

# A file in the first form that browser storage had, which must always load:
# the fastest animations, and no hints or sound.
OPTIONS = Path(__file__).with_name("stored-options-1.txt").read_text().strip()


class Browser(BrowserTest):
    def static_site(self):
        """The site in a folder of a plain file server, as on GitHub Pages."""
        command = [sys.executable, "-u", "-m", "http.server", "0", "-b", "127.0.0.1", "-d", SITE.parent]
        server = self.start(*command, stderr=self.enterContext(open(self.folder / "http.log", "w")))
        return f"http://127.0.0.1:{server.stdout.readline().split()[5]}/{SITE.name}/"

    def brisk_player(self, **options):
        player = self.player(**options)
        player.page.add_init_script(f"localStorage['/arena/options.toml'] ??= '{OPTIONS}'")
        return player

    def test_a_friend_joins_by_link_acts_reloads_and_finishes(self):
        server = self.serve("--web", SITE)
        bot, link = self.open_room(f"ws://127.0.0.1:{server.port}", "--level", "normal")
        friend, requests = self.brisk_player(), []
        friend.page.on("request", lambda it: requests.append(f"{it.url.split('#')[0]} {it.all_headers()}"))
        friend.visit(link)
        self.assertFalse(friend.page.evaluate("isSecureContext"))
        friend.fill("Your name", "<b>João</b>")
        friend.key("Enter")
        friend.press("Ready", "Begin battle", "Guard")
        friend.place_of("Undo")

        self.assertNotIn("#", friend.page.url)
        friend.reload()
        friend.place_of("End turn")
        while bot.poll() is None:
            for label in ["End turn", "Yes"]:
                if place := friend.find(label):
                    friend.page.mouse.click(*place)
        friend.until_it_shows("the dice were as promised")

        [replay] = until(lambda: friend.files("replays"), "the replay")
        self.assertEqual(friend.page.evaluate("arena.rerun", replay), self.last_line(bot)["hash"])
        self.assertIn('"guard b', replay)
        key = link.split("#")[1]
        self.assertNotIn(key, (self.folder / "server.log").read_text() + "".join(requests))
        self.assertNotIn("'referer'", "".join(requests).replace("'referer': ''", ""))

    def test_a_room_opened_in_a_browser_can_be_shared_and_outlasts_its_server(self):
        server = self.serve("--web", SITE)
        host = self.brisk_player()
        host.visit(f"http://127.0.0.1:{server.port}/")
        host.press("Play online")
        host.fill("Your name", "Ana")
        host.press("Open a room", "Copy link")
        host.page.evaluate("addEventListener('paste', (it) => (window.pasted = it.clipboardData.getData('text')), true)")
        host.key("Control+v")
        link = until(lambda: host.page.evaluate("window.pasted"), "the link")

        server.terminate()
        host.until_it_shows("Reconnecting")
        self.serve("--web", SITE, port=server.port)
        self.start(ARENA, "bot", link.replace(HOST, "127.0.0.1"))
        host.press("Ready")
        host.place_of("Begin battle")

    def test_a_hero_outlasts_a_reload_and_moves_to_another_address(self):
        player = self.brisk_player()
        player.visit(self.static_site())
        make_a_hero(player, "Iracema")
        player.reload()
        player.press("Heroes")
        self.assertTrue(player.shows("Iracema") and player.shows("kept in this browser"))

        player.press("Export profile")
        profile = player.download("Download", self.folder)
        player.visit(self.static_site())
        player.press("Heroes")
        self.assertFalse(player.shows("Iracema"))
        player.press("Import")
        player.upload("Upload…", profile)
        player.press("Close")
        player.until_it_shows("Iracema")

    def test_an_uploaded_map_is_saved_among_ones_own_and_can_be_downloaded(self):
        self.arena("new", "map", "Pântano", "-o", "map.toml")
        player = self.player()
        player.visit(self.static_site())
        player.upload("Open a file…", self.folder / "map.toml")
        player.press("Save")
        player.reload()
        player.press("Files")
        back = player.download("Download", self.folder)
        self.assertEqual(self.arena("check", back), self.arena("check", "map.toml"))

    def test_a_full_store_is_reported_and_the_work_stays_open(self):
        player = self.player()
        player.visit(self.static_site())
        player.page.evaluate(FILL_THE_STORE)
        make_a_hero(player, "Iracema")
        player.until_it_shows("storage is full")
        self.assertIn("storage is full", player.page.inner_text("#trouble"))
        self.assertEqual(player.files("characters"), [])

        player.page.evaluate("localStorage.clear()")
        player.press("Close", "Save")
        self.assertEqual([tomllib.loads(it)["name"] for it in player.files("characters")], ["Iracema"])

    def test_a_blocked_store_is_reported_and_the_game_goes_on(self):
        player = self.player(locale="pt-BR")
        player.page.add_init_script(BLOCK_THE_STORE)
        player.visit(self.static_site())
        self.assertIn("não deixa o Arena salvar", player.page.inner_text("#trouble"))
        player.page.click("#trouble button")
        player.press("Batalha rápida")
        player.until_it_shows("Minimapa")

    def test_a_download_that_is_cut_short_says_so(self):
        page = self.player().page
        page.route("**/arena.wasm.xz*", lambda it: it.fulfill(body=(SITE / "game/arena.wasm.xz").read_bytes()[:9999]))
        page.goto(self.static_site().replace("127.0.0.1", HOST))
        until(lambda: "did not arrive whole" in page.inner_text("#status"), "the message")

    def test_a_finger_points_with_one_tap_and_orders_with_a_second(self):
        player = self.brisk_player(has_touch=True)
        player.visit(self.static_site())
        for label in ["Quick battle", "Begin battle"]:
            player.page.touchscreen.tap(*player.place_of(label))
        player.place_of("End turn")
        has_walked = lambda: '"walk a' in player.files("matches")[0]
        for expected in [False, True]:
            player.page.touchscreen.tap(300, 180)
            player.place_of("End turn")
            self.assertEqual(has_walked(), expected)

    def test_sound_starts_at_the_first_click(self):
        player = self.player()
        player.page.add_init_script(NOTE_SOUNDS)
        player.visit(self.static_site())
        player.place_of("Options")
        self.assertEqual(player.page.evaluate("sounds"), [])
        player.press("Options", "Back")
        for loops in [True, False]:
            heard = lambda: [it["peak"] for it in player.page.evaluate("sounds") if it["loops"] == loops]
            self.assertTrue(all(0.01 < peak <= 1 for peak in until(heard, "a sound")))

    def test_a_replay_of_each_game_ends_as_on_the_desktop(self):
        self.arena("simulate", "--map", "greenford", "--bots", "hard,normal", "--matches", "1", "--record", "tactics")
        self.arena("solve", "meadow-1", "-o", "windfall.toml")
        replays = [
            CHECKOUT / "games/tactics/files/tests/files/fixtures/replay-1.toml",
            *(CHECKOUT / "games/ladders/rules/replays").glob("*.toml"),
            *self.folder.glob("tactics/*.toml"),
            self.folder / "windfall.toml",
        ]
        player, games = self.player(), set()
        player.visit(self.static_site())
        for replay in replays:
            desktop = self.arena("check", replay)
            self.assertEqual(player.page.evaluate("arena.rerun", replay.read_text()), desktop["hash"], replay)
            games.add(desktop["game"])
        self.assertEqual(games, {"tactics", "platformer", "ladders"})


def make_a_hero(player, name):
    player.press("Heroes", "New hero", "Warrior")
    player.fill("Name", name)
    player.press("Save")


FILL_THE_STORE = """() => {
  for (let size = 1 << 23; size >= 1; size >>= 1) {
    try { localStorage[size] = "x".repeat(size); } catch {}
  }
}"""
BLOCK_THE_STORE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("denied", "SecurityError"); },
})"""
NOTE_SOUNDS = """{
  window.sounds = [];
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function () {
    const peak = this.buffer.getChannelData(0).reduce((most, it) => Math.max(most, it));
    sounds.push({ loops: this.loop, peak });
    start.call(this);
  };
}"""
