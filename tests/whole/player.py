"""A player in headless Chromium, who finds things on the canvas by their labels."""

import base64
import shutil
import zlib

from playwright.sync_api import sync_playwright

from programs import PATIENCE, Test, until

# 127.0.0.1 would count as a secure context, which a friend's link does not.
HOST = "arena.test"
FLAGS = [
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-quic",
    "--enable-unsafe-swiftshader",
]
WIDGETS = """async () => {
  arena.widgets();
  for (;;) {
    await new Promise(requestAnimationFrame);
    const all = arena.widgets();
    if (all) return all.map((it) => ({ ...it.toJSON(), edges: [...it.edges] }));
  }
}"""


class BrowserTest(Test):
    def setUp(self):
        super().setUp()
        chromium = self.enterContext(sync_playwright()).chromium
        self.browser = chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        self.addCleanup(self.browser.close)

    def player(self, **options):
        """Software rendering is slow, so the window is small."""
        options = {"viewport": {"width": 640, "height": 360}, "locale": "en-GB"} | options
        player = Player(self.browser.new_context(**options).new_page())
        self.addCleanup(lambda: self.assertEqual(player.errors, []))
        return player


class Player:
    def __init__(self, page):
        self.page, self.errors = page, []
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", lambda error: self.errors.append(error.message))

    def visit(self, link):
        self.page.goto(link.replace("127.0.0.1", HOST))
        self.wait_for_start()

    def reload(self):
        self.page.reload()
        self.wait_for_start()

    def wait_for_start(self):
        self.page.wait_for_function("curtain.hidden && window.arena || cause.textContent")
        assert not (cause := self.page.inner_text("#cause")), cause

    def widgets(self):
        assert not (cause := self.page.text_content("#cause")), cause
        return self.page.evaluate(WIDGETS)

    def shows(self, text):
        return any(text in it["label"].replace("\xa0", " ") for it in self.widgets())

    def until_it_shows(self, text):
        until(lambda: self.shows(text), text)

    def find(self, label):
        """The middle of what can be used and has this label, if anything does."""
        for it in self.widgets():
            if it["label"] == label and it["enabled"] and it["role"] != "Label":
                left, top, right, bottom = it["edges"]
                return (left + right) / 2, (top + bottom) / 2

    def place_of(self, label):
        """Waits until it has stopped sliding in."""
        return until(lambda: (place := self.find(label)) == self.find(label) and place, label)

    def press(self, *labels):
        for label in labels:
            self.page.mouse.click(*self.place_of(label))
            self.widgets()

    def key(self, key):
        self.page.keyboard.press(key)
        self.widgets()

    def fill(self, label, text):
        self.press(label)
        self.key("Control+a")
        self.page.keyboard.insert_text(text)
        self.widgets()

    def upload(self, label, *files):
        with self.page.expect_file_chooser() as chooser:
            self.press(label)
        chooser.value.set_files(files)

    def download(self, label, folder):
        with self.page.expect_download() as download:
            self.press(label)
        path = folder / download.value.suggested_filename
        download.value.save_as(path)
        return path

    def files(self, folder):
        """The texts that are stored in one of the game's folders."""
        stored = self.page.evaluate("({ ...localStorage })")
        packed = [value.split(",")[2] for key, value in stored.items() if key.startswith(f"/arena/{folder}/")]
        return [zlib.decompress(base64.b64decode(it), wbits=-15).decode() for it in packed]
