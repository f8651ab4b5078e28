"""Several servers on one PostgreSQL database."""
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from statistics import median

from bench.processes import line_with, run, running
from bench.report import Figure
from bench.rig import ROOT, Rig, ctl, job, served


def nodes(rig: Rig) -> Iterator[Figure]:
    """Likes by 50 connected members, who each wait for the outcome, on PostgreSQL; beside one server on SQLite.

    The nodes, PostgreSQL and the clients share this computer's cores, so a second node has none of its own. Every
    like is also sent to all 50. It runs on the usual community at most.
    """
    folder = rig.copy("usual" if rig.scale == "large" else rig.scale)
    backup = rig.folder() / "backup"
    run(ctl(folder, "backup", backup))
    with served(folder) as server:
        on_sqlite = rate(str(folder), [server.port])
    with postgresql() as url:
        run(ctl(rig.folder(), "--database", url, "restore", backup))
        run(["psql", "--no-psqlrc", "--command", "VACUUM ANALYZE", "--command", "CHECKPOINT", url])
        with ExitStack() as stack:
            ports = []
            for name in "one node", "two nodes":
                ports.append(stack.enter_context(served(rig.folder(), "--database", url)).port)
                yield Figure(f"commands, {name}", "/s", rate(url, ports), on_sqlite)


def rate(store: str, ports: list[int]) -> float:
    return median(job("throughput", store, *ports)["commands"] for _ in range(3))


@contextmanager
def postgresql() -> Iterator[str]:
    """With its stock settings, so commits are durable. Its user may be unable to reach the build folder."""
    with tempfile.TemporaryDirectory(dir="/var/tmp") as folder:
        with running([ROOT / "tests/support/postgresql", "serve", folder]) as server:
            line_with(server, "ready to accept connections")
            yield f"postgresql://belfry@/postgres?host={folder}"
