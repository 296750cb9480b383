"""The schema, the fixture and the program agree about the file format."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

import jsonschema

ROOT = Path(os.environ["UQ_SOURCE"])
SCHEMA = json.loads((ROOT / "help/reference/uqmap.schema.json").read_text())
FIXTURES = [json.loads((ROOT / "tests/fixtures" / name).read_text())
            for name in ("version-1.uqmap", "version-2.uqmap", "version-2-adventure.uqmap",
                         "version-2-play.uqmap")]


def walk(schema, value, path=""):
    """Each place of the value, with its part of the schema."""
    if "$ref" in schema:
        schema = {**SCHEMA["$defs"][schema["$ref"].split("/")[-1]], **schema}
    yield path, schema, value
    if "properties" in schema:
        for key, member in value.items():
            yield from walk(schema["properties"][key], member, f"{path}.{key}")
    for element in value if "items" in schema else []:
        yield from walk(schema["items"], element, path)


class Schema(unittest.TestCase):
    def test_the_fixtures_use_every_key_and_every_kind(self):
        for fixture in FIXTURES:
            jsonschema.validate(fixture, SCHEMA)
        places = [place for fixture in FIXTURES for place in walk(SCHEMA, fixture)]
        used = {path for path, _, _ in places}
        for path, schema, _ in places:
            for key in schema.get("properties", []):
                self.assertIn(f"{path}.{key}", used)
            if path.endswith((".kind", ".outline", ".role", "areas.handout", ".audience")):
                values = {value for other, _, value in places if other == path}
                default = {schema["default"]} if "default" in schema else set()
                self.assertEqual(values | default, set(schema["enum"]))

    def test_what_is_written_is_valid_and_has_no_other_keys(self):
        jobs = [["generate", name, "--seed", "1", "--levels", "2"]
                for name in ("delve", "maze", "cave", "board", "wilds")]
        jobs += [["export", ROOT / "tests/fixtures" / name]
                 for name in ("watabou.json", "donjon.json", "mapgen.xml", "plain.txt")]
        for job in jobs:
            with self.subTest(job=job), tempfile.TemporaryDirectory() as folder:
                subprocess.run([os.environ["UQ_CLI"], *job, "-o", "map.uqmap"], cwd=folder,
                               check=True, capture_output=True)
                written = json.loads((Path(folder) / "map.uqmap").read_text())
                jsonschema.validate(written, SCHEMA)
                self.assertTrue(list(walk(SCHEMA, written)))


if __name__ == "__main__":
    unittest.main()
