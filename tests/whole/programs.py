"""Real processes on loopback, each of which ends with its test."""

import json
import os
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
TARGET = CHECKOUT / os.environ.get("CARGO_TARGET_DIR", "target")
ARENA = Path(os.environ.get("ARENA_PROGRAM", TARGET / "debug/arena"))
SITE = Path(os.environ.get("ARENA_SITE", TARGET / "release/web"))
# Only a bound on a test that has already failed, in seconds.
PATIENCE = 180
# The same for a whole test, since a pipe or a script in a page can be waited on for ever.
LONGEST_TEST = 600


def until(found, what):
    """Waits until `found` gives something, and gives that."""
    deadline = time.monotonic() + PATIENCE
    while not (result := found()):
        assert time.monotonic() < deadline, f"never came: {what}"
        time.sleep(0.05)
    return result


class Test(unittest.TestCase):
    """Works in an empty folder outside the checkout, which is the programs' home too."""

    def setUp(self):
        signal.signal(signal.SIGALRM, lambda *_: self.fail(f"it took over {LONGEST_TEST} s"))
        signal.alarm(LONGEST_TEST)
        self.addCleanup(signal.alarm, 0)
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.environment = os.environ | {"ARENA_HOME": str(self.folder / "home")}

    def start(self, *command, **options):
        process = subprocess.Popen(
            command, cwd=self.folder, env=self.environment, stdout=subprocess.PIPE, text=True, **options
        )
        self.enterContext(process)
        self.addCleanup(process.kill)
        return process

    def last_line(self, process):
        """The JSON that a program ends with."""
        output, _ = process.communicate(timeout=PATIENCE)
        self.assertEqual(process.returncode, 0)
        return json.loads(output.splitlines()[-1])

    def arena(self, *arguments, program=ARENA):
        return self.last_line(self.start(program, *arguments, "--json"))

    def serve(self, *flags, port=0, program=ARENA):
        """Starts a server, which gains the keys that it prints: `port` and `signer`."""
        log = self.enterContext(open(self.folder / "server.log", "a"))
        server = self.start(program, "serve", "--json", "--listen", f"127.0.0.1:{port}", *flags, stderr=log)
        vars(server).update(json.loads(server.stdout.readline()))
        return server

    def open_room(self, address, *flags, program=ARENA, **options):
        """Has a bot open a room, and gives the bot and the invitation."""
        bot = self.start(program, "bot", address, "--create", "--json", *flags, **options)
        return bot, json.loads(bot.stdout.readline())["link"]

    def finish(self, *bots):
        """Waits for the end of a match, on which the bots must agree, and gives what each says."""
        results = [self.last_line(bot) for bot in bots]
        self.assertEqual(len({result["hash"] for result in results}), 1)
        self.assertTrue(all(result["acknowledged"] > 0 for result in results))
        return results
