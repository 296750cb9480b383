"""Tiled maps, as Tiled's own rasterizer draws them, and exports under another locale."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

FIXTURE = Path(os.environ["UQ_SOURCE"]) / "tests/fixtures/version-1.uqmap"
SIZE = 20


class Exports(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def run_in_folder(self, *command, **env):
        return subprocess.run(list(map(str, command)), cwd=self.folder, env={**os.environ, **env},
                              check=True, capture_output=True).stdout

    def cli(self, *words, **env):
        return self.run_in_folder(os.environ["UQ_CLI"], *words, **env)

    def test_tiled_draws_the_floor_walls_and_symbols_where_they_are(self):
        self.cli("generate", "scatter", "--seed", "1", "--size", "30x20", "--no-stock",
                 "--chests", "1",
                 "--style", "colour", "--cell-size", SIZE, "--crop", "0,0,30x20",
                 "--floor-color", "#ffffff", "--paper-color", "#0000ff", "--ink-color", "#ff0000",
                 "--no-hatching", "-o", "a & b: c.tmx", "-o", "map.txt")
        self.run_in_folder("tmxrasterizer", "a & b: c.tmx", "map.ppm", QT_QPA_PLATFORM="offscreen")
        _, size, _, pixels = (self.folder / "map.ppm").read_bytes().split(b"\n", 3)
        self.assertEqual(size.split(), [b"600", b"400"])

        def pixel(x, y):
            return pixels[3 * (y * 600 + x):][:3].hex()

        seen = set()
        for row, line in enumerate((self.folder / "map.txt").read_text().splitlines()[:-1]):
            for column, letter in enumerate(line[:-1]):
                x, y = column * SIZE // 2, row * SIZE // 2
                if row % 2 == column % 2 == 1 and letter in ". ":
                    self.assertEqual(pixel(x, y), "ffffff" if letter == "." else "0000ff")
                elif row % 2 != column % 2 and letter in "-|":
                    self.assertEqual(pixel(x, y), "ff0000")
                elif letter == "$":
                    self.assertGreater(len({pixel(x + step, y) for step in range(-7, 7)}), 2)
                seen.add(letter)
        self.assertLessEqual(set(". -|$"), seen)

    def test_objects_carry_the_maps_words_unharmed(self):
        text = json.loads(FIXTURE.read_text())
        text["levels"][0]["areas"][0].update(name='R&D <"地下">', notes="One\ntwo 'ещё'")
        (self.folder / "map.uqmap").write_text(json.dumps(text))
        self.cli("export", "map.uqmap", "-o", "map.tmx", "-o", "map.svg")
        self.run_in_folder("tmxrasterizer", "map.tmx", "map.png", QT_QPA_PLATFORM="offscreen")
        root = ElementTree.parse(self.folder / "map.tmx")
        self.assertEqual([group.get("name") for group in root.findall("objectgroup")],
                         ["Walls", "Doors", "Rooms", "Symbols", "Labels"])
        self.assertEqual(root.find("properties/*[@name='title']").get("value"), text["title"])
        room = root.find("*[@name='Rooms']/object")
        self.assertEqual(room.get("name"), 'R&D <"地下">')
        self.assertEqual(room.find("*/*[@name='notes']").get("value"), "One\ntwo 'ещё'")
        self.assertEqual(root.find("*[@name='Labels']/object/text").text, "A & B <i>")
        door = root.find("*[@name='Doors']/object[@x='240']")
        self.assertEqual((door.get("x"), door.get("y"), door.find("polyline").get("points")),
                         ("240", "120", "0,0 0,40"))
        self.assertEqual(door.find("*/*[@name='locked']").get("value"), "true")

    def test_the_bytes_are_the_same_under_a_german_locale(self):
        self.run_in_folder("localedef", "-i", "de_DE", "-f", "UTF-8", self.folder / "de_DE.UTF-8")
        german = {"LOCPATH": str(self.folder), "LC_ALL": "de_DE.UTF-8", "LANGUAGE": "en"}
        self.assertEqual(self.run_in_folder("locale", "decimal_point", **german), b",\n")
        for folder, env in (("plain", {}), ("german", german)):
            (self.folder / folder).mkdir()
            self.cli("export", FIXTURE, "-o", f"{folder}/a.tmx", "-o", f"{folder}/a.uvtt", **env)
            self.cli("export", FIXTURE, "--format", "foundry", "-o", f"{folder}/a.json", **env)
        files = list((self.folder / "plain").iterdir())
        self.assertEqual(len(files), 5)
        for file in files:
            self.assertEqual(file.read_bytes(), (self.folder / "german" / file.name).read_bytes())

    def test_each_piece_of_a_room_is_an_object_and_a_pillar_is_none(self):
        (self.folder / "map.uqmap").write_text(json.dumps({
            "format": "underquill-map", "version": 1, "levels": [{
                "x": 0, "y": 0, "width": 5, "height": 3, "terrain": ["... .", ". . .", "... ."],
                "areas": [{"id": 1}], "area_rows": ["1*5"] * 3,
                "labels": [{"id": 1, "x": 0.5, "y": 0.5, "text": "Pit", "audience": "gm"}]}]}))
        self.cli("export", "map.uqmap", "--cell-size", "10", "-o", "map.tmx")
        root = ElementTree.parse(self.folder / "map.tmx")
        self.assertEqual([len(polygon.get("points").split())
                          for polygon in root.findall("*[@name='Rooms']/object/polygon")], [4, 4])
        self.assertEqual(root.find("*[@name='Labels']/*/*/*[@name='audience']").get("value"), "gm")


if __name__ == "__main__":
    unittest.main()
