"""Four jobs of a game master, step by step in the real editor. Run it through ./desktop."""

import json
import os
import re
import shutil
import subprocess
import unittest

import pyatspi
from desktop import (HOME, answer, call, choose, choose_file, cli, click, editor_shows, export,
                     has_label, info, pages, point, press, title, type_into, typed, wait_for,
                     widget, windows, xdotool)

LAPTOP = (1366, 768)
USUAL_CELL_SIZE = 32
SQUARE = re.compile(r"(-?\d+), (-?\d+)$")


def find_text(pattern):
    """The match in the first label of the editor that has one, or None."""
    node = pyatspi.findDescendant(windows()[0], lambda part: re.fullmatch(pattern, part.name))
    return node and re.fullmatch(pattern, node.name)


class Canvas:
    """Squares count as in the status bar, and the view must stay as it is."""

    def __init__(self):
        self.node = widget("Map", "image")
        self.size = USUAL_CELL_SIZE * int(find_text(r"(\d+)%")[1]) / 100
        self.offset = (0, 0)
        self.square = None
        self.status = None

    def read_square(self):
        self.status = self.status or pyatspi.findDescendant(
            windows()[0], lambda part: SQUARE.search(part.name))
        found = self.status and SQUARE.search(self.status.name)
        return found and (int(found[1]), int(found[2]))

    def move(self, offset):
        """The status bar lags behind the pointer, so each move must reach another square."""
        self.offset = offset
        point(self.node, *map(round, offset))
        self.square = wait_for("another square", lambda: (
            (square := self.read_square()) != self.square and square))

    def enter(self):
        """Returns the square in the middle."""
        xdotool("mousemove", 0, 0)
        wait_for("an empty status bar", lambda: not self.read_square())
        self.move((0, 0))
        return self.square

    def point_at(self, square):
        def step():
            if self.square != square:
                self.move([pixels + (wanted - found) * self.size
                           for pixels, wanted, found in zip(self.offset, square, self.square)])
            return self.square == square
        if self.square is None:
            self.enter()
        wait_for(f"the pointer on {square}", step)

    def click(self, square, times=1):
        self.point_at(square)
        xdotool("click", "--repeat", times, "--delay", 60, 1)

    def drag(self, start, end):
        self.point_at(start)
        xdotool("mousedown", 1)
        self.point_at(end)
        xdotool("mouseup", 1)


def middle(room):
    return room["x"] + room["width"] // 2, room["y"] + room["height"] // 2


def count_secret_doors(level):
    return sum(door["secret"] for door in level["doors"])


class Jobs(unittest.TestCase):
    def setUp(self):
        for folder in (".config/underquill", ".local/state", ".local/share"):
            shutil.rmtree(HOME / folder, ignore_errors=True)
        self.file = HOME / f"{self.id()}.uqmap"
        editor = subprocess.Popen([os.environ["UQ_EDITOR"]], cwd=HOME)
        self.addCleanup(editor.wait)
        self.addCleanup(editor.kill)
        wait_for("the window", title)
        xdotool("getactivewindow", "windowsize", "--sync", *LAPTOP, "windowmove", 0, 0)

    def expect_map(self, seed, *words):
        """Types the seed, and waits for the map that the command line makes of it."""
        cli("generate", *words, "--seed", seed, "-o", "expected.uqmap")
        expected = info("expected.uqmap")
        type_into("Seed", seed)
        wait_for("the generated map", lambda: title() == f"• {expected['title']}")
        return expected

    def save(self):
        """Returns what the map now holds."""
        wait_for("a change", lambda: title().startswith("•"))
        if self.file.exists():
            call("save")
        else:
            choose_file("ctrl+s", "Save Map", self.file)
        wait_for("the map saved", lambda: self.file.exists() and not title().startswith("•"))
        return info(self.file)

    def test_a_smugglers_hideout_is_tuned_and_printed(self):
        choose("Built as", "Hideout")
        type_into("Rooms", "8")
        choose("Held by", "Smugglers")
        before = self.expect_map("cove", "lair", "--preset", "hideout", "--rooms", "8",
                                 "--foes", "smugglers")
        self.assertEqual((before["party"], before["party_level"]), (4, 3))
        kept = [before["levels"][0]["rooms"][number - 1] for number in (4, 6)]

        press("Pin Rooms")
        canvas = Canvas()
        for room in kept:
            canvas.click(middle(room))
        pinned = self.save()["levels"][0]
        press("Reroll Unpinned Rooms")
        rerolled = self.save()["levels"][0]
        self.assertNotEqual(rerolled["rooms"], pinned["rooms"])
        self.assertEqual(len(rerolled["rooms"]), 8)
        self.assertEqual([room["name"] for room in rerolled["rooms"] if room["pinned"]],
                         [room["name"] for room in kept])

        press("Corridor")
        press("Secret")
        den = next(room for room in rerolled["rooms"] if room["number"] == 6)
        Canvas().drag(middle(den), (den["x"] - 2, middle(den)[1]))
        tunnelled = self.save()["levels"][0]
        self.assertGreater(count_secret_doors(tunnelled), count_secret_doors(rerolled))

        press("Select")
        boss = next(symbol for symbol in tunnelled["symbols"] if symbol["name"] == "boss")
        Canvas().click((int(boss["x"]), int(boss["y"])), times=2)
        wait_for("the villain's name", typed)
        xdotool("type", "Captain Marrow")
        answer("Creature", "Apply")

        xdotool("key", "ctrl+shift+p")
        wait_for("the dialog", lambda: title() == "Print")
        export("pack.pdf")
        front, back, *for_players = pages("pack.pdf")
        self.assertIn("Captain Marrow", front + back)
        self.assertIn("Smugglers and their hired hands", front + back)
        self.assertGreater(len(for_players), 2)
        for room in tunnelled["rooms"]:
            self.assertIn(f"{room['number']}. {room['name']}", front + back)
            self.assertNotIn(f"{room['number']}. {room['name']}", " ".join(for_players))

    def test_an_inn_with_a_crypt_goes_to_a_virtual_tabletop(self):
        choose("Layout", "Building")
        choose("Built as", "Inn")
        self.expect_map("inn-1", "building", "--preset", "inn")
        call("generate-below")
        wait_for("the dialog", lambda: any(has_label(window, "“Cellar”") for window in windows()))
        choose("Built as", "Crypt", "space")
        answer("Generate a Level Below", "Generate")
        wait_for("the new level", lambda: find_text("Crypt"))
        levels = self.save()["levels"]
        self.assertEqual([level["name"] for level in levels[2:]], ["Cellar", "Crypt"])
        self.assertIn(4, [symbol.get("to_level") for symbol in levels[2]["symbols"]])

        xdotool("key", "ctrl+e")
        choose("Format", "Universal VTT")
        choose("Part", "All levels")
        choose("Style", "Painted")
        export("inn")
        for level in (1, 2, 3, 4):
            path = HOME / f"inn-level-{level}.dd2vtt"
            wait_for(path, path.exists)
            self.assertTrue(json.loads(path.read_text())["line_of_sight"])
        cli("export", self.file, "--level", "3", "--style", "painted", "-o", "cellar.dd2vtt")
        self.assertEqual((HOME / "inn-level-3.dd2vtt").read_bytes(),
                         (HOME / "cellar.dd2vtt").read_bytes())

    def test_an_ambush_is_printed_for_miniatures_with_a_treasure_map(self):
        choose("Layout", "Wilds")
        press("Road")
        ambush = self.expect_map("road-1", "wilds", "--road")
        self.assertIn("Ambush Thicket", json.dumps(ambush["levels"][0]["spots"]))

        xdotool("key", "ctrl+k")
        wait_for("the search", lambda: typed() == "")
        xdotool("type", "treasure map")
        wait_for("the words", lambda: typed() == "treasure map")
        xdotool("key", "Return")
        wait_for("the dialog", lambda: title() == "Print")
        export("prop.pdf")
        self.assertEqual(pages("prop.pdf"), ["Here It Lies"])

        wait_for("the editor", lambda: ambush["title"] in title())
        xdotool("key", "ctrl+shift+p")
        wait_for("the scale", lambda: any(
            has_label(window, "5 ft to the inch") for window in windows()))
        export("ambush.pdf")
        pack = pages("ambush.pdf")
        self.assertIn("Here It Lies", pack)
        self.assertGreater(len(pack), 6)

    def test_a_picture_is_traced_stocked_and_played(self):
        cli("generate", "chain", "--seed", "1", "--size", "24x14", "-o", "bought.png")
        choose_file("ctrl+o", "Open Map", HOME / "bought.png")
        wait_for("the picture", lambda: editor_shows("Click two corners"))
        canvas = Canvas()
        click(canvas.node, -100, 0)
        click(canvas.node, 60, 0)
        wait_for("the next step", lambda: editor_shows("Now trace its rooms"))

        canvas = Canvas()
        x, y = canvas.enter()
        for left in (x - 6, x - 2, x + 2):
            canvas.drag((left, y - 1), (left + 3, y + 2))
        press("Corridor")
        canvas.drag((x - 4, y), (x + 3, y))

        xdotool("key", "ctrl+f")
        press("Stock It with an Adventure…")
        answer("Restock", "Restock")
        wait_for("the adventure", lambda: editor_shows("The Adventure"))
        rooms = self.save()["levels"][0]["rooms"]
        self.assertEqual([bool(room["read_aloud"]) for room in rooms], [True] * 3)

        master = xdotool("getactivewindow").strip()
        press("Play")
        players = wait_for("the players' window", lambda: xdotool(
            "search", "--onlyvisible", "--name", "^Players$").strip())
        xdotool("windowminimize", "--sync", players, "windowactivate", "--sync", master)
        Canvas().click(middle(rooms[1]))
        wait_for("its entry", lambda: editor_shows(f"2. {rooms[1]['name']}"))
        self.save()
        cli("export", self.file, "--explored", "-o", "so-far.md")
        so_far = (HOME / "so-far.md").read_text()
        self.assertEqual([room["name"] in so_far for room in rooms], [True, True, False])


if __name__ == "__main__":
    unittest.main()
