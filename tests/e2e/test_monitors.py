"""The players' window on a second monitor that comes and goes. Run it through ./desktop."""

import os
import subprocess
import unittest
from pathlib import Path

from desktop import HOME, call, is_enabled, title, wait_for, xdotool

OWN, TELEVISION = "DUMMY0", "DUMMY1"
WIDTH, HEIGHT = 1024, 768
MODE = f"{WIDTH}x{HEIGHT}"


def xrandr(*words):
    subprocess.run(["xrandr", *words], check=True, stdout=subprocess.DEVNULL)


def plug_in():
    xrandr("--output", OWN, "--mode", MODE, "--pos", "0x0",
           "--output", TELEVISION, "--mode", MODE, "--right-of", OWN)
    # The driver only calls an output connected once it has been asked.
    xrandr("--listmonitors")


def find_players():
    return xdotool("search", "--onlyvisible", "--name", "^Players$").strip()


def measure_players():
    """The left edge and the width of the players' window, or None."""
    lines = xdotool("getwindowgeometry", "--shell", find_players()).split()
    values = dict(line.split("=") for line in lines)
    return (int(values["X"]), int(values["WIDTH"])) if values else None


class Monitors(unittest.TestCase):
    def start(self, *words, **options):
        program = subprocess.Popen(words, **options)
        self.addCleanup(program.wait)
        self.addCleanup(program.terminate)
        return program

    def setUp(self):
        server = self.start("/usr/lib/xorg/Xorg", "-displayfd", "1", "-noreset", "-nolisten", "tcp",
                            "-config", Path(__file__).with_name("two-monitors.conf"),
                            "-logfile", HOME / "Xorg.log", stdout=subprocess.PIPE, text=True)
        os.environ["DISPLAY"] = f":{int(server.stdout.readline())}"
        server.stdout.close()
        xrandr("--addmode", TELEVISION, MODE)
        plug_in()
        self.start("openbox", "--startup", f"touch {HOME / 'managed'}")
        wait_for("the window manager", (HOME / "managed").exists)
        self.start(os.environ["UQ_EDITOR"], cwd=HOME)
        wait_for("the window", title)
        self.master = xdotool("getactivewindow").strip()

    def present(self):
        xdotool("windowsize", "--sync", self.master, WIDTH - 10, 600,
                "windowmove", "--sync", self.master, 0, 0)
        call("present")
        wait_for("a full television", lambda: measure_players() == (WIDTH, WIDTH))

    def test_either_monitor_may_be_unplugged(self):
        self.present()
        xrandr("--output", TELEVISION, "--off")
        wait_for("an ordinary window", lambda: measure_players()[1] < WIDTH)
        self.assertFalse(is_enabled("generate"), "the game goes on")
        call("present")
        wait_for("the end of play", lambda: not find_players())

        # The game master's window then comes to the television, and must stay hidden.
        plug_in()
        self.present()
        xdotool("windowactivate", "--sync", self.master)
        xrandr("--output", OWN, "--off")
        wait_for("the players' window in front", lambda: title() == "Players")
        self.assertEqual(measure_players(), (0, WIDTH))


if __name__ == "__main__":
    unittest.main()
