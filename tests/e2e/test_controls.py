"""Printing one room, and getting about by keyboard and screen reader.

Run it through ./desktop."""

import os
import shutil
import subprocess
import unittest

from desktop import (HOME, call, children, choose, cli, editor_shows, export, focused, has_label,
                     info, is_enabled, pages, role, title, type_into, typed, wait_for, windows,
                     xdotool)

CONTROLS = {"button", "toggle button", "check box", "combo box", "text", "spin button",
            "switch"}


def nameless(node, is_inside=False):
    """The controls without a name, but for the parts that GTK builds others from."""
    is_control = role(node) in CONTROLS
    found = [f"{role(node)} {node.name}"] * (
        is_control and not is_inside and node.name[:3] in ("", "Gtk", "Adw"))
    return found + [name for child in children(node)
                    for name in nameless(child, is_inside or is_control)]


class Controls(unittest.TestCase):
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

    def test_print_the_battle_map_of_one_room(self):
        # The status bar would name the room under the pointer.
        xdotool("mousemove", "0", "0", "key", "Escape", "ctrl+f")
        first, second = self.ember["levels"][0]["rooms"][:2]
        wait_for("the whole key", lambda: editor_shows(second["name"]))
        wait_for("the search", lambda: typed() == "")
        xdotool("type", f"1. {first['name']}")
        wait_for("one room left", lambda: not editor_shows(second["name"]))
        xdotool("key", "Return")
        wait_for("the room selected", lambda: is_enabled("print-selection"))
        xdotool("key", "ctrl+p")
        choose("Layout", "Battle map")
        choose("Part", "Selection")
        export("room.pdf")
        self.assertIn(len(pages("room.pdf")), (1, 2))

    def test_every_control_has_a_name(self):
        for key, sign in (("F2", "Level name"), ("ctrl+f", "Search"), ("ctrl+e", "Format")):
            xdotool("key", "Escape", key)
            wait_for(sign, lambda: [window for window in windows() if has_label(window, sign)])
            self.assertEqual([name for window in windows() for name in nameless(window)], [])

    def test_shortcuts_work_after_a_choice_from_a_submenu(self):
        call("undo")
        # The pointer would pick whatever item comes up under it.
        xdotool("mousemove", "0", "0", "key", "F10")
        wait_for("the menu", lambda: focused() and role(focused()) == "menu item")
        # GTK 4.18 tells no names of menu items, so Examples is found by its place.
        for key in ("Down", "Down", "Down", "Return", "Down"):
            before = focused()
            xdotool("key", key)
            wait_for(f"{key} to move the focus", lambda: focused() not in (before, None))
        xdotool("key", "Return")
        example = info(os.environ["UQ_SOURCE"] + "/data/examples/hideout.uqmap")
        wait_for("the first example", lambda: title() == example["title"])
        xdotool("key", "ctrl+p")
        wait_for("the dialog", lambda: title() == "Print")


if __name__ == "__main__":
    unittest.main()
