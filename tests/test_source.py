"""Rules about the source tree itself."""

import graphlib
import os
import re
import unittest
from pathlib import Path

ROOT = Path(os.environ["UQ_SOURCE"])

OURS = {
    "base": [],
    "model": ["base"],
    "generate": ["base", "model"],
    "edit": ["base", "model", "generate"],
    "render": ["base", "model"],
    "formats": ["base", "model", "render"],
    "cli": ["base", "model", "generate", "edit", "render", "formats"],
    "ui": ["base", "model", "generate", "edit", "render", "formats"],
}
LIBRARIES = {
    r"gtk/|gdk/|adwaita": ["ui"],
    r"cairo|pango/|librsvg/": ["render", "ui"],
    r"png\.h|zlib\.h|isa-l/|archive(_entry)?\.h": ["formats"],
    r"qpdf/": ["render"],
    r"libxml/": ["base", "formats"],
}
POSIX = r"#\s*include <(unistd|dirent|pthread|signal|sys/\w+)\.h>|_(XOPEN|POSIX_C|GNU)_SOURCE"
MOST_FILES_IN_A_FOLDER = 32


def module_of(path):
    """A source file, its header and its private header are one module."""
    return re.sub(r"(-private)?\.[ch]$", "", str(path))


def layer_of(file):
    return file.relative_to(ROOT / "src").parts[0]


class Source(unittest.TestCase):
    def test_no_folder_includes_one_that_it_may_not(self):
        files = sorted(ROOT.glob("src/**/*.[ch]"))
        self.assertEqual({layer_of(file) for file in files}, set(OURS))
        for file in files:
            folder = layer_of(file)
            for quote, header in re.findall(r'#\s*include\s*(["<])(.*)[">]', file.read_text()):
                with self.subTest(file=file.name, header=header):
                    if quote == '"':
                        self.assertIn(header.split("/")[0], OURS[folder] + [folder])
                    for pattern, folders in LIBRARIES.items():
                        if re.match(pattern, header):
                            self.assertIn(folder, folders)

    def test_no_modules_include_each_other_in_a_circle(self):
        needs = {}
        for file in ROOT.glob("src/**/*.[ch]"):
            module = module_of(file.relative_to(ROOT / "src"))
            included = {module_of(path) for path in re.findall('#include "(.*)"', file.read_text())}
            needs.setdefault(module, set()).update(included - {module})
        try:
            graphlib.TopologicalSorter(needs).prepare()
        except graphlib.CycleError as error:
            self.fail(" <- ".join(error.args[1]))

    def test_posix_is_in_one_file(self):
        users = [file.name for file in ROOT.glob("src/**/*.[ch]")
                 if re.search(POSIX, file.read_text())]
        self.assertEqual(users, ["uq-posix.c"])

    def test_no_folder_is_too_full_to_take_in(self):
        for folder in ROOT.glob("src/**/"):
            with self.subTest(folder=folder.name):
                self.assertLessEqual(len(list(folder.glob("*.[ch]"))), MOST_FILES_IN_A_FOLDER)

    def test_every_file_with_text_for_users_is_translated(self):
        listed = (ROOT / "po/POTFILES").read_text().split()
        for file in ROOT.glob("src/**/*.*"):
            if re.search(r'\bN?_ ?\("|ngettext|translatable=', file.read_text()):
                self.assertIn(str(file.relative_to(ROOT)), listed)


if __name__ == "__main__":
    unittest.main()
