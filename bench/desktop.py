"""The rows that open a window, on a virtual desktop."""
import json
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime, timezone
from pathlib import Path
from statistics import median

from bench.processes import BenchError, Command, field_of, line_with, proportional_memory, run, running
from bench.report import Figure
from bench.rig import ROOT, SCALES, Rig, ctl, job, program, served

Environment = dict[str, str]
RENDERERS = {"software": {"QT_QUICK_BACKEND": "software"}, "OpenGL": {"QT_QUICK_BACKEND": "rhi"}}
EMPTY_WINDOW = [program("belfry-bench-empty")]
HALF_A_FRAME = 8.3
IDLE_SECONDS = 30


def start(rig: Rig) -> Iterator[Figure]:
    """From starting the program to a frame with Home full, beside the first frame of empty windows.

    Caches are warm. With no graphics card, OpenGL is Mesa's llvmpipe. Chromium has a renderer of its own.
    """
    folder, smaller, browser = local_copy(rig, rig.scale), local_copy(rig, rig.smaller), chromium(rig)
    with virtual_desktop() as desktop:
        for renderer, choice in RENDERERS.items():
            screen = desktop | choice
            ours, empty, on_smaller = medians_in_turn(9, lambda: time_to_show(app(folder, "start"), screen),
                                                      lambda: time_to_show(EMPTY_WINDOW, screen),
                                                      lambda: time_to_show(app(smaller, "start"), screen))
            yield Figure(f"{renderer}: beside an empty Qt window", "ms", ours, empty, at_most=2)
            yield Figure(f"{renderer}: beside the same on {rig.smaller}", "ms", ours, on_smaller, at_most=1.5)
        [peer] = medians_in_turn(5, lambda: time_to_show(browser, desktop))
        yield Figure(f"{renderer}: beside an empty Chromium app window", "ms", ours, peer)


def memory(rig: Rig) -> Iterator[Figure]:
    """Memory (PSS) after scrolling through Topics, beside that of empty windows.

    Home ends at 480 posts, so it is Topics that is scrolled. Each program is measured once, with the others ended.
    """
    folder, rows = local_copy(rig, rig.scale), min(5000, SCALES[rig.scale])
    with virtual_desktop() as desktop:
        for renderer, choice in RENDERERS.items():
            time_to_show(app(folder, "start"), desktop | choice)  # which fills the cache of compiled QML
            ours = memory_at("scrolled", app(folder, "scroll", rows), desktop | choice)
            yield Figure(f"{renderer}: {rows:,} rows, beside an empty Qt window", "MB", ours,
                         memory_at("shown", EMPTY_WINDOW, desktop | choice), at_most=2)
            if renderer == "software":
                far = SCALES[rig.scale]
                yield Figure(f"{renderer}: {far:,} rows, beside {rows:,}", "MB",
                             memory_at("scrolled", app(folder, "scroll", far), desktop | choice), ours, at_most=1.1)
        yield Figure(f"{renderer}: beside an empty Chromium app window", "MB", ours,
                     memory_at("shown", chromium(rig), desktop))


def first_screen(rig: Rig) -> Iterator[Figure]:
    """From starting the app on a replica that has only signed in, to a full Home; beside a tenth of the data."""
    def time_to_join(folder: Path) -> float:
        with served(folder):
            return time_to_show(app(admitted(rig, folder), "start"), desktop)

    folder, smaller = rig.copy(), rig.copy(rig.smaller)
    with virtual_desktop() as desktop:
        yield Figure("the first screen of a join", "ms",
                     *medians_in_turn(3, lambda: time_to_join(folder), lambda: time_to_join(smaller)), at_most=1.5)


def frames(rig: Rig) -> Iterator[Figure]:
    """The GUI thread's processor time for a frame, while flinging during a first join.

    The software renderer paints on that thread. A graphics card would take the painting over, so the aim leaves it out.
    """
    folder = rig.copy()
    with virtual_desktop() as desktop, served(folder), running(app(admitted(rig, folder), "fling"), desktop) as window:
        flings = json.loads(line_with(window, '"frames"'))
    for name, fling in flings.items():
        when = "" if fling["catching up"] else ", AFTER catching up"
        yield Figure(f"{name}: frames, over {fling['rows']} rows{when}", "", fling["frames"])
        yield Figure(f"{name}: median", "ms", fling["unpainted"]["median"])
        yield Figure(f"{name}: p99", "ms", fling["unpainted"]["p99"], limit=HALF_A_FRAME)
        yield Figure(f"{name}: p99, with painting", "ms", fling["whole"]["p99"])


def idle(rig: Rig) -> Iterator[Figure]:
    """Wake-ups of the app's threads, in the tray and connected. Heartbeats alone would be 12 a minute.

    It runs on the small community, whatever the scale.
    """
    folder = rig.copy("small")
    with virtual_desktop() as desktop, served(folder):
        replica = admitted(rig, folder)
        run(ctl(replica, "sync"))
        with running([program("belfry"), "--data", replica, "--hidden"], desktop) as hidden:
            time.sleep(35)  # past what it does once after starting
            before = wake_ups(hidden.pid)
            time.sleep(IDLE_SECONDS)
            after = wake_ups(hidden.pid)
            if hidden.poll() is not None:
                raise BenchError("The app ended.")
    rates = {thread: (count - before.get(thread, 0)) * 60 / IDLE_SECONDS for thread, count in after.items()}
    yield Figure("all threads", "/min", sum(rates.values()))
    for (_, name), rate in rates.items():
        if rate > 0:
            yield Figure(f"thread “{name}”", "/min", rate)


@contextmanager
def virtual_desktop() -> Iterator[Environment]:
    tell = "import json, os, sys; print(json.dumps(dict(os.environ)), flush=True); sys.stdin.read()"
    with running([ROOT / "tests/support/virtual-desktop", sys.executable, "-c", tell]) as desktop:
        try:
            yield json.loads(line_with(desktop, '"BELFRY_VIRTUAL_DESKTOP"'))
        finally:
            desktop.communicate()


def local_copy(rig: Rig, scale: str) -> Path:
    """As if today's backup were made, which the app would otherwise begin after half a minute."""
    folder = rig.copy(scale)
    (folder / "backups").mkdir()
    (folder / f"backups/daily-1-{datetime.now(timezone.utc):%Y%m%dT%H%M%S}Z.backup").touch()
    return folder


def admitted(rig: Rig, served_folder: Path) -> Path:
    replica = rig.folder()
    job("admit", served_folder, replica)
    return replica


def app(folder: Path, *task: str | int) -> Command:
    (folder / "desktop.ini").unlink(missing_ok=True)  # so that it opens at the top of Home
    return [program("belfry-bench-window"), folder, *task]


def chromium(rig: Rig) -> Command:
    profile = rig.folder()
    page = profile / "empty.html"
    page.write_text("<script>requestAnimationFrame(() => setTimeout(() => console.log('shown')))</script>")
    return ["chromium", f"--app={page.as_uri()}", f"--user-data-dir={profile}", "--window-size=1280,800",
            "--enable-logging=stderr", "--no-first-run", "--password-store=basic", "--disable-background-networking",
            "--disable-component-update", "--disable-sync", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND",
            *(["--no-sandbox"] if os.geteuid() == 0 else [])]


def time_to_show(command: Command, screen: Environment) -> float:
    began = time.monotonic()
    with running(command, screen) as window:
        line_with(window, "shown")
        return (time.monotonic() - began) * 1000


def memory_at(mark: str, command: Command, screen: Environment) -> float:
    with running(command, screen) as window:
        line_with(window, mark)
        time.sleep(2)
        return proportional_memory(window)


def medians_in_turn(turns: int, *trials: Callable[[], float]) -> list[float]:
    """After one more turn, which warms the caches."""
    results = [[trial() for trial in trials] for _ in range(turns + 1)]
    return [median(column) for column in zip(*results[1:])]


def wake_ups(process: int) -> dict[tuple[str, str], int]:
    """How often each thread has gone to sleep, by its id and name."""
    return {(task.name, (task / "comm").read_text().strip()): field_of(task / "status", "voluntary_ctxt_switches")
            for task in Path(f"/proc/{process}/task").iterdir()}
