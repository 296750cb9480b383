"""The manual's page of options is what the option tables say today."""

import subprocess
import sys
import unittest
from pathlib import Path

MAKER, PAGE = sys.argv[1:]


class OptionsPage(unittest.TestCase):
    def test_it_is_up_to_date(self):
        self.assertEqual(Path(PAGE).read_bytes(), subprocess.check_output([MAKER]),
                         "Run: ninja -C build update-options-page")


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
