"""The command line, as scripts use it."""

import json
import os
import re
import signal
import struct
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

FIXTURES = Path(os.environ["UQ_SOURCE"]) / "tests/fixtures"


class Commands(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def cli(self, *words, status=0, **env):
        done = subprocess.run([os.environ["UQ_CLI"], *words], cwd=self.folder, text=True,
                              capture_output=True, env={**os.environ, **env})
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stderr if status else done.stdout

    def level(self, name):
        return json.loads(self.cli("info", name, "--json"))["levels"][0]

    def test_a_battle_map_is_for_the_table_unless_a_view_is_named(self):
        self.cli("generate", "--seed", "1", "--secret", "50", "-o", "map.uqmap")
        pages = {}
        for view in ([], ["--view", "tabletop"], ["--view", "gm"]):
            self.cli("export", "map.uqmap", "--layout", "battle", *view, "-o", "map.pdf")
            pages[tuple(view[1:])] = subprocess.check_output(
                ["pdftoppm", "-r", "20", self.folder / "map.pdf"])
        self.assertEqual(pages[()], pages[("tabletop",)])
        self.assertNotEqual(pages[()], pages[("gm",)])

    def test_mapgen_text_reads_the_same_under_blank_lines(self):
        text = "   0 1\n   - - \n0 |. .|\n   -   \n1 |.|.|\n   - - \n"
        for name, above in (("bare.txt", ""), ("titled.txt", "Cellar\n\n\n")):
            (self.folder / name).write_text(above + text)
        self.assertEqual(self.level("titled.txt"), self.level("bare.txt"))
        self.assertEqual(self.level("bare.txt")["floor_cells"], 4)

    def read(self, name):
        return (self.folder / name).read_bytes()

    def test_one_run_writes_every_output_and_a_seed_repeats(self):
        self.cli("generate", "chain", "--seed", "a b", "--cell-size=10", "--margin", "2",
                 "-o", "a.uqmap", "-o", "a.PNG", "-o", "a.svg", "-o", "a.txt")
        self.cli("generate", "--seed=a b", "-o", "b", "--format", "txt", "chain",
                 "--style", "classic")
        self.assertEqual(self.read("a.txt"), self.read("b"))
        self.assertEqual([len(line) for line in self.read("b").splitlines()], [81] * 41)
        east = max(room["x"] + room["width"] for room in self.level("a.uqmap")["rooms"])
        self.assertEqual(struct.unpack(">I", self.read("a.PNG")[16:20])[0], (east + 4) * 10)

    def test_info_counts_from_the_top_left(self):
        level = self.level(FIXTURES / "watabou.json")
        self.assertEqual([level[key] for key in ("width", "height", "floor_cells", "regions")],
                         [17, 12, 134, 1])
        self.assertEqual(level["loops"], 4)
        self.assertEqual(level["terrain"], {"floor": 132, "water": 2})
        self.assertEqual([(room["number"], room["role"], room["depth"], room["exits"], room["y"])
                          for room in level["rooms"]],
                         [(1, "room", 1, 5, 0), (2, "entrance", 0, 3, 0), (4, "boss", 1, 6, 6)])
        self.assertLessEqual({"x": 3, "y": 5, "side": "north", "secret": True}.items(),
                             next(door for door in level["doors"] if door["secret"]).items())
        self.assertIn("Wine racks & <dust>.", self.cli("info", FIXTURES / "watabou.json"))

    def test_lists_and_help_come_from_the_tables(self):
        def ids(kind):
            return [line.split()[0] for line in self.cli("list", kind).splitlines()]
        self.assertCountEqual(ids("generators"),
                              "chain scatter maze board wilds cave delve lair building".split())
        self.assertIn("classic", ids("styles"))
        self.assertIn("stairs", ids("symbols"))
        self.assertIn("watabou", ids("formats"))
        self.assertIn("--straightness PERCENT", self.cli("generate", "maze", "--help"))

    def test_wrong_usage_is_status_2_and_names_the_word(self):
        for words, named in [
            ("", "command"), ("paint", "paint"), ("generate", "-o FILE"),
            ("generate castle -o a.png", "castle"), ("generate -o a.bmp", "a.bmp"),
            ("generate chain --rooms 3 -o a.png", "--rooms"), ("generate -o", "needs a value"),
            ("generate --room-size 6-3 -o a.png", "--room-size"), ("list", "what to list"),
            ("generate --style neon -o a.png", "neon"), ("export -o a.png", "Name the map"),
            ("generate --size 9999x9 -o a.png", "2048"), ("info a b", "too many"),
        ]:
            with self.subTest(words):
                self.assertIn(named, self.cli(*words.split(), status=2))
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_a_failed_job_leaves_no_output_and_keeps_the_old_file(self):
        (self.folder / "old.png").write_text("old")
        self.assertIn("gone/a.svg", self.cli("generate", "-o", "old.png", "-o", "new.txt",
                                             "-o", "gone/a.svg", status=1))
        self.assertIn("missing.json", self.cli("export", "missing.json", "-o", "old.png", status=1))
        self.assertIn("no level 3", self.cli("export", FIXTURES / "version-1.uqmap", "--level", "3",
                                             "-o", "old.png", status=1))
        self.assertIn("No space", self.cli("generate", "--format", "png", "-o", "/dev/full",
                                           status=1))
        self.assertEqual([path.name for path in self.folder.iterdir()], ["old.png"])
        self.assertEqual(self.read("old.png"), b"old")

    def test_reroll_keeps_the_rooms_that_are_named(self):
        self.cli("generate", "--seed", "1", "-o", "a.uqmap")
        self.cli("reroll", "a.uqmap", "--keep", "1,4", "--seed", "2", "-o", "b.uqmap")
        before, after = self.level("a.uqmap"), self.level("b.uqmap")
        keys = ("number", "name", "read_aloud", "x", "y", "cells", "pinned")
        same = [old["number"] for old, new in zip(before["rooms"], after["rooms"])
                if all(old[key] == new[key] for key in keys)]
        self.assertEqual((same, after["regions"]), ([1, 4], 1))
        self.assertIn("no room 99", self.cli("reroll", "a.uqmap", "--keep", "99", "-o", "c.uqmap",
                                             status=1))

    def test_an_inns_cellar_leads_to_a_crypt(self):
        self.cli("generate", "building", "--preset", "inn", "--seed", "1", "-o", "inn.uqmap")
        self.cli("add-level", "inn.uqmap", "--preset", "crypt", "--rooms", "6", "--seed", "2",
                 "-o", "both.uqmap")
        levels = json.loads(self.cli("info", "both.uqmap", "--json"))["levels"]
        self.assertEqual((len(levels), len(levels[3]["rooms"])), (4, 6))
        self.assertEqual(levels[0]["rooms"], self.level("inn.uqmap")["rooms"])
        self.assertIn(4, [symbol.get("to_level") for symbol in levels[2]["symbols"]])
        self.cli("check", "both.uqmap")
        self.assertIn("no level 9", self.cli("add-level", "inn.uqmap", "--from", "9",
                                             "-o", "c.uqmap", status=2))

    def test_a_users_room_design_is_built(self):
        design = {"names": ["Apiary"], "width": 4, "depth": 4, "weight": 1000}
        path = self.folder / "underquill/designs/bees.json"
        path.parent.mkdir(parents=True)
        path.write_text(json.dumps({"designs": [design]}))
        words = ("generate", "lair", "--seed", "1", "-o", "a.md")
        self.cli(*words, XDG_DATA_HOME=str(self.folder))
        self.assertIn(b"Apiary", self.read("a.md"))
        path.write_text(json.dumps({"designs": [{**design, "width": 400}]}))
        self.assertIn("bees.json", self.cli(*words, status=1, XDG_DATA_HOME=str(self.folder)))

    def test_wilds_reads_its_grid_and_rules_from_files(self):
        (self.folder / "grid.js").write_text("var world=[[5,0],[0,3]];")
        (self.folder / "my.rules").write_text("if west is water then sand\n")
        self.cli("generate", "wilds", "--start", "grid.js", "--rules", "my.rules", "-o", "a.txt")
        self.assertEqual(self.read("a.txt").split(), [b"5", b"6", b"0", b"3"])
        self.assertIn("grid.js: line 1", self.cli("generate", "wilds", "--rules", "grid.js",
                                                  "-o", "a.txt", status=1))

    def test_a_map_from_a_virtual_tabletop_is_titled_like_its_file(self):
        self.cli("generate", "chain", "--cell-size", "8", "-o", "Old_Mill.dd2vtt")
        self.assertEqual(json.loads(self.cli("info", "Old_Mill.dd2vtt", "--json"))["title"],
                         "Old Mill")

    def test_a_fault_in_the_users_tables_is_not_blamed_on_the_map(self):
        self.cli("generate", "lair", "--rooms", "5", "--seed", "1", "-o", "map.uqmap")
        self.write("underquill/tables/bad.json", "{")
        for command in ("reroll", "restock", "add-level"):
            said = self.cli(command, "map.uqmap", "-o", "out.uqmap", status=1,
                            XDG_DATA_HOME=str(self.folder))
            self.assertIn("bad.json", said)
            self.assertNotIn("map.uqmap", said)

    def test_a_table_in_which_no_line_suits_is_passed_over(self):
        never = [{"text": "Unsuited", "from_level": 20}]
        names = ("plain-plot", "hook", "title", "note", "trap", "clue", "boss", "chest")
        self.write("underquill/tables/own.json",
                   json.dumps({"tables": {f"crypt-{name}": never for name in names}}))
        self.cli("generate", "lair", "--preset", "crypt", "--seed", "1", "-o", "key.md",
                 XDG_DATA_HOME=str(self.folder))
        self.assertIn(b"Exits", self.read("key.md"))
        self.assertNotIn(b"Unsuited", self.read("key.md"))

    def test_the_users_own_styles_and_tables_are_used(self):
        home = self.folder / "underquill"
        for name, text in [("styles/moss.style", "[Style]\npaper-color=#0a3d0a\n"),
                           ("styles/bad.style", "[Style]\npaper-color=green\n"),
                           ("tables/mine.json",
                            json.dumps({"tables": {"title": ["Mine!"] * 9999}}))]:
            (home / name).parent.mkdir(parents=True, exist_ok=True)
            (home / name).write_text(text)
        own = {"XDG_DATA_HOME": str(self.folder)}
        self.cli("generate", "--seed", "1", "--style", "moss", "-o", "a.svg", **own)
        self.assertIn(b"#0a3d0a", self.read("a.svg"))
        self.assertIn(b"<title>Mine!</title>", self.read("a.svg"))
        self.assertIn("bad.style: paper-color",
                      self.cli("generate", "--style", "bad", "-o", "a.svg", status=1, **own))

    def test_a_german_locale_gives_the_same_bytes(self):
        subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", self.folder / "de_DE.UTF-8"],
                       check=True)
        german = {"LOCPATH": str(self.folder), "LC_ALL": "de_DE.UTF-8", "LANGUAGE": "en"}
        fixture = FIXTURES / "version-1.uqmap"
        self.assertIn("1,5 m", self.cli("info", fixture, **german))
        self.cli("export", fixture, "-o", "de.uqmap", "-o", "de.svg", **german)
        self.cli("export", fixture, "-o", "en.svg")
        self.assertEqual(self.read("de.uqmap"), fixture.read_bytes())
        self.assertEqual(self.read("de.svg"), self.read("en.svg"))

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)

    def test_a_thumbnail_shows_no_hidden_room(self):
        rooms = "#####\n#<..#\n#...#\n#...#\n"
        self.write("bare.txt", rooms + "#####\n")
        self.write("secret.txt", rooms + "##S##\n#...#\n#...#\n#####\n")
        for name in ("bare", "secret"):
            self.cli("thumbnail", f"{name}.txt", "-o", f"{name}.png")
        self.assertEqual(self.read("bare.png"), self.read("secret.png"))

    def test_own_tables_keep_traps_from_players_and_one_villain_on_all_levels(self):
        self.write("underquill/tables/own.json", json.dumps({
            "tables": {"number": ["{1-999999}"]},
            "rooms": [{"name": f"Trapped {i}", "weight": 1000, "notes": ["No. {=number}."],
                       "furniture": [{"symbol": "trap"}]} for i in range(9)]}))
        self.cli("generate", "--seed", "1", "--levels", "3", "-o", "map.uqmap",
                 XDG_DATA_HOME=str(self.folder))
        levels = json.loads(self.cli("info", "map.uqmap", "--json"))["levels"]
        self.assertEqual({symbol["audience"] for level in levels for symbol in level["symbols"]
                          if symbol["name"] == "trap"}, {"gm"})
        self.assertEqual(len(set(re.findall(r"No\. (\d+)", json.dumps(levels)))), 1)

    def test_a_map_is_restocked_for_another_party_and_scripts_can_read_it(self):
        self.cli("generate", "lair", "--seed", "1", "-o", "old.uqmap")
        self.cli("restock", "old.uqmap", "--system", "5E", "--party", "5", "--party-level", "7",
                 "--keep", "1", "-o", "new.uqmap")
        old, new = (json.loads(self.cli("info", name, "--json"))
                    for name in ("old.uqmap", "new.uqmap"))
        self.assertEqual([old["system"], old["party"], old["party_level"]], ["none", 4, 3])
        self.assertEqual([new["system"], new["party"], new["party_level"]], ["5e", 5, 7])
        level = new["levels"][0]
        self.assertEqual(level["rooms"][0]["read_aloud"],
                         old["levels"][0]["rooms"][0]["read_aloud"])
        self.assertIn(new["goal"]["name"], level["rooms"][new["goal"]["room"] - 1]["notes"])
        self.assertEqual([len(new["factions"]), len(new["wandering"])], [2, 4])
        beings = [content for room in level["rooms"] for content in room["contents"]
                  if content["kind"] in ("creature", "person")]
        self.assertEqual(sorted(token["label"] for token in level["symbols"] if "label" in token),
                         sorted(being["name"] for being in beings for _ in range(being["count"])))
        self.assertIn("System Reference Document", new["notice"])

    def test_own_creatures_join_a_system_and_a_bad_file_is_named(self):
        own = {"id": "5e", "creatures": [{"name": "Ghoul", "threat": 200, "mind": "dead"}]}
        self.write("underquill/systems/hearth.json", (FIXTURES / "system.json").read_text())
        self.write("underquill/systems/own.json", json.dumps(own))
        home = str(self.folder)
        self.assertIn("Hearth", self.cli("list", "systems", XDG_DATA_HOME=home))
        self.cli("generate", "lair", "--system", "hearth", "-o", "key.md", XDG_DATA_HOME=home)
        self.assertIn(b"Heart 2, Claws 1.", self.read("key.md"))
        own["creatures"][0]["threat"] = "lots"
        self.write("underquill/systems/own.json", json.dumps(own))
        error = self.cli("generate", "--system", "5e", "-o", "key.md", status=1, XDG_DATA_HOME=home)
        self.assertRegex(error, r"own\.json.*creatures\[0\]\.threat")

    def test_an_own_style_replaces_ours_and_may_have_translated_names(self):
        self.write("underquill/styles/ink.style", "[Style]\nname=Mine\nname[de]=Meiner\n")
        for language, name in (("en", "Mine"), ("de", "Meiner")):
            lines = self.cli("list", "styles", XDG_DATA_HOME=str(self.folder), LANGUAGE=language)
            self.assertEqual([line.split()[1] for line in lines.splitlines()
                              if line.startswith("ink")], [name])

    def test_what_could_be_misread_is_refused(self):
        for words, part in ((["--scale", "1,000 ft"], "thousands"),
                            (["--scale", "1/2 mile"], "unit"), (["--only", ","], "number")):
            self.assertIn(part, self.cli("generate", *words, "-o", "map.png", status=2))

    def test_a_short_flag_takes_an_equals_sign(self):
        self.cli("generate", "-o=map.txt")
        self.assertEqual([path.name for path in self.folder.iterdir()], ["map.txt"])

    def test_a_crop_wider_than_a_level_can_be_still_crops(self):
        self.cli("generate", "--size", "40x30", "--crop", "0,0,1100x1", "--split-squares",
                 "-o", "map.txt")
        self.assertEqual(len(self.read("map.txt").splitlines()), 5)

    def test_a_rerolled_chain_gains_no_rooms(self):
        for seed in "abcdef":
            self.cli("generate", "chain", "--seed", seed, "-o", "old.uqmap")
            self.cli("reroll", "old.uqmap", "--room-size", "3", "-o", "new.uqmap")
            self.assertEqual(len(self.level("new.uqmap")["rooms"]),
                             len(self.level("old.uqmap")["rooms"]))

    def test_every_dead_end_has_a_find(self):
        self.cli("generate", "--seed", "1", "--rooms", "80", "--enemies", "70", "-o", "map.uqmap")
        level = self.level("map.uqmap")
        dead_ends = [room for room in level["rooms"]
                     if room["exits"] == 1 and room["role"] == "room"]
        self.assertGreater(len(dead_ends), 5)
        for room in dead_ends:
            self.assertTrue({"chest", "treasure", "key"} & {
                symbol["name"] for symbol in level["symbols"]
                if 0 < symbol["x"] - room["x"] < room["width"]
                and 0 < symbol["y"] - room["y"] < room["height"]}, room)

    def test_marks_in_any_script_become_labels(self):
        self.write("map.txt", "######\n#.é.☠#\n#....#\n######\n")
        self.cli("export", "map.txt", "-o", "map.uqmap")
        labels = json.loads(self.read("map.uqmap"))["levels"][0]["labels"]
        self.assertEqual([label["text"] for label in labels], ["é", "☠"])

    def test_a_mapgen_scale_keeps_its_unit(self):
        self.write("map.xml", re.sub(r'("tile_size" value=)"[^"]*"', r'\1"1.5 m"',
                                     (FIXTURES / "mapgen.xml").read_text("latin-1")))
        self.assertIn("One square is 1.5 m.", self.cli("info", "map.xml"))

    def test_a_handout_of_all_levels_has_none_behind_secret_stairs(self):
        self.cli("generate", "--seed", "1", "--levels", "3", "--secret", "0", "-o", "map.uqmap")
        text = json.loads(self.read("map.uqmap"))
        for audience, files in (("gm", 1), ("everyone", 3)):
            next(symbol for symbol in text["levels"][0]["symbols"]
                 if "to_level" in symbol)["audience"] = audience
            self.write("map.uqmap", json.dumps(text))
            self.cli("export", "map.uqmap", "--view", "player", "--all-levels",
                     "-o", f"{audience}.txt")
            self.assertEqual(len(list(self.folder.glob(f"{audience}*.txt"))), files)

    def test_the_input_is_not_replaced_by_less_than_it_holds(self):
        self.cli("generate", "--seed", "1", "--levels", "2", "-o", "map.uqmap")
        (self.folder / "link.uqmap").symlink_to("map.uqmap")
        os.link(self.folder / "map.uqmap", self.folder / "map-scene.png")
        before = self.read("map.uqmap")
        for words in ("reroll --keep 1,2 --view player -o map.uqmap -o handout.png",
                      "export --view tabletop -o link.uqmap", "export --only 1 -o ./map.uqmap",
                      "export --format png -o map.uqmap", "export --format foundry -o map.json",
                      "thumbnail -o map.uqmap"):
            command, *options = words.split()
            self.assertIn("is being read", self.cli(command, "map.uqmap", *options, status=1))
            self.assertEqual(self.read("map.uqmap"), before)
        self.assertFalse((self.folder / "handout.png").exists())
        self.cli("reroll", "map.uqmap", "--keep", "1", "--seed", "2", "-o", "map.uqmap")
        self.assertNotEqual(self.read("map.uqmap"), before)

    def test_a_handout_and_a_thumbnail_start_where_the_players_do(self):
        for name in ("secret-attic", "no-cellar"):
            self.cli("export", FIXTURES / f"{name}.uqmap", "--view", "player", "-o", f"{name}.txt")
            self.cli("thumbnail", FIXTURES / f"{name}.uqmap", "-o", f"{name}.png")
        for ending in ("txt", "png"):
            self.assertEqual(self.read(f"secret-attic.{ending}"), self.read(f"no-cellar.{ending}"))

    def test_a_signal_during_an_export_leaves_no_file(self):
        self.cli("generate", "--seed", "1", "--size", "200x200", "-o", "map.uqmap")
        for number in (signal.SIGHUP, signal.SIGTERM):
            export = subprocess.Popen(
                [os.environ["UQ_CLI"], "export", "map.uqmap", "--cell-size", "400", "-o", "a.png"],
                cwd=self.folder, stderr=subprocess.DEVNULL,
                preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL))
            while export.poll() is None and len(list(self.folder.iterdir())) == 1:
                time.sleep(0.01)
            export.send_signal(number)
            self.assertEqual(export.wait(60), 1)
            self.assertEqual([path.name for path in self.folder.iterdir()], ["map.uqmap"])


if __name__ == "__main__":
    unittest.main()
