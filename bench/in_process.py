"""The rows that call the backend in the benchmark's own process."""
from collections.abc import Iterator

from bench.report import Figure
from bench.rig import Rig, job

KEYSTROKE_PAUSE = 100


def timeline(rig: Rig) -> Iterator[Figure]:
    """A page of 40 whole posts and the new count, beside Redis's ZREVRANGE, ZCOUNT and MGET.

    Belfry is called in process, and Redis over a socket. Redis holds only these timelines, ready made, and its posts
    are not decoded.
    """
    folder = rig.copy()
    with rig.redis() as port:
        for name, pair in job("timeline", folder, port).items():
            yield Figure(name, "ms", *pair, at_most=10 if name.startswith("first") else 1)


def views(rig: Rig) -> Iterator[Figure]:
    """Views counted, 100 at a time, beside Redis's pipelined INCR.

    Belfry is called in process, and Redis over a socket. Belfry checks that each post exists, and writes the totals
    to disk every 0.7 s; Redis does neither.
    """
    folder = rig.copy()
    with rig.redis() as port:
        yield Figure("views", "/s", *job("views", folder, port)["views"], at_least=5)


def likes(rig: Rig) -> Iterator[Figure]:
    """Durable likes by 50 writers, beside the same updates in MULTI on Redis with appendfsync always.

    Belfry's writers are in process, and Redis's on sockets. Redis starts empty, and checks no repeats, blocks or mutes.
    """
    folder = rig.copy()
    with rig.redis("--appendonly", "yes", "--appendfsync", "always") as port:
        yield Figure("likes, with counters and inbox item", "/s", *job("likes", folder, port)["likes"], at_least=1)


def search(rig: Rig) -> Iterator[Figure]:
    """The first 40 hits with their snippets, beside the same on a tenth of the data."""
    for name, pair in job("search", rig.copy(), rig.copy(rig.smaller)).items():
        yield Figure(name, "ms", *pair, at_most=3, limit=KEYSTROKE_PAUSE)


def pages(rig: Rig) -> Iterator[Figure]:
    """Other pages of 40 whole rows, and counters, beside the same on a tenth of the data."""
    for name, pair in job("pages", rig.copy(), rig.copy(rig.smaller)).items():
        yield Figure(name, "ms", *pair, at_most=1.5)


def commands(rig: Rig) -> Iterator[Figure]:
    """Commands, each with a commit of its own, beside the same on a tenth of the data.

    Both wait for the same disk, which hides a small difference.
    """
    for name, pair in job("commands", rig.copy(), rig.copy(rig.smaller)).items():
        yield Figure(name, "ms", *pair, at_most=1.5)


def star(rig: Rig) -> Iterator[Figure]:
    """The star's post, beside that of a member with 20 followers.

    Up to 200 followers of each have a receive queue.
    """
    yield Figure("a post, with its commit and background work", "ms", *job("star", rig.copy())["post"], at_most=2)
