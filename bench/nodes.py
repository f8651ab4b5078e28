"""Several servers on one PostgreSQL database."""
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from statistics import median

from bench.processes import line_with, run, running
from bench.push import listeners
from bench.report import Figure
from bench.rig import ROOT, Rig, ctl, job, served


def nodes(rig: Rig) -> Iterator[Figure]:
    """Likes by 50 connected members, who each wait for the outcome, on PostgreSQL; beside one server on SQLite.

    The nodes, PostgreSQL and the clients share this computer's cores, so a second node has none of its own. Every
    like is also sent to all 50. It runs on the usual community at most.
    """
    scale = "usual" if rig.scale == "large" else rig.scale
    folder = rig.copy(scale)
    with served(folder) as server:
        on_sqlite = rate(str(folder), [server.port])
    with on_postgresql(rig, scale) as url, ExitStack() as stack:
        servers, replies = [], []
        for name in "one node", "two nodes":
            servers.append(stack.enter_context(served(rig.folder(), "--database", url)))
            ports = [server.port for server in servers]
            yield Figure(f"commands, {name}", "/s", rate(url, ports), on_sqlite, at_least=0.7)
            replies.append(job("push", "sync", ",".join(map(str, ports)), servers[0].process.pid, listeners(scale), url))
        yield Figure("a reply to all on two nodes, beside one", "ms", replies[1]["reply"], replies[0]["reply"], at_most=1)


def search(rig: Rig) -> Iterator[Figure]:
    """The first 40 hits with their snippets on PostgreSQL, beside the same on a tenth of the data."""
    with on_postgresql(rig, rig.scale) as larger, on_postgresql(rig, rig.smaller) as smaller:
        for name, pair in job("search", larger, smaller).items():
            yield Figure(name, "ms", *pair, at_most=3)


@contextmanager
def on_postgresql(rig: Rig, scale: str) -> Iterator[str]:
    backup = rig.folder() / "backup"
    run(ctl(rig.copy(scale), "backup", backup))
    with postgresql() as url:
        run(ctl(rig.folder(), "--database", url, "restore", backup))
        run(["psql", "--no-psqlrc", "--command", "VACUUM ANALYZE", "--command", "CHECKPOINT", url])
        yield url


def rate(store: str, ports: list[int]) -> float:
    return median(job("throughput", store, *ports)["commands"] for _ in range(3))


@contextmanager
def postgresql() -> Iterator[str]:
    """With its stock settings, so commits are durable. Its user may be unable to reach the build folder."""
    with tempfile.TemporaryDirectory(dir="/var/tmp") as folder:
        with running([ROOT / "tests/support/postgresql", "serve", folder]) as server:
            line_with(server, "ready to accept connections")
            yield f"postgresql://belfry@/postgres?host={folder}"
