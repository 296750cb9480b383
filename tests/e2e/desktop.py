"""The desktop that ./desktop provides, through its pointer, keyboard and buses."""

import json
import os
import subprocess
import time
from pathlib import Path

import pyatspi
from gi.repository import GLib

HOME = Path(os.environ["UQ_DESKTOP_HOME"])


def xdotool(*words):
    return subprocess.run(["xdotool", *map(str, words)], capture_output=True, text=True).stdout


def wait_for(what, look):
    deadline = time.monotonic() + 30
    while time.monotonic() < deadline:
        try:
            found = look()
        except GLib.Error:  # a widget or a program went away while it was being looked at
            found = None
        if found:
            return found
        time.sleep(0.05)
    raise AssertionError(f"Never saw {what}")


def title():
    return xdotool("getactivewindow", "getwindowname").strip()


def windows():
    return [window for program in pyatspi.Registry.getDesktop(0) for window in program]


def widget(name, *roles):
    """In the active window."""
    def matches(node):
        return node.name == name and node.getRoleName() in roles

    def look():
        for window in windows():
            if window.name == title():
                return pyatspi.findDescendant(window, matches)
    return wait_for(name, look)


def focus(node):
    """By Tab, since newer GTK reports places without their margins."""
    def is_focused(part):
        return part.getState().contains(pyatspi.STATE_FOCUSED)

    def step():
        if is_focused(node) or pyatspi.findDescendant(node, is_focused):
            return True
        xdotool("key", "Tab")
        time.sleep(0.05)
    wait_for(f"the focus on {node.name}", step)


def click(node, right=0, down=0):
    """For the canvas, which has no margins round it. GTK's versions count from different corners,
    but the window's content is always in its middle."""
    frame = pyatspi.findAncestor(node, lambda ancestor: ancestor.getRoleName() == "frame")
    box, whole, content = (part.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
                           for part in (node, frame, frame[0]))
    xdotool("mousemove", "--window", xdotool("getactivewindow").strip(),
            box.x - content.x + (whole.width - content.width + box.width) // 2 + right,
            box.y - content.y + (whole.height - content.height + box.height) // 2 + down,
            "click", 1)


def choose_file(keys, dialog, path):
    xdotool("key", keys)
    wait_for(dialog, lambda: title() == dialog)
    # The chooser is mapped before it takes keys, and says nothing when it does.
    time.sleep(1)
    xdotool("key", "ctrl+l" if dialog == "Open Map" else "ctrl+a", "type", path)
    time.sleep(0.5)
    # Completion may have left something after the cursor.
    xdotool("key", "shift+End", "Delete", "Return")
    wait_for("the editor again", lambda: title() not in (dialog, ""))


def answer(heading, response, about=""):
    """Presses a button of the dialog that has this heading, and `about` in its text."""
    def has_label(window, text):
        return pyatspi.findDescendant(window, lambda node: text in node.name)

    def find_button():
        for window in windows():
            if has_label(window, heading) and has_label(window, about):
                return pyatspi.findDescendant(window, lambda node: node.name.endswith(response)
                                              and node.getRoleName() == "push button")
    wait_for(heading, find_button).queryAction().doAction(0)
    wait_for("the answer taken", lambda: not find_button())


def cli(*words):
    return subprocess.check_output([os.environ["UQ_CLI"], *words], cwd=HOME)


def info(path):
    return json.loads(cli("info", path, "--json"))


def call(action, window=1):
    subprocess.run(["gdbus", "call", "--session", "--dest", "org.underquill.Underquill",
                    "--object-path", f"/org/underquill/Underquill/window/{window}",
                    "--method", "org.gtk.Actions.Activate", action, "[]", "{}"],
                   check=True, capture_output=True)
