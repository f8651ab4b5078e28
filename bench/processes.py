"""Starting programs, and reading what they cost."""
import os
import signal
import subprocess
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

Command = Sequence[str | int | Path]
Process = subprocess.Popen[str]
PATIENCE = 3600


class BenchError(Exception):
    """A row could not be measured."""


def run(command: Command, given: str = "") -> str:
    """Runs it to its end, and gives its output."""
    words = [str(word) for word in command]
    done = subprocess.run(words, input=given, capture_output=True, text=True, timeout=PATIENCE)
    if done.returncode != 0:
        raise BenchError(f"{' '.join(words)} ended with {done.returncode}: {(done.stdout + done.stderr)[-2000:]}")
    return done.stdout


def seconds_of(command: Command, given: str = "") -> float:
    start = time.monotonic()
    run(command, given)
    return time.monotonic() - start


@contextmanager
def running(command: Command, environment: Mapping[str, str] | None = None) -> Iterator[Process]:
    """Ends it afterwards, with all that it started. Its errors come with its output."""
    with subprocess.Popen([str(word) for word in command], env=environment, text=True, start_new_session=True,
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
        try:
            yield process
        finally:
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(30)
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def line_with(process: Process, mark: str, patience: float = 900) -> str:
    """Waits for a line of its output."""
    assert process.stdout
    earlier = ""
    watchdog = threading.Timer(patience, os.killpg, (process.pid, signal.SIGKILL))
    watchdog.start()
    try:
        for line in process.stdout:
            if mark in line:
                return line.strip()
            earlier += line
    finally:
        watchdog.cancel()
    raise BenchError(f"{process.args!r} ended before it said “{mark}”: {earlier[-2000:]}")


def field_of(file: Path, name: str) -> int:
    """A number from one of the files in /proc that have one to a line."""
    return next(int(line.split()[1]) for line in file.read_text().splitlines() if line.startswith(f"{name}:"))


def proportional_memory(process: Process) -> float:
    """PSS in MB, with that of the processes that it started."""
    total = 0
    for entry in Path("/proc").glob("[0-9]*"):
        with suppress(OSError, StopIteration):
            if os.getsid(int(entry.name)) == process.pid:
                total += field_of(entry / "smaps_rollup", "Pss")
    return total * 1024 / 1e6


def peak_memory_until_end(process: Process) -> float:
    """RSS in MB. What `wait4` tells would be at least this Python's own."""
    peak = 0
    while process.poll() is None:
        with suppress(OSError, StopIteration):
            peak = field_of(Path(f"/proc/{process.pid}/status"), "VmHWM")
        time.sleep(0.02)
    return peak * 1024 / 1e6
