#!/usr/bin/env python3
"""Large jobs, each run once under a cap of 3 GB, with its time and its peak memory. It needs Linux.

Usage: benches/scale.py PROGRAM [classes] [books] [refusals] [course] [largest]
With no part named, it runs all but `largest`, which takes many minutes.
"""

import os
import resource
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path

CAP = 3 * 2**30


def run(program: str, arguments: str, folder: Path) -> None:
    start = time.perf_counter()
    process = subprocess.Popen(
        [program, *shlex.split(arguments)],
        cwd=folder,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (CAP, CAP)),
    )
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start

    outcome = {0: "done", 1: "refused"}.get(os.waitstatus_to_exitcode(status), "FAILED")
    print(f"{seconds:7.2f} s {usage.ru_maxrss // 1024:5} MB  {outcome:7}  {arguments}", flush=True)


def class_of(count: int, folder: Path) -> str:
    name = f"class-{count}.txt"
    (folder / name).write_text("".join(f"Pupil {number}\n" for number in range(1, count + 1)))
    return f"sheet --class {name} --seed bench"


def classes(folder: Path) -> list[str]:
    """A key has its puzzles already, so the second command of each pair only typesets."""
    commands = []
    for count in (30, 300):
        commands += [f"{class_of(count, folder)} --out set-{count}", f"sheet set-{count}/key.pdf --out again-{count}"]
    return commands


def books(folder: Path) -> list[str]:
    counts = (100, 1000)
    for count in counts:
        lessons = folder / f"lessons-{count}"
        lessons.mkdir()
        for number in range(count):
            (lessons / f"l{number:04}.md").write_text(f"# Lesson {number}\n\nThree small words.\n")
    return [f"book lessons-{count} --out book-{count}.pdf" for count in counts]


def refusals(folder: Path) -> list[str]:
    return [
        "puzzle blunder --size 4x4 --level 3",
        "puzzle lookouts --size 5x5 --level 3 --count 200",
        f"{class_of(300, folder)} --size 26x26 --paper a5 --large-print --out none",
        f"{class_of(300, folder)} --size 3x3 --out none",
    ]


def course(_: Path) -> list[str]:
    return ["init course --course", "build course", "build course"]


def largest(folder: Path) -> list[str]:
    return [f"{class_of(3000, folder)} --count 8 --level 2 --size {size} --out {size}" for size in ("12x12", "26x26")]


def main() -> None:
    program, *named = sys.argv[1:]
    parts = {part.__name__: part for part in (classes, books, refusals, course, largest)}
    for name in named or list(parts)[:-1]:
        with tempfile.TemporaryDirectory() as scratch:
            for arguments in parts[name](Path(scratch)):
                run(os.path.abspath(program), arguments, Path(scratch))


if __name__ == "__main__":
    main()
