"""A first join, to its end."""
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from bench.processes import BenchError, run, seconds_of
from bench.report import Figure
from bench.rig import Rig, ctl, job, served

PUBLIC_ROWS = "SELECT " + ", ".join(f"(SELECT count(*) FROM {table})" for table in (
    "members", "member_follows", "posts", "replies", "post_likes", "reply_likes"))


def join(rig: Rig) -> Iterator[Figure]:
    """All history and its search index, beside the sqlite3 shell loading the replica's rows and index.

    Belfry's time takes in a server, JSON, compression, counters, Markdown and many commits. The shell copies from
    an attached file in one transaction, gets the index's words ready split, and builds the other indexes last.
    """
    folder, replica = rig.copy(), rig.folder()
    with served(folder):
        job("admit", folder, replica)
        ours = seconds_of(ctl(replica, "sync"))
    source = replica / "community.sqlite"
    if run(["sqlite3", source, PUBLIC_ROWS]) != run(["sqlite3", folder / "community.sqlite", PUBLIC_ROWS]):
        raise BenchError("The replica lacks some of the history.")
    yield Figure("joining", "s", ours, seconds_to_load(rig, source), at_most=1)
    yield Figure("the replica's file", "MB", source.stat().st_size / 1e6)


def seconds_to_load(rig: Rig, source: Path) -> float:
    return seconds_of(["sqlite3", "-bail", rig.folder() / "loaded.sqlite"], loading_script(source))


def loading_script(source: Path) -> str:
    quoted = str(source).replace("'", "''")
    steps = ["PRAGMA journal_mode = WAL", "PRAGMA synchronous = FULL", f"ATTACH '{quoted}' AS source", "BEGIN"]
    with closing(sqlite3.connect(source)) as db:
        for name, kind, definition in db.execute(
                "SELECT name, list.type, sql FROM pragma_table_list list JOIN sqlite_schema USING (name) "
                "WHERE list.type IN ('table', 'virtual') AND name NOT LIKE 'sqlite%'").fetchall():
            # With its columns named, a table is inserted row by row, and not copied as it lies.
            columns = [column for column, in db.execute("SELECT name FROM pragma_table_info(?)", [name])]
            listed = ", ".join((["rowid"] if kind == "virtual" else []) + columns)
            steps += [definition, f"INSERT INTO main.{name} ({listed}) SELECT {listed} FROM source.{name} WHERE 1"]
        steps += [sql for sql, in db.execute("SELECT sql FROM sqlite_schema WHERE type = 'index' AND sql NOT NULL")]
    return ";\n".join([*steps, "COMMIT;\n"])
