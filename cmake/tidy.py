#!/usr/bin/env python3
"""Runs clang-tidy on the C++ files given, from the project's root.

Nearly all of its time goes on Qt's headers, so the files are joined into a few batches, each checked as one.
Names that are private to a file must therefore be unique within its batch.
"""
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

BUILD = Path("build").resolve()
# Folders of tests that use the same headers, and the one whose batch they join.
TESTS_WITH = {"ctl": "backend", "stored": "backend", "support": "backend", "bayeux": "server", "soak": "server",
              "crash": "server", "desktop": "models", "e2e": "models", "portable": "models", "qml": "models",
              "fuzz": "sync", "sanitize": "sync"}


def batch_of(file: Path) -> str:
    top, below, *rest = file.relative_to(Path.cwd()).parts
    if "windows" in (below, *rest):
        return "windows"
    if top == "app" and "portable" in rest:  # it defines what linux/ does
        return "app-portable"
    return f"tests-{TESTS_WITH.get(below, below)}" if top == "tests" else top


def flags_of(files: list[Path], commands: dict[Path, str]) -> list[str]:
    """All their definitions and include paths. clang cannot read GCC's precompiled header."""
    wanted: dict[str, list[str]] = {}
    for file in files:
        words = shlex.split(commands[file])
        for word, following in zip(words, words[1:]):
            if word == "-isystem":
                wanted.setdefault(following, [word, following])
            elif word.startswith(("-D", "-I", "-std=", "-fPIC")):
                wanted.setdefault(word.split("=")[0], [word])
    return [word for flag in wanted.values() for word in flag]


def join(files: list[Path]) -> list[tuple[str, str]]:
    """Each line, and where it came from."""
    lines: list[tuple[str, str]] = []
    included: set[str] = set()
    for index, file in enumerate(files):
        own = file.read_text().splitlines()
        lines += [("#undef main", str(file)), (f"#define main main{index}", str(file))]
        lines += [("" if line in included else line, f"{file}:{number}") for number, line in enumerate(own, 1)]
        included |= {line for line in own if line.startswith("#include")}
    return lines


def windows_flags(commands: dict[Path, str]) -> list[str]:
    """This build leaves those files out. MinGW's headers and this system's Qt are enough to read them."""
    return ["--target=x86_64-w64-mingw32", *flags_of([Path("tests/portable/portable_test.cpp").resolve()], commands)]


def check(files: list[Path], commands: dict[Path, str]) -> bool:
    batch = batch_of(files[0])
    joined = BUILD / "tidy" / f"{batch}.cpp"
    flags = windows_flags(commands) if batch == "windows" else flags_of(files, commands)
    lines = join(files)
    joined.write_text("".join(f"{line}\n" for line, _ in lines))
    run = subprocess.run(["clang-tidy-19", "--quiet", "--config-file=.clang-tidy", joined, "--", *flags],
                         stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    report = re.sub(rf"{re.escape(str(joined))}:(\d+)", lambda at: lines[int(at[1]) - 1][1], run.stdout)
    print(re.sub(r"(?m)^\d+ warnings? generated\.\n", "", report), end="", flush=True)
    return run.returncode == 0


def compile_commands() -> dict[Path, str]:
    """By source. A folder is compiled as one file that includes its sources."""
    commands: dict[Path, str] = {}
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        file = Path(entry["file"])
        sources = re.findall(r'#include "(.+)"', file.read_text()) if file.parent.name == "Unity" else [file]
        commands |= {Path(source): entry["command"] for source in sources}
    return commands


def main() -> int:
    commands = compile_commands()
    files = sorted((Path(name).resolve() for name in sys.argv[1:]), key=lambda file: (file.parent, file.name))
    batches = [[file for file in files if batch_of(file) == name] for name in {batch_of(file) for file in files}]
    batches.sort(key=len, reverse=True)
    (BUILD / "tidy").mkdir(exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return 0 if all(list(pool.map(lambda batch: check(batch, commands), batches))) else 1


if __name__ == "__main__":
    sys.exit(main())
