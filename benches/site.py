#!/usr/bin/env python3
"""Times `wythoff build --no-pdf` beside Hugo, on the same plain lessons, in one run.

Usage: benches/site.py [WYTHOFF] [RUNS]

It needs `hugo` on the path, or named by HUGO. Wythoff does its whole job: theme, link check and search index. Hugo has
a bare template.
"""

import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

WORDS = (
    "queen board corner move player square row column diagonal wall heap counter winning losing pattern rule turn "
    "game cross ring proof pair golden ratio strategy the a of to and is every some from each then first"
).split()
LESSON_BYTES = 4096


def lesson(number: int, count: int, chance: random.Random) -> str:
    def words(length: int) -> str:
        return " ".join(chance.choices(WORDS, k=length))

    text = f'+++\ntitle = "Lesson {number}"\n+++\n\nRead [the next lesson](lesson-{(number + 1) % count}.md).\n\n'
    while len(text) < LESSON_BYTES - 400:
        text += f"## {words(3).capitalize()}\n\n{words(45).capitalize()} **{words(2)}** {words(30)}.\n\n"
        text += f"{words(25).capitalize()} *{words(2)}* `{words(1)}` {words(20)}.\n\n- {words(6)}\n- {words(6)}\n\n"
    return text


def prepare(root: Path, count: int) -> None:
    chance = random.Random(count)
    (root / "content").mkdir(parents=True)
    for number in range(count):
        (root / "content" / f"lesson-{number}.md").write_text(lesson(number, count, chance))
    layouts = root / "layouts" / "_default"
    layouts.mkdir(parents=True)
    (layouts / "single.html").write_text("<!doctype html><title>{{ .Title }}</title>{{ .Content }}")
    (layouts / "list.html").write_text('{{ range .Pages }}<a href="{{ .RelPermalink }}">{{ .Title }}</a>{{ end }}')
    (root / "hugo.toml").write_text('disableKinds = ["taxonomy", "term", "rss"]\n')


def run(command: list[str], root: Path) -> tuple[float, float, float]:
    """Seconds, peak megabytes and megabytes written, for a build into a new folder."""
    out = Path(tempfile.mkdtemp(dir=root)) / "site"
    os.sync()
    start = time.perf_counter()
    process = subprocess.Popen([*command, str(out)], cwd=root, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if status != 0:
        sys.exit(f"failed: {' '.join(command)}")
    written = sum(file.stat().st_size for file in out.rglob("*") if file.is_file())
    return seconds, usage.ru_maxrss / 1024, written / 2**20


def find_hugo() -> str:
    hugo = shutil.which(os.environ.get("HUGO", "hugo"))
    if not hugo:
        sys.exit("hugo is not on the path; HUGO can name it")
    with open(hugo, "rb") as file:
        is_script = file.read(2) == b"#!"
    if is_script:
        sys.exit(f"{hugo} is a script, whose time would count as Hugo's; set HUGO to the program itself")
    return hugo


def main() -> None:
    wythoff = str(Path(sys.argv[1] if len(sys.argv) > 1 else "target/release/wythoff").resolve())
    runs = int(sys.argv[2]) if len(sys.argv) > 2 else 9
    hugo = find_hugo()
    commands = {"wythoff": [wythoff, "build", "content", "--no-pdf", "--out"], "hugo": [hugo, "--destination"]}
    print(subprocess.check_output([hugo, "version"], text=True).strip())
    # Nothing is deleted until the end: a disk that is busy freeing files slows whichever program runs next.
    with tempfile.TemporaryDirectory() as scratch:
        for count in (1000, 10000):
            root = Path(scratch) / str(count)
            prepare(root, count)
            rounds = [{name: run(command, root) for name, command in commands.items()} for _ in range(runs)]
            medians = {name: [statistics.median(one[name][at] for one in rounds) for at in range(3)] for name in commands}
            for name, (seconds, memory, written) in medians.items():
                print(f"{count:>6} lessons  {name:<8} {seconds:7.3f} s  {memory:5.0f} MB  {written:6.1f} MB written")
            ours, theirs = medians["wythoff"], medians["hugo"]
            print(f"{'':>16}{theirs[0] / ours[0]:.1f} times faster, in {ours[1] / theirs[1]:.2f} of the memory")


if __name__ == "__main__":
    main()
