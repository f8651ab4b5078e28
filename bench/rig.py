"""What every row needs: the built programs, generated data, and servers on loopback."""
import hashlib
import json
import os
import shutil
import socket
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from typing import Any

from bench.processes import BenchError, Command, Process, line_with, run, running, seconds_of

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build-release"
CACHE = BUILD / "bench-data"
# Members. Each is compared with the one before it.
SCALES = {"tiny": 50, "small": 500, "usual": 5_000, "large": 50_000}
WRITINGS_FOR_EACH_MEMBER = 20
PRIVATE_CHANNELS = 200


@dataclass(frozen=True)
class Server:
    process: Process
    port: int


@dataclass(frozen=True)
class Rig:
    """For one row. `scratch` is removed after it."""

    scale: str
    scratch: Path
    has_private_channels: bool = False

    @property
    def smaller(self) -> str:
        return list(SCALES)[list(SCALES).index(self.scale) - 1]

    def folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.scratch))

    def copy(self, scale: str | None = None) -> Path:
        """A community to write to."""
        folder = self.folder()
        run(["cp", "--reflink=auto", generated(scale or self.scale, self.has_private_channels) / "community.sqlite", folder])
        # Or its writing back would hold up the commits that are timed.
        with (folder / "community.sqlite").open() as file:
            os.fsync(file.fileno())
        return folder

    @contextmanager
    def redis(self, *options: str) -> Iterator[int]:
        with socket.create_server(("127.0.0.1", 0)) as vacancy:
            port = vacancy.getsockname()[1]
        with running(["redis-server", "--bind", "127.0.0.1", "--port", port, "--dir", self.folder(), "--save", "",
                      *options]) as process:
            line_with(process, "Ready to accept connections")
            yield port


def program(name: str) -> Path:
    return BUILD / "bin" / name


def job(*arguments: str | int | Path) -> dict[str, Any]:
    """The figures of a job in bench/driver/jobs.h."""
    return json.loads(run([program("belfry-bench"), *arguments]))


def ctl(folder: Path, *arguments: str | int | Path) -> Command:
    return [program("belfryctl"), "--data", folder, *arguments]


@contextmanager
def listening(command: Command, environment: dict[str, str] | None = None) -> Iterator[Server]:
    with running(command, environment) as process:
        yield Server(process, int(line_with(process, "listening on").rpartition(":")[2]))


@contextmanager
def served(folder: Path, *options: str) -> Iterator[Server]:
    with listening([program("belfry-server"), "--data", folder, "--listen", "127.0.0.1:0", "--rate-limit", "off",
                    "--daily-backup", "off", *options]) as server:
        yield server


def batch(folder: Path, member: str, requests: Iterable[dict[str, object]]) -> None:
    answers = run(ctl(folder, "batch"), "".join(json.dumps({"as": member, **one}) + "\n" for one in requests))
    if refusal := next((line for line in answers.splitlines() if not json.loads(line)["ok"]), None):
        raise BenchError(refusal)


def add_private_channels(folder: Path) -> None:
    """They take every tenth post between them. Each has ten members, and `reader` is in a tenth of them."""
    def column(sql: str) -> list[str]:
        return run(["sqlite3", folder / "community.sqlite", sql]).split()

    handles = cycle(column("SELECT handle FROM members WHERE handle NOT IN ('admin', 'reader', 'star', 'ordinary')"))
    names = [f"private {number}" for number in range(PRIVATE_CHANNELS)]
    requests: list[dict[str, object]] = []
    for number, name in enumerate(names):
        requests.append({"do": "channel.create", "name": name, "private": True})
        members = [*islice(handles, 8), "reader" if number % 10 == 0 else next(handles)]
        requests += [{"do": "membership.set", "channel": name, "member": member, "on": True} for member in members]
    posts = column("SELECT uuid FROM posts WHERE id % 10 = 0 AND replies < (SELECT max(replies) FROM posts)")
    requests += [{"do": "post.arrange", "post": post, "channel": name} for post, name in zip(posts, cycle(names))]
    batch(folder, "admin", requests)


def generated(scale: str, has_private_channels: bool = False) -> Path:
    """Only to be read. It is made again when the generator or the schema changes."""
    sources = sorted([*ROOT.glob("backend/synthetic/*"), *ROOT.glob("resources/schema/sqlite/*")])
    folder = CACHE / f"{scale}-{hashlib.sha256(b''.join(file.read_bytes() for file in sources)).hexdigest()[:8]}"
    if not folder.exists():
        for stale in CACHE.glob(f"{scale}-*"):
            shutil.rmtree(stale)
        print(f"Generating {scale}…", end=" ", file=sys.stderr, flush=True)
        members, draft = SCALES[scale], folder.with_suffix(".partial")
        seconds = seconds_of(ctl(draft, "generate", "--members", members, "--posts", members * WRITINGS_FOR_EACH_MEMBER))
        draft.rename(folder)
        print(f"{seconds:.0f} s", file=sys.stderr)
    if not has_private_channels:
        return folder
    variant = folder.with_name(f"{folder.name}-private")
    if not variant.exists():
        draft = variant.with_suffix(".partial")
        shutil.copytree(folder, draft, dirs_exist_ok=True)
        add_private_channels(draft)
        draft.rename(variant)
    return variant
