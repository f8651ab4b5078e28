"""The rows with thousands of connections."""
import os
import resource
from collections.abc import Iterator

from bench.report import Figure
from bench.rig import ROOT, SCALES, Rig, job, listening, served


def push(rig: Rig) -> Iterator[Figure]:
    """Pushes to members who are connected by the sync protocol, and by Bayeux, beside Faye.

    Belfry commits each message, reply and inbox item before it pushes; Faye stores nothing, and is handed each
    member's push ready made. Over Bayeux, Belfry's clients must connect again after each push, and Faye's need not.
    """
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    count = min(5000, SCALES[rig.scale])
    folder = rig.copy()
    with listening(["node", ROOT / "bench/faye_server.js"],
                   {**os.environ, "NODE_PATH": str(ROOT / "build/npm/node_modules")}) as server:
        faye = job("push", "faye", server.port, server.process.pid, count)
    for route in "sync", "bayeux":
        with served(folder) as server:
            ours = job("push", route, server.port, server.process.pid, count, folder)
        yield Figure(f"{route}: a message, {count:,} connected, median", "ms", ours["median"], faye["median"])
        yield Figure(f"{route}: a message, p99", "ms", ours["p99"], faye["p99"], at_most=0.5)
        yield Figure(f"{route}: a reply to them all", "ms", ours["reply"], faye["reply"], at_most=0.33)
        yield Figure(f"{route}: the same, if Faye has one channel for all", "ms", ours["reply"], faye["shared"])
        yield Figure(f"{route}: the load client's processor time in that", "ms", ours["reply client"], faye["reply client"])
        yield Figure(f"{route}: server memory (RSS), all connected", "MB", ours["memory"], faye["memory"], at_most=1)
        yield Figure(f"{route}: the same, after the pushes", "MB", ours["reply memory"], faye["reply memory"])
