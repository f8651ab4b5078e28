"""The rows with thousands of connections."""
import os
import resource
from collections.abc import Iterator

from bench.report import Figure
from bench.rig import ROOT, SCALES, Rig, job, listening, served


def push(rig: Rig) -> Iterator[Figure]:
    """Pushes to members who are connected by the sync protocol, and by Bayeux, beside Faye.

    Belfry commits each message, reply and inbox item before it pushes. Bare Faye stores nothing, and is handed each
    member's push ready made. Behind Redis it flushes each message, and checks nothing. Over Bayeux, Belfry's clients
    must connect again after each push, and Faye's need not.
    """
    count = listeners(rig.scale)
    folder = rig.copy()
    faye = through_faye("faye", count)
    with rig.redis("--appendonly", "yes", "--appendfsync", "always") as port:
        stored = through_faye("faye-messages", count, str(port))
    floor = job("floor", rig.folder())
    for route in "sync", "bayeux":
        with served(folder) as server:
            ours = job("push", route, server.port, server.process.pid, count, folder)
        yield Figure(f"{route}: a message, {count:,} connected, median", "ms", ours["median"], faye["median"])
        yield Figure(f"{route}: a message, p99", "ms", ours["p99"], faye["p99"])
        yield Figure(f"{route}: the same, beside Faye behind Redis", "ms", ours["p99"], stored["p99"], at_most=1)
        yield Figure(f"{route}: the same, beside a flush and a round trip", "ms", ours["p99"], floor["p99"], at_most=1.3)
        yield Figure(f"{route}: a reply to them all", "ms", ours["reply"], faye["reply"], at_most=0.75)
        yield Figure(f"{route}: the same, if Faye has one channel for all", "ms", ours["reply"], faye["shared"])
        yield Figure(f"{route}: the load client's processor time in that", "ms", ours["reply client"], faye["reply client"])
        yield Figure(f"{route}: server memory (RSS), all connected", "MB", ours["memory"], faye["memory"], at_most=1)
        yield Figure(f"{route}: the same, after the pushes", "MB", ours["reply memory"], faye["reply memory"])


def listeners(scale: str) -> int:
    """It also allows as many open files as that takes."""
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    return min(5000, SCALES[scale])


def through_faye(route: str, count: int, *arguments: str) -> dict[str, float]:
    with listening(["node", ROOT / "bench/faye_server.js", *arguments],
                   {**os.environ, "NODE_PATH": str(ROOT / "build/npm/node_modules")}) as server:
        return job("push", route, server.port, server.process.pid, count)
