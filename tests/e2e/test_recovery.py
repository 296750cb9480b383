"""Kills the real editor, and starts it again. Run it through ./desktop."""

import json
import os
import signal
import subprocess
import unittest

from desktop import HOME, answer, call, cli, wait_for, xdotool

DRAFTS = HOME / ".local/state/underquill/drafts"
QUESTION = "Recover Unsaved Work?"


def drafts():
    return [json.loads(path.read_text()) for path in DRAFTS.glob("*/map.uqmap")]


def levels(path):
    return len(json.loads(path.read_text())["levels"])


class Recovery(unittest.TestCase):
    def start(self, *files):
        editor = subprocess.Popen([os.environ["UQ_EDITOR"], *files], cwd=HOME)
        self.addCleanup(editor.wait)
        self.addCleanup(editor.kill)
        wait_for("a window", lambda: xdotool("search", "--onlyvisible", "--pid", editor.pid))
        return editor

    def test_each_window_comes_back_after_a_kill(self):
        cli("generate", "--seed", "1", "-o", "saved.uqmap")
        cli("generate", "--seed", "2", "-o", "imported.txt")
        editor = self.start("saved.uqmap", "imported.txt")
        for window in (1, 2, 2):
            call("add-level", window)
        wait_for("both drafts", lambda: sorted(len(map["levels"]) for map in drafts()) == [2, 3])
        editor.kill()
        editor.wait()
        self.assertEqual(levels(HOME / "saved.uqmap"), 1)

        # Declining one leaves the other, also through a second crash.
        editor = self.start()
        answer(QUESTION, "Discard", about="Untitled")
        wait_for("one draft less", lambda: len(list(DRAFTS.iterdir())) == 1)
        editor.kill()
        editor.wait()

        editor = self.start()
        answer(QUESTION, "Recover")
        call("save")
        wait_for("the draft gone", lambda: not any(DRAFTS.iterdir()))
        self.assertEqual((levels(HOME / "saved.uqmap"), levels(HOME / "saved.uqmap~")), (2, 1))
        call("close")
        self.assertEqual(editor.wait(30), 0)

    def test_a_logout_keeps_the_very_last_edit_and_discarding_keeps_nothing(self):
        editor = self.start()
        call("add-level")
        editor.send_signal(signal.SIGTERM)
        self.assertEqual(editor.wait(30), 0)
        self.assertEqual([len(map["levels"]) for map in drafts()], [2])

        editor = self.start()
        answer(QUESTION, "Recover")
        call("close")
        answer("Save Changes?", "Discard")
        self.assertEqual(editor.wait(30), 0)
        self.assertEqual(list(DRAFTS.iterdir()), [])


if __name__ == "__main__":
    unittest.main()
