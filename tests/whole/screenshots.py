"""Takes the README's pictures from the browser build, and writes them to docs/."""

import argparse
import base64
import io
import zlib

from PIL import Image

from player import HOST, BrowserTest, Player
from programs import CHECKOUT, SITE, until

WINDOW = {"width": 1280, "height": 720}
OPTIONS = 'format = "arena-options/1"\nanimation_speed = "fast"\nhints = false\nmusic_volume = 0\neffects_volume = 0'
# The page's clock moves only when it is told to, and its dice always fall alike.
# Software rendering is slow, so nothing is drawn until the lights are on.
STAGE_MANAGER = """{
  let now = 0, chance = 1;
  performance.now = () => now;
  crypto.getRandomValues = (bytes) => {
    bytes.set(bytes.map(() => (chance = (chance * 48271) % 0x7fffffff)));
    return bytes;
  };
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    for (const name of ["clear", "drawElements"]) {
      const draw = prototype[name];
      prototype[name] = function (...what) {
        if (window.lights) draw.apply(this, what);
      };
    }
  }
  // A tenth of a second is the most that a game makes up in one frame.
  window.pass = async (seconds) => {
    for (let tenth = 0; tenth < Math.round(seconds * 10); tenth++) {
      now += 100;
      arena.widgets();
      await new Promise(requestAnimationFrame);
    }
  };
}"""
# Where the pointer lights nothing up.
ASIDE = (640, 28)
SCENES = {}


def scene(arrange):
    SCENES[arrange.__name__.replace("_", "-")] = arrange
    return arrange


@scene
def battle(player):
    """March for two rounds and stand for one. Then the knight wades in, and the archer takes aim."""
    player.press("Quick battle", "Begin battle")
    company = ["Breno", "Odete", "Tainá", "Isidor"]
    for marchers in [company, company, []]:
        player.place_of("End turn")
        for hero in marchers:
            player.order(hero, 640, 360)
        player.press("End turn")
        if player.find("Yes"):
            player.press("Yes")
    player.place_of("End turn")
    player.order("Breno", 860, 377)
    player.press("Tainá")
    player.wait(0.5)
    player.click(1150, 78)  # The island, on the minimap.
    player.wait(0.5)
    player.point(703, 420)  # The enemy whom the knight has met.


@scene
def campaign(player):
    player.press("Campaign", "Begin")
    player.place_of("Fight")
    [journey] = player.files("journeys")
    player.forget("journeys")
    player.store("journeys/wayfarers.toml", journey.replace("won = 0", "won = 3"))
    player.reload()
    player.press("Campaign", "Continue")
    player.place_of("Fight")
    player.point(*ASIDE)


@scene
def builder(player):
    player.press("Heroes", "New hero", "Warrior")
    player.fill("Name", "Bento")
    player.point(*ASIDE)


@scene
def forge(player):
    player.open(CHECKOUT / "games/tactics/forge/tests/forge/fixtures/item-1.toml")
    player.fill("Name", "Wasp Sting")
    player.press("Save")
    player.point(*ASIDE)
    player.wait(4)  # For the notice to go.


@scene
def mapper(player):
    player.open(CHECKOUT / "games/tactics/files/maps/smugglers-cove.toml")


@scene
def windfall(player):
    run = player.studio.folder / "run.toml"
    script = CHECKOUT / "games/platformer/files/replays/meadow-2.txt"
    player.studio.arena("run", "platformer", "meadow-2", "--input", script, "--last", "--record", run)
    player.open(run)
    player.press("Watch this run")
    player.wait(12)


@scene
def windfall_map(player):
    slot = CHECKOUT / "games/platformer/menus/tests/menus/fixtures/slot-1.toml"
    player.store("windfall/slot-1.toml", slot.read_text())
    player.press("Windfall", "Continue")


@scene
def editor(player):
    player.open(CHECKOUT / "games/platformer/files/stages/meadow-3.toml")
    player.press("Edit a copy")


@scene
def ladders(player):
    player.open(CHECKOUT / "games/ladders/rules/replays/the-cascade.toml")
    player.wait(11)


class Photographer(Player):
    """A player for whom time passes only while they act or wait."""

    def __init__(self, studio, page):
        super().__init__(page)
        self.studio = studio

    def wait(self, seconds):
        self.page.evaluate("pass", seconds)

    def widgets(self):
        self.wait(0.1)
        return super().widgets()

    def point(self, x, y):
        self.page.mouse.move(x, y)
        self.widgets()

    def click(self, x, y):
        self.point(x, y)
        self.page.mouse.click(x, y)
        self.widgets()

    def order(self, hero, x, y):
        self.press(hero)
        self.wait(0.5)
        self.click(x, y)
        self.wait(1)

    def open(self, file):
        self.upload("Open a file…", file)
        until(lambda: not self.find("Open a file…"), file.name)

    def store(self, path, text):
        """Puts a file in the home folder, in the form that docs/browser.md gives."""
        packed = base64.b64encode(zlib.compress(text.encode(), wbits=-15)).decode()
        self.page.evaluate(f"localStorage['/arena/{path}'] = '0,{len(text.encode())},{packed}'")

    def forget(self, folder):
        for key in self.page.evaluate("Object.keys(localStorage)"):
            if key.startswith(f"/arena/{folder}/"):
                self.page.evaluate("(key) => localStorage.removeItem(key)", key)

    def picture(self):
        self.wait(0.6)
        self.page.evaluate("lights = true")
        self.widgets()
        self.page.evaluate("lights = false")
        picture = Image.open(io.BytesIO(self.page.screenshot())).convert("RGB")
        return picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=5000)


class Studio(BrowserTest):
    """Borrows a test's browser, folder and server, and the way that it ends them."""

    def photograph(self, names):
        address = f"http://{HOST}:{self.serve('--web', SITE).port}/"
        for name in names:
            with self.browser.new_context(viewport=WINDOW, locale="en-GB") as context:
                context.add_init_script(STAGE_MANAGER)
                player = Photographer(self, context.new_page())
                player.page.goto(f"{address}health")  # Storage can be reached from any page of the address.
                player.store("options.toml", OPTIONS)
                player.visit(address)
                SCENES[name](player)
                picture = player.picture()
                self.assertEqual(player.errors, [])
                picture.save(CHECKOUT / f"docs/{name}.png", optimize=True)
                print(f"docs/{name}.png", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(SCENES)}; all if none is given")
    names = parser.parse_args().names or SCENES
    if unknown := set(names) - set(SCENES):
        parser.error(f"there is no picture called {min(unknown)}")
    studio = Studio()
    try:
        studio.setUp()
        studio.photograph(names)
    finally:
        studio.doCleanups()


if __name__ == "__main__":
    main()
