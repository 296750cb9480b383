"""Runs the benchmarks and prints the tables of help/reference/performance.md."""

import os
import re
import shlex
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

BUILD = Path(sys.argv[1])
CLI = BUILD / "src/underquill-cli"
HERE = BUILD / "tests/bench"
DESKTOP = Path(__file__).resolve().parent.parent / "e2e/desktop"


class Cost(NamedTuple):
    milliseconds: float
    mebibytes: float


def run(*command: str | Path) -> Cost:
    start = time.perf_counter()
    done = subprocess.run(["/usr/bin/time", "--format=%M", *command], check=True,
                          capture_output=True, text=True)
    return Cost((time.perf_counter() - start) * 1000, int(done.stderr.split()[-1]) / 1024)


def summarize(costs: list[Cost]) -> Cost:
    return Cost(statistics.median(cost.milliseconds for cost in costs),
                max(cost.mebibytes for cost in costs))


def measure(runs: int, *command: str | Path) -> Cost:
    return summarize([run(*command) for _ in range(runs)])


def report(work: str, cost: Cost, output: str = "") -> None:
    size = f" {Path(output).stat().st_size / 1e6:.2f} |" if output else ""
    print(f"| {work} | {cost.milliseconds:.0f} | {cost.mebibytes:.0f} |{size}")


def generate() -> None:
    print("| generator | 256 x 256 | 1024 x 1024 | whole command, 256 x 256 |\n|---|---|---|---|")
    for row in subprocess.check_output([HERE / "bench-generate"], text=True).splitlines():
        cost = measure(11, CLI, "generate", row.split()[1], "--seed", "1", "--size", "256x256",
                       "-o", "map.uqmap")
        print(f"{row} {cost.milliseconds:.0f} |")


def delve() -> None:
    subprocess.run([HERE / "bench-generate", "delve"], check=True)


def lair() -> None:
    subprocess.run([HERE / "bench-generate", "lair"], check=True)


def canvas() -> None:
    subprocess.run([HERE / "bench-canvas"], check=True)


def frames() -> None:
    run(CLI, "generate", "--seed", "1", "--size", "1024x1024", "-o", "map.uqmap")
    print("| renderer | window | px a square | peer | pan | times | zoom | times |")
    print("|---" * 8 + "|")
    for renderer in ("cairo", "gl"):
        for screen in ("1920x1080", "3840x2160"):
            # Without a home, the script starts another desktop, which has this screen.
            rows = subprocess.check_output(
                [DESKTOP, "env", f"GSK_RENDERER={renderer}", HERE / "bench-frames", "map.uqmap"],
                env=os.environ | {"UQ_DESKTOP_HOME": "", "UQ_SCREEN": screen}, text=True)
            for row in re.findall(r"^\|.*", rows, re.MULTILINE):
                print(f"| {renderer} | {screen.replace('x', ' x ')} {row}", flush=True)


def edit() -> None:
    subprocess.run([HERE / "bench-edit"], check=True)


def export() -> None:
    print("| work | ms | peak MiB | file MB |\n|---|---|---|---|")
    for generator in ("delve", "maze"):
        run(CLI, "generate", generator, "--seed", "1", "--size", "98x98", "--cell-size", "70",
            "-o", "map.uqmap")
        for output in ("map.svg", "map.png"):
            report(f"{generator}, {output[4:].upper()}",
                   measure(5, CLI, "export", "map.uqmap", "-o", output), output)
        report(f"{generator}, PNG in `painted`",
               measure(3, CLI, "export", "map.uqmap", "--style", "painted", "-o", "painted.png"),
               "painted.png")
        report(f"{generator}, `rsvg-convert` on that SVG",
               measure(3, "rsvg-convert", "map.svg", "-o", "peer.png"), "peer.png")
        run(CLI, "export", "map.uqmap", "-o", "map.tmx")
        report(f"{generator}, `tmxrasterizer` on its TMX",
               measure(3, "tmxrasterizer", "map.tmx", "peer.png"), "peer.png")
    run(CLI, "generate", "--seed", "1", "--size", "498x498", "--cell-size", "70", "-o", "map.uqmap")
    report("delve, PNG 35,000 px a side", run(CLI, "export", "map.uqmap", "-o", "map.png"),
           "map.png")


def grow(side: int, work: str) -> Cost:
    done = subprocess.run(["/usr/bin/time", "--format=%M", HERE / "bench-growth", f"{side}.uqmap",
                           *work.split()], check=True, capture_output=True, text=True)
    return Cost(float(done.stdout), int(done.stderr.split()[-1]) / 1024)


def growth() -> None:
    for side in (100, 316):
        run(CLI, "generate", "--seed", "1", "--size", f"{side}x{side}", "-o", f"{side}.uqmap")
    print("| work | ms at 100 | ms at 316 | times | MiB at 100 | MiB at 316 |\n" + "|---" * 6 + "|")
    for work in ("load", "uqmap", "check", "player", "png", "svg", "pdf sheet", "pdf battle",
                 "pdf pieces", "pdf pack", "uvtt", "foundry", "tmx", "txt", "md"):
        small, large = grow(100, work), grow(316, work)
        print(f"| {work} | {small.milliseconds:.1f} | {large.milliseconds:.0f} "
              f"| {large.milliseconds / small.milliseconds:.1f} "
              f"| {small.mebibytes:.0f} | {large.mebibytes:.0f} |", flush=True)
    print("\n| loading 1024 x 1024 | ms | peak MiB | file MB |\n|---|---|---|---|")
    for options in ("delve", "delve --no-stock", "maze", "cave", "wilds"):
        run(CLI, "generate", *options.split(), "--seed", "1", "--size", "1024x1024",
            "-o", "1024.uqmap")
        report(f"`{options}`", grow(1024, "load"), "1024.uqmap")
    extremes()


def stock() -> None:
    subprocess.run([HERE / "bench-stock"], check=True)


def play() -> None:
    subprocess.run([HERE / "bench-play"], check=True)


def extremes() -> None:
    print("\n| whole command | ms | peak MiB |\n|---|---|---|")
    for rooms in ("200", "1600"):
        run(CLI, "generate", "--seed", "1", "--rooms", rooms, "-o", "rooms.uqmap")
        report(f"cut-out pieces of {rooms} rooms",
               run(CLI, "export", "rooms.uqmap", "--layout", "battle", "--pieces",
                   "--square", "10mm", "-o", "pieces.pdf"))
    run(CLI, "generate", "--seed", "1", "--size", "1200x1200", "-o", "large.uqmap")
    report("SVG of 1200 x 1200", run(CLI, "export", "large.uqmap", "-o", "large.svg"))
    run(CLI, "generate", "--seed", "1", "--size", "2048x2048", "-o", "large.uqmap")
    report("`info --json` of 2048 x 2048", run(CLI, "info", "large.uqmap", "--json"))
    run(CLI, "generate", "--seed", "1", "-o", "word.uqmap")
    word = Path("word.uqmap")
    word.write_text(word.read_text().replace('"text": "', '"text": "' + "x" * 26_000, 1))
    report("PDF with a word of 26,000 letters", run(CLI, "export", word, "-o", "word.pdf"))


def refusals() -> None:
    head = '{"format": "underquill-map", "version": 1, '
    level = '{"x": 0, "y": 0, "width": 2048, "height": 2048}'
    places = " ".join(f"{number}:0,0" for number in range(1, 1_100_000))
    inputs = {
        "file size": "." * (257 << 20),
        "nesting": head + '"a": ' + "[" * 10_000_000,
        "values": head + '"a": [' + "0," * 100_000_000,
        "squares": head + f'"levels": [{",".join([level] * 200)}]}}',
        "things": head + '"levels": [{"x": 0, "y": 0, "width": 1, "height": 1, "terrain": ["."], '
                         f'"symbols": [{{"name": "key", "at": "{places}"}}]}}]}}',
        "level side": "#.#\n" * 10_000_000,
        "coordinates": '{"rects": [{"x": 2000000000, "y": 0, "w": 9, "h": 9}], "doors": []}',
        "text length": head + f'"story": "{"a" * 10_000_000}", "levels": [{{"x": 0, "y": 0, '
                              '"width": 1, "height": 1, "terrain": ["."]}]}',
    }
    run(CLI, "generate", "--size", "500x500", "-o", "large.uqmap")
    commands = {limit: f"info '{limit}'" for limit in inputs} | {
        "dice": "generate --rooms 999999d999999 -o out.png",
        "picture size": "export large.uqmap --cell-size 600 -o out.png",
        "page count": "export large.uqmap --layout battle --split-squares -o out.pdf",
    }
    print("| past the limit on | ms | message |\n|---|---|---|")
    for limit, command in commands.items():
        Path(limit).write_text(inputs.get(limit, ""))
        begun = time.perf_counter()
        done = subprocess.run(["prlimit", f"--as={1 << 30}", CLI, *shlex.split(command)],
                              capture_output=True, text=True)
        print(f"| {limit} | {(time.perf_counter() - begun) * 1000:.0f} "
              f"| {done.stderr.splitlines()[0]} |")
        Path(limit).unlink()


def start() -> None:
    print("| first frame | ms | peak MiB |\n|---|---|---|")
    # In turns, so that a busy moment slows both alike.
    turns = [(run(HERE / "first-frame-empty"), run(HERE / "first-frame-editor")) for _ in range(21)]
    report("empty libadwaita window", summarize([turn[0] for turn in turns]))
    report("Underquill with its first map", summarize([turn[1] for turn in turns]))


def main() -> None:
    parts = {part.__name__: part for part in (generate, delve, lair, stock, play, canvas,
                                              frames, edit, export, growth, refusals, start)}
    os.chdir(os.environ["UQ_DESKTOP_HOME"])
    for name in sys.argv[2:] or parts:
        print(f"\n## {name}\n", flush=True)
        parts[name]()
        sys.stdout.flush()


if __name__ == "__main__":
    main()
