"""A game night in two real windows. Run it through ./desktop."""

import os
import shutil
import subprocess
import unittest

from desktop import (HOME, answer, ask_actions, call, cli, has_label, info, is_enabled, title,
                     wait_for, windows, xdotool)

PLAYERS_LEFT = 1000
STILL_PICTURES = 25


def find_players():
    return xdotool("search", "--onlyvisible", "--name", "^Players$").strip()


def photograph():
    """The bytes of the players' window, without the header that names it."""
    dump = subprocess.check_output(["xwd", "-silent", "-id", find_players()])
    return dump[int.from_bytes(dump[:4], "big") + 12 * int.from_bytes(dump[76:80], "big"):]


def settled(what, is_wanted):
    """A picture that has stopped changing."""
    pictures = []

    def look():
        # An editor that is only busy does not answer, so it cannot pass for a still one.
        is_enabled("overview")
        pictures.append(photograph())
        is_still = pictures[-STILL_PICTURES:] == [pictures[-1]] * STILL_PICTURES
        return is_still and is_wanted(pictures[-1]) and pictures[-1]
    return wait_for(what, look)


def expect(what, picture):
    wait_for(what, lambda: photograph() == picture)


def fit_what_is_revealed():
    if "<true>" in ask_actions("Describe", "overview"):
        call("overview")
    call("overview")


def reveal(number):
    ask_actions("Activate", "reveal", f"[<{number}>]", "{}")


class Play(unittest.TestCase):
    def start(self, *words):
        editor = subprocess.Popen([os.environ["UQ_EDITOR"], *words], cwd=HOME)
        self.addCleanup(editor.wait)
        self.addCleanup(editor.kill)
        self.master = wait_for("the window", lambda: title() and xdotool("getactivewindow").strip())
        return editor

    def present(self):
        xdotool("windowsize", "--sync", self.master, PLAYERS_LEFT - 10, 600,
                "windowmove", self.master, 0, 320)
        call("present")
        players = wait_for("the players' window", find_players)
        xdotool("windowsize", "--sync", players, 380, 300, "windowmove", players, PLAYERS_LEFT, 0)
        xdotool("windowactivate", "--sync", self.master)

    def overview(self, before):
        fit_what_is_revealed()
        return settled("another picture", lambda picture: picture != before)

    def test_play_three_rooms_of_a_lair(self):
        shutil.rmtree(HOME / ".local/state", ignore_errors=True)
        # GTK 4.8 logs a critical if a tooltip is showing when a key goes to another window.
        xdotool("mousemove", 1399, 899)
        cli("generate", "lair", "--seed", "ember", "--rooms", "8", "-o", "lair.uqmap")
        before = info("lair.uqmap")
        editor = self.start("lair.uqmap")
        wait_for("the map", lambda: title() == before["title"])
        self.present()
        pictures = [self.overview(settled("the entrance", lambda picture: len(set(picture)) > 9))]
        for room in before["levels"][0]["rooms"][1:3]:
            reveal(room["number"])
            wait_for("its entry", lambda: any(
                has_label(window, f"{room['number']}. {room['name']}") for window in windows()))
            pictures.append(self.overview(pictures[-1]))

        call("blackout")
        wait_for("a black screen", lambda: not any(photograph()[::4]))
        call("blackout")
        expect("the map again", pictures[2])
        xdotool("key", "ctrl+a", "Delete", "ctrl+z")
        self.assertFalse(is_enabled("delete"))
        fit_what_is_revealed()
        expect("two rooms", pictures[1])
        call("redo")

        # The program is killed, and next week's game goes on from its draft.
        wait_for("a draft with three rooms", lambda: [
            draft for draft in (HOME / ".local/state").glob("**/map.uqmap")
            if draft.read_text().count('"kind": "room", "level"') == 3])
        editor.kill()
        wait_for("both windows gone", lambda: not find_players() and not title())
        self.start()
        answer("Recover Unsaved Work?", "Recover")
        wait_for("the map", lambda: before["title"] in title())
        self.present()
        settled("the entrance", bool)
        fit_what_is_revealed()
        expect("three rooms", pictures[2])

        xdotool("windowactivate", "--sync", find_players(), "key", "alt+F4")
        wait_for("the end of play", lambda: is_enabled("generate"))
        call("save")
        wait_for("the saved game", lambda: '"play"' in (HOME / "lair.uqmap").read_text())
        self.assertEqual(info("lair.uqmap")["levels"], before["levels"])
        cli("export", "lair.uqmap", "--explored", "-o", "so-far.md")
        so_far = (HOME / "so-far.md").read_text()
        names = [f"{room['number']}. {room['name']}" for room in before["levels"][0]["rooms"]]
        self.assertEqual([name for name in names if name in so_far], names[:3])


if __name__ == "__main__":
    unittest.main()
