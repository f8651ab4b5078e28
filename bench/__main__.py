"""Runs Belfry beside its peers, and prints medians and ratios. docs/performance.md has the methods."""
import argparse
import inspect
import os
import signal
import subprocess
import sys
import tempfile
import textwrap
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from bench import desktop, importing, in_process, joining, nodes, push, scopes, web

from bench.processes import BenchError
from bench.report import Figure, heading
from bench.rig import BUILD, CACHE, SCALES, Rig

Row = Callable[[Rig], Iterator[Figure]]
ROWS: dict[str, Row] = {
    "timeline": in_process.timeline, "views": in_process.views, "likes": in_process.likes, "search": in_process.search,
    "pages": in_process.pages, "commands": in_process.commands, "star": in_process.star, "push": push.push,
    "join": joining.join, "first-screen": desktop.first_screen, "start": desktop.start, "memory": desktop.memory,
    "frames": desktop.frames, "idle": desktop.idle, "import": importing.importing, "nodes": nodes.nodes,
    "postgresql-search": nodes.search, "gain": scopes.gain, "private": scopes.private, "web": web.web}


def build(rows: list[str]) -> None:
    targets = ["belfryctl", "belfry-server", "belfry-bench"]
    if any(inspect.getmodule(ROWS[name]) is desktop for name in rows):
        targets += ["belfry", "belfry-bench-window", "belfry-bench-empty"]
    command = ["cmake", "--build", str(BUILD), "--parallel", str(os.cpu_count()), "--target", *targets]
    if subprocess.run(command, stdout=sys.stderr).returncode != 0:
        sys.exit(1)


def measure(name: str, scale: str, has_private_channels: bool) -> list[Figure]:
    """A row's docstring says what it measures, and then where the comparison is uneven."""
    title, _, caveat = (inspect.getdoc(ROWS[name]) or "").partition("\n\n")
    print(f"\n{name}: {title}\n{heading('')}", flush=True)
    began, figures = time.monotonic(), []
    # Beside the data, since the system's temporary folder may be in memory, where a commit costs nothing.
    with tempfile.TemporaryDirectory(dir=CACHE, prefix="scratch-") as scratch:
        for figure in ROWS[name](Rig(scale, Path(scratch), has_private_channels)):
            print(figure.line(), flush=True)
            figures.append(figure)
    print(textwrap.fill(f"{caveat} This row took {time.monotonic() - began:.0f} s.".strip(), 110), flush=True)
    return figures


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"{', '.join(ROWS)} (default: all)")
    parser.add_argument("--scale", choices=list(SCALES)[1:], default="large", help="default: large")
    parser.add_argument("--private-channels", action="store_true", help="put a tenth of the posts in 200 of them")
    arguments = parser.parse_args()
    rows = arguments.rows or list(ROWS)
    if unknown := [name for name in rows if name not in ROWS]:
        parser.error(f"there is no row “{unknown[0]}”; choose from {', '.join(ROWS)}")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that what was started is ended
    build(rows)
    CACHE.mkdir(exist_ok=True)
    print(f"Scale {arguments.scale}, on {os.cpu_count()} cores with a load of {os.getloadavg()[0]:.1f}.")
    missed, failed = [], []
    for name in rows:
        try:
            if not all(figure.is_met() for figure in measure(name, arguments.scale, arguments.private_channels)):
                missed.append(name)
        except (BenchError, subprocess.TimeoutExpired) as error:
            print(f"Not measured: {error}", flush=True)
            failed.append(name)
    print(f"\nRows with a miss: {', '.join(missed) or 'none'}." + (f" Not measured: {', '.join(failed)}." if failed else ""))
    return 1 if failed else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
