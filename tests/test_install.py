"""What `meson install` puts in place, used from there."""

import json
import os
import re
import shlex
import struct
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(os.environ["UQ_SOURCE"])
BUILD, PREFIX = sys.argv[1:3]
ID = "org.underquill.Underquill"


class Installed(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.output_of("meson", "install", "-C", BUILD, "--no-rebuild", "--destdir", cls.folder)
        cls.share = Path(f"{cls.folder}{PREFIX}/share")
        cls.cli = cls.share.parent / "bin/underquill-cli"

    @classmethod
    def output_of(cls, *command, **env):
        return subprocess.run(command, cwd=cls.folder, env={**os.environ, **env}, check=True,
                              text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT).stdout

    def test_the_desktop_file_and_the_metainfo_are_valid(self):
        self.assertEqual(self.output_of("desktop-file-validate",
                                        self.share / f"applications/{ID}.desktop"), "")
        report = subprocess.run(["appstreamcli", "validate", "--no-net", "--no-color",
                                 self.share / f"metainfo/{ID}.metainfo.xml"],
                                text=True, capture_output=True).stdout
        self.assertIn("Validation", report)
        # The project has no home page to name.
        self.assertLessEqual(set(re.findall(r"^[EW]: \S+ (\S+)", report, re.MULTILINE)),
                             {"url-homepage-missing"})

    def test_a_file_manager_knows_a_map_and_gets_its_picture(self):
        self.output_of("update-mime-database", self.share / "mime")
        self.output_of(self.cli, "generate", "--format", "uqmap", "-o", "a map")
        self.assertIn("application/x-underquill-map", self.output_of(
            "gio", "info", "-a", "standard::content-type", "a map", XDG_DATA_DIRS=str(self.share)))
        entry = (self.share / "thumbnailers/underquill.thumbnailer").read_text()
        program, *words = shlex.split(re.search("^Exec=(.*)", entry, re.MULTILINE)[1])
        filled = {"%i": "a map", "%s": "128", "%o": "thumb"}
        self.output_of(f"{self.folder}{program}", *[filled.get(word, word) for word in words])
        self.assertEqual(struct.unpack(">II", (self.folder / "thumb").read_bytes()[16:24]),
                         (128, 128))

    def complete(self, line):
        script = ('source "$1"; shift; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); '
                  '_underquill_cli "$1" "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[@]}"')
        return self.output_of("bash", "-c", script, "bash",
                              self.share / "bash-completion/completions/underquill-cli",
                              self.cli, *line.split(" ")).split()

    def test_the_shell_completes_commands_flags_and_values(self):
        self.assertEqual(self.complete("ex"), ["export"])
        self.assertEqual(self.complete("generate ma"), ["maze"])
        self.assertEqual(self.complete("generate maze --spars"), ["--sparseness"])
        self.assertEqual(self.complete("export map --view "), ["gm", "player", "tabletop"])

    def test_the_man_pages_are_clean_and_name_every_command(self):
        for name in ("underquill", "underquill-cli"):
            page = self.share / f"man/man6/{name}.6"
            self.assertEqual(self.output_of("groff", "-man", "-ww", "-z", page), "")
        text = page.read_text().replace("\\-", "-")
        self.assertEqual(sorted(re.findall(r"^\.BR ([\w-]+) \"", text, re.MULTILINE)),
                         sorted(self.complete("")))

    def test_the_manual_and_the_translations_are_whole(self):
        self.assertEqual(
            sorted(path.name for path in (self.share / "help/C/underquill").rglob("*.*")),
            sorted(path.name for path in (ROOT / "help/C").rglob("*.*")))
        self.output_of("localedef", "-i", "en_GB", "-f", "UTF-8", self.folder / "en_GB.UTF-8")
        texts = {self.output_of(self.cli, "--help", LANGUAGE=language, LC_ALL="en_GB.UTF-8",
                                LOCPATH=str(self.folder), UQ_LOCALE_DIR=str(self.share / "locale"))
                 for language in ("en", "de", "es")}
        self.assertEqual(len(texts), 3)

    def test_the_flatpak_manifest_starts_the_editor(self):
        manifest = json.loads((ROOT / f"data/packaging/{ID}.json").read_text())
        self.assertEqual(manifest["id"], ID)
        self.assertTrue((self.cli.parent / manifest["command"]).exists())

    def test_every_example_passes_the_checks(self):
        examples = list(ROOT.glob("data/examples/*.uqmap"))
        self.assertEqual(len(examples), 10)
        for example in examples:
            self.assertEqual(self.output_of(self.cli, "check", example), "No problems found.\n")


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
