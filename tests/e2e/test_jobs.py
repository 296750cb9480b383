"""Three jobs of a game master, in the real editor. Run it through ./desktop."""

import json
import os
import shutil
import subprocess
import unittest

from desktop import (HOME, answer, call, choose, choose_file, cli, focus, has_label, info,
                     is_enabled, pick, title, typed, wait_for, widget, windows, xdotool)

CONTROLS = {"push button", "toggle button", "check box", "combo box", "text", "spin button",
            "switch"}


def export(name):
    choose_file("alt+e", "Export Map", HOME / name)


def pages(name):
    wait_for(name, (HOME / name).exists)
    return subprocess.check_output(["pdftotext", HOME / name, "-"], text=True).split("\f")[:-1]


def type_into(row, text):
    focus(widget(row, "text"))
    xdotool("key", "ctrl+a", "type", text)


def nameless(node, is_inside=False):
    """The controls without a name, but for the parts that GTK builds others from."""
    is_control = node.getRoleName() in CONTROLS
    found = [f"{node.getRoleName()} {node.name}"] * (
        is_control and not is_inside and node.name[:3] in ("", "Gtk", "Adw"))
    return found + [name for child in node for name in nameless(child, is_inside or is_control)]


class Jobs(unittest.TestCase):
    def setUp(self):
        for folder in (".config/underquill", ".local/state", ".local/share"):
            shutil.rmtree(HOME / folder, ignore_errors=True)
        editor = subprocess.Popen([os.environ["UQ_EDITOR"]], cwd=HOME)
        self.addCleanup(editor.wait)
        self.addCleanup(editor.kill)
        wait_for("the window", title)
        cli("generate", "lair", "--seed", "ember", "-o", "ember.uqmap")
        self.ember = info("ember.uqmap")
        type_into("Seed", "ember")
        wait_for("the generated map", lambda: title() == f"• {self.ember['title']}")

    def test_prepare_and_print_a_one_shot(self):
        type_into("Rooms", "7")
        wait_for("a draft of seven rooms", lambda: [
            draft for draft in (HOME / ".local/state").glob("**/map.uqmap")
            if '"rooms": "7"' in draft.read_text()])
        choose_file("ctrl+s", "Save Map", HOME / "one-shot")
        wait_for("the map", (HOME / "one-shot.uqmap").exists)
        rooms = info("one-shot.uqmap")["levels"][0]["rooms"]
        self.assertEqual(len(rooms), 7)
        xdotool("key", "ctrl+p")
        choose("Layout", "Game night pack")
        export("pack.pdf")
        front, back, *for_players = [" ".join(page.split()) for page in pages("pack.pdf")]
        self.assertGreater(len(for_players), 2)
        for room in rooms:
            self.assertIn(f"{room['number']}. {room['name']}", front + back)
            self.assertNotIn(f"{room['number']}. {room['name']}", " ".join(for_players))

    def test_print_the_battle_map_of_one_room(self):
        # The status bar would name the room under the pointer.
        xdotool("mousemove", "0", "0", "key", "Escape", "ctrl+f")
        first, second = self.ember["levels"][0]["rooms"][:2]
        wait_for("the whole key", lambda: has_label(windows()[0], second["name"]))
        wait_for("the search", lambda: typed() == "")
        xdotool("type", f"1. {first['name']}")
        wait_for("one room left", lambda: not has_label(windows()[0], second["name"]))
        xdotool("key", "Return")
        wait_for("the room selected", lambda: is_enabled("print-selection"))
        xdotool("key", "ctrl+p")
        choose("Layout", "Battle map")
        choose("Part", "Selection")
        export("room.pdf")
        self.assertIn(len(pages("room.pdf")), (1, 2))

    def test_take_three_levels_to_a_virtual_tabletop(self):
        type_into("Levels", "3")
        wait_for("a level below", lambda: is_enabled("ghost"))
        xdotool("key", "ctrl+e")
        choose("Format", "Universal VTT")
        choose("Part", "All levels")
        export("deep")
        for level in (1, 2, 3):
            path = HOME / f"deep-level-{level}.dd2vtt"
            wait_for(path, path.exists)
            self.assertTrue(json.loads(path.read_text())["line_of_sight"])

    def test_go_on_with_a_level_below(self):
        call("generate-below")
        answer("Generate a Level Below", "Generate")
        wait_for("a second level", lambda: has_label(windows()[0], "Level 2"))
        choose_file("ctrl+s", "Save Map", HOME / "deeper")
        wait_for("the map", (HOME / "deeper.uqmap").exists)
        upper, lower = info("deeper.uqmap")["levels"]
        self.assertEqual([len(upper["rooms"]), len(lower["rooms"])], [12, 8])
        self.assertIn(2, [symbol.get("to_level") for symbol in upper["symbols"]])

    def test_every_control_has_a_name(self):
        for key, sign in (("F2", "Level name"), ("ctrl+f", "Search"), ("ctrl+e", "Format")):
            xdotool("key", "Escape", key)
            wait_for(sign, lambda: [window for window in windows() if has_label(window, sign)])
            self.assertEqual([name for window in windows() for name in nameless(window)], [])

    def test_shortcuts_work_after_a_choice_from_a_submenu(self):
        call("undo")
        xdotool("key", "F10")
        pick("Examples")
        wait_for("the submenu", lambda: has_label(windows()[0], "A Crypt for One Evening"))
        pick("A Crypt for One Evening")
        wait_for("the example", lambda: title() == "The Bonehouse of Lady Ysolt")
        xdotool("key", "ctrl+p")
        wait_for("the dialog", lambda: title() == "Print")


if __name__ == "__main__":
    unittest.main()
