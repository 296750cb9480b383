"""PDFs, as poppler reads them."""

import json
import os
import re
import signal
import struct
import subprocess
import tempfile
import time
import unicodedata
import unittest
from pathlib import Path

MARGIN = 10 * 72 / 25.4
# Floor is black and rock white, so that pixels tell what is where.
SILHOUETTE = ["--style", "economy", "--floor-color", "#000000", "--ink-color", "#000000",
              "--grid", "none", "--wall-width", "0", "--no-hatching", "--no-numbers"]


def output(*command, **env):
    return subprocess.check_output(list(map(str, command)), env={**os.environ, **env})


class Pages(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.map, self.pdf = self.folder / "map.uqmap", self.folder / "map.pdf"

    def generate(self, *words):
        output(os.environ["UQ_CLI"], "generate", "--seed", "pages", *words, "-o", self.map)
        return json.loads(output(os.environ["UQ_CLI"], "info", self.map, "--json"))

    def draw(self, rows):
        self.map.write_text(json.dumps({"format": "underquill-map", "version": 1, "levels": [
            {"x": -3, "y": 2, "width": len(rows[0]), "height": len(rows), "terrain": rows}]}))

    def export(self, *words, **env):
        """Returns each page's text."""
        output(os.environ["UQ_CLI"], "export", self.map, *words, "-o", self.pdf, **env)
        # Newer cairo keeps a ligature as one letter.
        text = unicodedata.normalize("NFKC", output("pdftotext", "-raw", self.pdf, "-").decode())
        return text.split("\f")[:-1]

    def rows(self, page, dpi=72):
        picture = output("pdftoppm", "-gray", "-r", dpi, "-f", page, "-l", page, self.pdf)
        _, size, _, pixels = picture.split(b"\n", 3)
        width = int(size.split()[0])
        return [pixels[start:start + width] for start in range(0, len(pixels), width)]

    def test_a_pin_has_its_entry_on_the_sheet(self):
        self.map = Path(os.environ["UQ_SOURCE"]) / "tests/fixtures/drawings/tomb.uqmap"
        self.assertIn("6. The Robbers' Ford", self.export()[0])

    def test_a_square_measures_what_was_asked_on_a4_and_letter(self):
        self.draw(["....."] * 3)
        for paper, size in (("a4", "595.276 x 841.89"), ("letter", "612 x 792")):
            for square, points in (("1in", 72), ("25mm", 25 * 72 / 25.4)):
                self.export("--layout", "battle", "--paper", paper, "--square", square, *SILHOUETTE)
                self.assertIn(f"1 size:  {size}", output("pdfinfo", "-l", 1, self.pdf).decode())
                rows = [run[0] for row in self.rows(1, 288)
                        if (run := re.search(rb"[\0-\x7f]{1000,}", row))]
                self.assertAlmostEqual(len(rows[len(rows) // 2]) / 4, 5 * points, delta=0.6)
                self.assertAlmostEqual(len(rows) / 4, 3 * points, delta=0.6)

    def test_a_ten_foot_square_can_be_four_of_five_feet(self):
        self.draw([".."])
        text = self.export("--layout", "battle", "--split-squares", *SILHOUETTE)
        self.assertEqual(len(text), 1, "A single sheet has no assembly plan")
        self.assertIn(b"\0" * (4 * 72 - 2), max(self.rows(1), key=lambda row: row.count(0)))

    def test_miniatures_get_an_inch_for_five_feet_at_any_scale(self):
        self.draw([".."])
        for scale, inches in (("10 ft", 4), ("1.5 m", 2), ("15 ft", 6)):
            self.export("--layout", "battle", "--miniatures", "--scale", scale, *SILHOUETTE)
            row = max(self.rows(1), key=lambda row: row.count(0))
            self.assertAlmostEqual(max(map(len, re.findall(rb"\0+", row))), inches * 72, delta=2)

    def test_a_pack_holds_only_what_is_asked_for(self):
        rooms = self.generate("lair", "--rooms", "8")["levels"][0]["rooms"]
        creatures = [(room["number"], each["name"]) for room in rooms for each in room["contents"]
                     if each["kind"] == "creature"]
        bare = ["--layout", "pack", "--no-adventure", "--no-handouts", "--battle-rooms"]
        for choice, numbers in (("fights", {number for number, _ in creatures}), ("2,5", {2, 5})):
            text = " ".join(self.export(*bare, choice))
            self.assertEqual(set(map(int, re.findall(r"Room\s+(\d+)", text))), numbers)
        tokens, = self.export(*bare, "none", "--paper-tokens")
        self.assertEqual(tokens.count("Party"), 4)
        for _, name in creatures:
            self.assertIn(name.split()[0], tokens)
        for choice, complaint in (("none", "nothing"), ("9", "no room 9"), ("some", "1,4,7")):
            done = subprocess.run([os.environ["UQ_CLI"], "export", self.map, *bare, choice,
                                   "-o", self.pdf], capture_output=True, text=True)
            self.assertIn(complaint, done.stderr)

    def test_a_named_handout_is_printed_alone_and_in_the_pack(self):
        self.map = Path(os.environ["UQ_SOURCE"]) / "tests/fixtures/version-2-play.uqmap"
        page, = self.export("--handout", "torn map")
        self.assertIn("Dig <here>", page)
        self.assertIn("Old Meg’s Map", page)
        pack = self.export("--layout", "pack", "--no-adventure", "--battle-rooms", "none")
        self.assertEqual(["Dig <here>" in page for page in pack], [False, True, False])

    def test_the_sheets_put_together_are_the_floor(self):
        level = self.generate("scatter", "--no-stock", "--doors", "0")["levels"][0]
        pages = self.export("--layout", "battle", "--view", "tabletop", "--paper", "letter",
                            *SILHOUETTE)
        floor = 0
        for number in range(2, len(pages) + 1):
            rows = self.rows(number, 18)
            upright = len(rows) > len(rows[0])
            across, down = (7, 10) if upright else (10, 7)
            left = (len(rows[0]) - across * 18 - 5 * upright) // 2
            top = (len(rows) - down * 18 - 5 * (not upright)) // 2
            found = sum(rows[top + 18 * y + 9][left + 18 * x + 9] < 128 or
                        rows[top + 18 * y + 2][left + 18 * x + 2] < 128
                        for x in range(across) for y in range(down))
            self.assertGreater(found, 0)
            floor += found
        self.assertEqual(floor, level["floor_cells"])

    def test_nothing_falls_in_the_margins_and_nothing_is_a_bitmap(self):
        self.generate("--rooms", "7")
        for paper in ("a4", "letter", "a5"):
            pages = self.export("--layout", "pack", "--paper", paper, "--style", "blueprint")
            self.assertEqual(len(output("pdfimages", "-list", self.pdf).splitlines()), 2)
            for number in range(1, min(len(pages), 6) + 1):
                rows, edge = self.rows(number), int(MARGIN) - 1
                rim = rows[:edge] + rows[-edge:] + [row[:edge] + row[-edge:] for row in rows]
                self.assertEqual(set(b"".join(rim)), {255}, f"{paper}, page {number}")

    def test_labels_stay_unique_past_26_columns_and_name_their_neighbours(self):
        self.draw(["." * 295])
        plan, *sheets = self.export("--layout", "battle", "--style", "economy")
        labels = [re.search(r"^[A-Z]+\d+", sheet, re.M)[0] for sheet in sheets]
        self.assertEqual(len(set(labels)), 30)
        self.assertEqual(labels[25:28], ["Z1", "AA1", "AB1"])
        self.assertRegex(sheets[26], r"right: AB1\s+left: Z1")
        self.assertIn("AD1", plan)

    def test_a_players_page_has_none_of_the_game_masters_words(self):
        info = self.generate()
        rooms = info["levels"][0]["rooms"]
        whole = " ".join(" ".join(self.export()).split())
        for room in rooms:
            self.assertIn(room["name"], whole)
            self.assertIn(room["notes"].replace(" ", "")[-20:], whole.replace(" ", ""))
        for view in ("player", "tabletop"):
            for layout in ("sheet", "battle"):
                text = " ".join(self.export("--view", view, "--layout", layout))
                text += output("pdfinfo", self.pdf).decode().split("Creator")[0]
                for secret in ["Secret", "Locked", "Enemy", "Boss", "pages", info["story"][:20]]:
                    self.assertNotIn(secret, text)
                self.assertFalse([room for room in rooms if room["notes"][:20] in text])
                self.assertFalse([word for word in text.split() if word.isdigit()
                                  and int(word) not in (2, 5, 10) and layout == "sheet"])

    def test_eight_rooms_fit_one_sheet_and_a_long_key_flows_on(self):
        self.generate("--no-stock")
        self.assertEqual(len(self.export()), 1)
        self.generate("--rooms", "8", "--system", "5e")
        front, back = self.export("--paper", "letter")
        self.assertRegex(front + back, r"(?s)Goal.*Factions.*Rumours.*1\. ")
        self.assertRegex(back, r"(?s)Statistics.*Creative\s+Commons")
        self.generate("--rooms", "120")
        pages = self.export()
        self.assertGreater(len(pages), 2)
        numbers = re.findall(r"^(\d+)\. [A-Z]", "\n".join(pages), re.M)
        self.assertEqual([int(number) for number in numbers
                          if int(number) > 100], list(range(101, 121)))

    def test_a_long_key_does_not_end_with_a_nearly_empty_page(self):
        for seed in range(8):
            output(os.environ["UQ_CLI"], "generate", "lair", "--rooms", 16, "--seed", seed,
                   "-o", self.map)
            self.assertGreater(len(self.export()[-1].split()), 100, f"seed {seed}")

    def test_a_pack_has_everything_for_every_level(self):
        self.generate("--levels", "2", "--rooms", "4")
        pages = self.export("--layout", "pack")
        for level in ("Level 1", "Level 2"):
            own = [page for page in pages if re.search(f"(^|, ){level}$", page, re.M)
                   or " ".join(page.split()).endswith(f", {level}")]
            self.assertIn(" ft, entrance", own[0])
            self.assertNotIn(" ft, entrance", own[1])
            self.assertIn(f"Assembly plan for {len(own) - 3} sheets", own[2])

    def test_chosen_rooms_are_cut_out_several_to_a_sheet(self):
        self.generate("scatter", "--room-size", "3")
        pages = self.export("--layout", "battle", "--pieces", "--only", "2-4")
        self.assertEqual(len(pages), 1)
        self.assertIn("Room 2, Room 3, Room 4", " ".join(pages[0].split()))

    def test_the_paper_follows_the_locale(self):
        self.draw(["."])
        for locale, paper in (("en_US.UTF-8", "(letter)"), ("de_DE.UTF-8", "(A4)")):
            self.export(LC_ALL=locale, LANGUAGE="")
            self.assertIn(paper, output("pdfinfo", self.pdf).decode())

    def test_a_png_says_that_a_square_is_an_inch(self):
        self.draw(["."])
        picture = self.folder / "map.png"
        output(os.environ["UQ_CLI"], "export", self.map, "--cell-size", 300, "-o", picture)
        self.assertIn(b"pHYs" + struct.pack(">IIB", 11811, 11811, 1), picture.read_bytes())

    def test_an_interrupted_export_leaves_no_file(self):
        self.generate("--size", "300x300")
        with subprocess.Popen([os.environ["UQ_CLI"], "export", self.map, "--cell-size", "300",
                               "-o", self.folder / "map.png"], stderr=subprocess.DEVNULL) as job:
            while not list(self.folder.glob(".*")) and job.poll() is None:
                time.sleep(0.01)
            job.send_signal(signal.SIGINT)
        self.assertEqual((job.returncode, list(self.folder.iterdir())), (1, [self.map]))

    def test_a_hidden_level_is_not_even_named_to_players(self):
        self.generate("--levels", 2)
        text = json.loads(self.map.read_text())
        text["levels"][1].update(name="Dragon Lair", terrain=[
            "." * text["levels"][1]["width"]] * text["levels"][1]["height"],
            areas=[{"id": 1, "handout": "hidden"}], doors=[], walls=[],
            area_rows=[f"1*{text['levels'][1]['width']}"] * text["levels"][1]["height"])
        self.map.write_text(json.dumps(text))
        handout = self.folder / "handout.uqmap"
        self.assertEqual(len(self.export("--view", "player", "--all-levels", "-o", handout)), 1)
        self.assertEqual([level["name"] for level in json.loads(handout.read_text())["levels"]],
                         ["Level 1"])

    def test_the_paper_follows_the_locale_and_not_the_language(self):
        self.draw(["."])
        for paper, language, size in (("de_DE", "en_US", b"(A4)"), ("en_US", "de", b"(letter)")):
            self.export(LC_ALL="", LC_PAPER=paper, LANGUAGE=language)
            self.assertIn(size, output("pdfinfo", self.pdf))

    def test_a_title_that_is_cut_short_says_so(self):
        self.draw(["."])
        self.map.write_text(json.dumps(json.loads(self.map.read_text()) | {"title": "tomb " * 40}))
        self.assertIn("tomb...", self.export()[0])


if __name__ == "__main__":
    unittest.main()
