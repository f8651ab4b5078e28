"""The web pages: how long one takes, how much a first visit loads, and what readers cost a push."""
import json
import re
import statistics
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import parse_qs, urlencode, urlsplit

from bench.processes import BenchError, line_with, run, running
from bench.report import Figure
from bench.rig import Rig, ctl, job, served

REPLIES = 40
READERS = 4
CONNECTED = 200


def fetch(port: int, path: str, cookie: str = "", form: dict[str, str] | None = None) -> tuple[bytes, str]:
    """The body, and the cookie from then on."""
    connection = HTTPConnection("127.0.0.1", port)
    connection.request("POST" if form else "GET", path, urlencode(form or {}), {"Cookie": cookie})
    response = connection.getresponse()
    if response.status != (303 if form else 200):
        raise BenchError(f"{path} was answered with {response.status}.")
    return response.read(), response.getheader("Set-Cookie", cookie).partition(";")[0]


def add_thread(folder: Path) -> str:
    """Its replies have the authors and the texts of generated ones."""
    post = run(ctl(folder, "--as", "admin", "post", "--title", "A thread", "Forty replies follow.")).strip()
    replies = json.loads(run(["sqlite3", "-json", folder / "community.sqlite",
                              'SELECT handle AS "as", body FROM replies r JOIN members m ON m.id = r.author '
                              f"WHERE r.deleted = 0 ORDER BY r.id DESC LIMIT {REPLIES}"]))
    run(ctl(folder, "batch"), "".join(json.dumps({"do": "reply.create", "post": post, **one}) + "\n" for one in replies))
    return f"/topics/{post}"


def sign_in(folder: Path, port: int) -> str:
    code = parse_qs(urlsplit(run(ctl(folder, "invite", "reader", "--reset")).strip()).query)["code"][0]
    page, cookie = fetch(port, f"/join?code={code}")
    csrf = re.findall('name="csrf" value="(.*?)"', page.decode())[0]
    return fetch(port, "/join", cookie, {"csrf": csrf, "code": code, "handle": "reader", "password": "a long enough password"})[1]


def median_time(port: int, path: str, cookie: str) -> float:
    times = []
    for _ in range(200):
        start = time.monotonic()
        fetch(port, path, cookie)
        times.append(1000 * (time.monotonic() - start))
    return statistics.median(times)


def first_visit_size(port: int, path: str, cookie: str) -> float:
    page = fetch(port, path, cookie)[0]
    parts = set(re.findall(r'"(/static/[\w.-]+|/manifest\.webmanifest)', page.decode()))
    return (len(page) + sum(len(fetch(port, part)[0]) for part in parts)) / 1000


def web(rig: Rig) -> Iterator[Figure]:
    """A thread of 40 replies as a signed-in member's browser gets it, and pushes while browsers read.

    A page's time is that of the whole request on loopback. The four readers ask again as soon as they are answered.
    They run at the lowest priority, since real ones would be on other computers.
    """
    smaller = rig.copy(rig.smaller)
    path = add_thread(smaller)
    with served(smaller) as server:
        tenth = median_time(server.port, path, sign_in(smaller, server.port))
    folder = rig.copy()
    path = add_thread(folder)
    with served(folder) as server:
        cookie = sign_in(folder, server.port)
        yield Figure("a thread of 40 replies, beside a tenth", "ms", median_time(server.port, path, cookie), tenth, at_most=1.5, limit=5)
        yield Figure("a first visit to it", "KB", first_visit_size(server.port, path, cookie), limit=100)
        idle = job("push", "sync", server.port, server.process.pid, CONNECTED, folder)
        cookie = sign_in(folder, server.port)
        with ExitStack() as readers:
            for _ in range(READERS):
                command = ["nice", "-n", "19", sys.executable, "-B", "-m", "bench.web", server.port, path, cookie]
                line_with(readers.enter_context(running(command)), "reading")
            busy = job("push", "sync", server.port, server.process.pid, CONNECTED, folder)
    yield Figure("a push while browsers read, beside idle: median", "ms", busy["median"], idle["median"])
    yield Figure("the same, p99", "ms", busy["p99"], idle["p99"], at_most=2)


if __name__ == "__main__":  # One reader. It ends when the server does, or after ten minutes.
    print("reading", flush=True)
    end = time.monotonic() + 600
    while time.monotonic() < end:
        fetch(int(sys.argv[1]), sys.argv[2], sys.argv[3])
