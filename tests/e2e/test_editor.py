"""Drives the real editor with pointer and keyboard. Run it through ./desktop."""

import os
import struct
import subprocess
import unittest

import pyatspi

from desktop import (HOME, answer, call, choose, choose_file, click, focus, info, title, typed,
                     wait_for, widget, xdotool)

CONTROLS = 52  # pixels that a fitted map leaves free at the bottom


class Editor(unittest.TestCase):
    def test_generate_edit_save_reopen_and_export(self):
        editor = subprocess.Popen([os.environ["UQ_EDITOR"]], cwd=HOME)
        self.addCleanup(editor.kill)
        plain, saved = HOME / "plain.uqmap", HOME / "cellar.uqmap"
        # The window keeps the scale of its first map, and the adventure depends on the scale.
        subprocess.run([os.environ["UQ_CLI"], "generate", "--seed", "few", "--scale", "5ft",
                        "-o", plain], check=True)
        name, before = info(plain)["title"], info(plain)["levels"][0]

        # Every letter of the seed is also a tool's key.
        canvas = widget("Map", "image")
        wait_for("the window", title)
        choose("Layout", "Delve", "Return")
        focus(widget("Seed", "text"))
        xdotool("key", "ctrl+a", "type", "few")
        wait_for("the generated map", lambda: title() == f"• {name}")

        # A square of floor in the rock of the margin, and a door in one of its walls.
        box = canvas.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
        columns, rows = before["width"] - 2, before["height"] - 2
        cell = min(box.width // columns, (box.height - CONTROLS) // rows)
        right, down = -(columns - 1) * cell // 2, -((rows - 1) * cell + CONTROLS) // 2
        xdotool("key", "Escape", "f")
        click(canvas, right, down)
        xdotool("key", "d")
        click(canvas, right, down)
        locked = widget("Locked", "check box", "switch")
        locked.queryAction().doAction(0)
        wait_for("the lock", lambda: locked.getState().contains(pyatspi.STATE_CHECKED))

        # Enter starts a label's next line, and the letters after it are no shortcuts.
        xdotool("key", "Escape", "x")
        click(canvas)
        wait_for("the label's text", lambda: typed() == "Label")
        xdotool("key", "L", "o", "o", "k", "Return", "s", "e", "e")
        wait_for("both lines", lambda: typed() == "Look\nsee")

        choose_file("ctrl+s", "Save Map", saved)
        wait_for("the saved mark", lambda: title() == name)
        after = info(saved)["levels"][0]
        self.assertEqual(after["floor_cells"], before["floor_cells"] + 1)
        added = [door for door in after["doors"] if door not in before["doors"]]
        self.assertEqual([door["locked"] for door in added], [True])
        self.assertIn((added[0]["x"], added[0]["y"]), [(1, 1), (2, 1), (1, 2)])

        xdotool("key", "ctrl+n")
        answer("New Map", "Create")
        wait_for("a new map", lambda: title() != name)
        choose_file("ctrl+o", "Open Map", saved)
        wait_for("the saved map", lambda: title() == name)
        call("generate")
        wait_for("the map generated anew", lambda: title() == f"• {name}")
        call("undo")
        wait_for("the saved map back", lambda: title() == name)

        xdotool("key", "ctrl+e")
        widget(f"{(columns + 1) * 32} × {(rows + 1) * 32} pixels, "
               f"{columns + 1} × {rows + 1} squares", "label")
        choose_file("Return", "Export Map", HOME / "cellar.png")
        wait_for("the picture", (HOME / "cellar.png").exists)
        self.assertEqual(struct.unpack(">II", (HOME / "cellar.png").read_bytes()[16:24]),
                         ((columns + 1) * 32, (rows + 1) * 32))
        call("generate")
        wait_for("unsaved changes", lambda: title() == f"• {name}")
        xdotool("key", "ctrl+q")
        answer("Save Changes?", "Discard")
        self.assertEqual(editor.wait(30), 0)


if __name__ == "__main__":
    unittest.main()
