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


def children(node):
    """AT-SPI gives None for a child that went away after it was counted."""
    return [child for child in node if child is not None]


def windows():
    programs = children(pyatspi.Registry.getDesktop(0))
    return [window for program in programs for window in children(program)]


def editor_shows(text):
    return any(has_label(window, text) for window in windows()[:1])


def role(node):
    """Newer versions of AT-SPI call a push button just a button."""
    return node.getRoleName().replace("push button", "button")


def widget(name, *roles):
    """In the active window."""
    def matches(node):
        return node.name == name and role(node) in roles

    def look():
        for window in windows():
            if window.name == title():
                return pyatspi.findDescendant(window, matches)
    return wait_for(name, look)


def is_focused(node):
    return node.getState().contains(pyatspi.STATE_FOCUSED)


def focused():
    """What has the focus in the active window, or None."""
    for window in windows():
        if window.name == title():
            return pyatspi.findDescendant(window, is_focused)


def press_until(key, what, is_there):
    """Moves the focus with a key, one step at a time, until `is_there` holds for it."""
    def step():
        before = wait_for("the focus", focused)
        if is_there(before):
            return True
        xdotool("key", key)
        wait_for(f"{key} to move the focus", lambda: focused() not in (before, None))
    wait_for(what, step)


def focus(node):
    """By Tab, since newer GTK reports places without their margins."""
    press_until("Tab", f"the focus on {node.name}",
                lambda part: part == node or pyatspi.findAncestor(part, node.__eq__))


def choose(row, name, key=None):
    """In a drop-down, which is opened with `key`, or else with a click."""
    box = widget(row, "combo box")
    if key:
        focus(box)
        xdotool("key", key)
    else:
        click(box)
    item = wait_for("the choices", lambda: pyatspi.findDescendant(
        box, lambda part: role(part) == "list item" and is_focused(part)))
    index = [bool(has_label(choice, name)) for choice in children(item.parent)].index(True)
    xdotool("key", "Home", *["Down"] * index, "Return")
    wait_for(f"{name} chosen", lambda: has_label(box[0], name))
    wait_for("the list closed", lambda: not box.getState().contains(pyatspi.STATE_EXPANDED))


def has_label(node, text):
    return pyatspi.findDescendant(node, lambda part: text in part.name)


def typed():
    """The text of the field that has the focus, or None."""
    node = focused()
    if not node or "Text" not in node.get_interfaces():
        return None
    return node.queryText().getText(0, node.queryText().characterCount)


def point(node, right=0, down=0):
    """Moves the pointer to about the middle of a widget. GTK's versions count from different
    corners, but the window's content is always in its middle."""
    frame = pyatspi.findAncestor(node, lambda ancestor: ancestor in windows())
    box, whole, content = (part.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
                           for part in (node, frame, frame[0]))
    xdotool("mousemove", "--window", xdotool("getactivewindow").strip(),
            box.x - content.x + (whole.width - content.width + box.width) // 2 + right,
            box.y - content.y + (whole.height - content.height + box.height) // 2 + down)


def click(node, right=0, down=0):
    point(node, right, down)
    xdotool("click", 1)


def choose_file(keys, dialog, path):
    def has_field():
        # The chooser is mapped before it takes keys, and says nothing when it does.
        if dialog == "Open Map" and typed() is None:
            xdotool("key", "ctrl+l")
        return typed() is not None

    def has_path():
        # Completion may have left something after the cursor.
        if (typed() or "").startswith(str(path)):
            xdotool("key", "shift+End", "Delete")
        return typed() == str(path)

    xdotool("key", keys)
    wait_for(dialog, lambda: title() == dialog)
    wait_for("the chooser's field", has_field)
    xdotool("key", "ctrl+a", "type", path)
    wait_for("the path", has_path)
    xdotool("key", "Return")
    wait_for("the editor again", lambda: title() not in (dialog, ""))


def answer(heading, response, about=""):
    """Presses a button of the dialog that has this heading, and `about` in its text."""
    def is_button(node):
        return role(node) == "button" and response in [part.name for part in children(node)]

    def find_button():
        for window in windows():
            is_asking = has_label(window, heading) and has_label(window, about)
            if is_asking and (button := pyatspi.findDescendant(window, is_button)):
                return button
    wait_for(heading, find_button).queryAction().doAction(0)
    wait_for("the answer taken", lambda: not find_button())


def cli(*words):
    return subprocess.check_output([os.environ["UQ_CLI"], *words], cwd=HOME)


def info(path):
    return json.loads(cli("info", path, "--json"))


def ask_actions(method, *arguments, window=1):
    return subprocess.run(["gdbus", "call", "--session", "--dest", "org.underquill.Underquill",
                           "--object-path", f"/org/underquill/Underquill/window/{window}",
                           "--method", f"org.gtk.Actions.{method}", *arguments],
                          check=True, capture_output=True, text=True).stdout


def call(action, window=1):
    ask_actions("Activate", action, "[]", "{}", window=window)


def is_enabled(action):
    return ask_actions("Describe", action).startswith("((true")


def press(name, *roles):
    """A button or a switch, by its label."""
    node = widget(name, *(roles or ("button", "toggle button", "check box", "switch")))
    wait_for(f"{name} enabled", lambda: node.getState().contains(pyatspi.STATE_SENSITIVE))
    node.queryAction().doAction(0)


def type_into(row, text):
    field = widget(row, "text")

    def take_focus():
        # A list that is just closing takes the first click for itself.
        click(field)
        return is_focused(field) or pyatspi.findDescendant(field, is_focused)
    wait_for(f"the focus on {row}", take_focus)
    xdotool("key", "ctrl+a", "type", text)


def export(name):
    choose_file("alt+e", "Export Map", HOME / name)


def pages(name):
    """The text of each page of a PDF, once that is there."""
    wait_for(name, (HOME / name).exists)
    text = subprocess.check_output(["pdftotext", HOME / name, "-"], text=True)
    return [" ".join(page.split()) for page in text.split("\f")[:-1]]
