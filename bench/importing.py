"""Importing a Stack Exchange dump."""
import json
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing
from html import escape
from pathlib import Path
from xml.sax.saxutils import quoteattr

from bench.joining import seconds_to_load
from bench.processes import BenchError, line_with, peak_memory_until_end, running
from bench.report import Figure
from bench.rig import Rig, ctl, generated

DATE = "strftime('%Y-%m-%dT%H:%M:%f', w.created / 1000.0, 'unixepoch') AS CreationDate"
# Posts are numbered evenly and answers oddly. A reply to a reply is a comment, and a like of one is left out.
DUMP = {
    "Users": [f"SELECT id AS Id, name AS DisplayName, {DATE} FROM members w"],
    "Posts": [f"SELECT 2 * w.id AS Id, 1 AS PostTypeId, {DATE}, author AS OwnerUserId, title AS Title, "
              "html(body) AS Body, '<' || coalesce(c.name, 'general') || '>' AS Tags, total AS ViewCount "
              "FROM posts w LEFT JOIN channels c ON c.id = channel JOIN post_views ON post = w.id",
              f"SELECT 2 * id + 1 AS Id, 2 AS PostTypeId, 2 * post AS ParentId, {DATE}, author AS OwnerUserId, "
              "html(body) AS Body FROM replies w WHERE reply_to IS NULL"],
    "Comments": [f"SELECT id AS Id, 2 * post AS PostId, {DATE}, author AS UserId, body AS Text "
                 "FROM replies w WHERE reply_to NOT NULL"],
    "Votes": [f"SELECT 2 * id AS Id, 2 * target AS PostId, 5 AS VoteTypeId, member AS UserId, {DATE} FROM post_likes w",
              f"SELECT 2 * w.id + 1 AS Id, 2 * target + 1 AS PostId, 5 AS VoteTypeId, member AS UserId, {DATE} "
              "FROM reply_likes w JOIN replies r ON r.id = target WHERE reply_to IS NULL"],
}


def importing(rig: Rig) -> Iterator[Figure]:
    """Importing the generated community as a Stack Exchange dump, and a tenth of it.

    The peer is the sqlite3 shell loading the resulting rows, as in the row “join”. The dump's HTML is plainer than a
    real site's. Each is imported once.
    """
    for scale in rig.smaller, rig.scale:
        dump, folder = dump_of(generated(scale)), rig.folder()
        began = time.monotonic()
        with running(ctl(folder, "--json", "import", "stackexchange", dump, "--site", "example.org")) as process:
            peak = peak_memory_until_end(process)
            seconds = time.monotonic() - began
            answer = json.loads(line_with(process, '"ok"'))
        if not answer["ok"]:
            raise BenchError(answer["message"])
        yield Figure(f"{scale}: {answer['posts'] + answer['replies']:,} texts and {answer['likes']:,} likes", "s", seconds,
                     seconds_to_load(rig, folder / "community.sqlite"), at_most=2)
        yield Figure(f"{scale}: peak memory (RSS)", "MB", peak, limit=300)


def dump_of(folder: Path) -> Path:
    dump, draft = folder / "dump", folder / "dump.partial"
    if not dump.exists():
        draft.mkdir(exist_ok=True)
        with closing(sqlite3.connect(folder / "community.sqlite")) as db:
            db.row_factory = sqlite3.Row
            db.create_function("html", 1, lambda text: "".join(f"<p>{escape(part)}</p>\n" for part in text.split("\n\n")))
            for name, queries in DUMP.items():
                with (draft / f"{name}.xml").open("w", encoding="utf-8") as file:
                    file.write(f"<{name.lower()}>\n")
                    for query in queries:
                        file.writelines(map(xml_of, db.execute(query)))
                    file.write(f"</{name.lower()}>\n")
        draft.rename(dump)
    return dump


def xml_of(row: sqlite3.Row) -> str:
    return f"<row {' '.join(f'{key}={quoteattr(str(row[key]))}' for key in row.keys())} />\n"
