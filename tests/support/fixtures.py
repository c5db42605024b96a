"""Databases as earlier releases left them."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from .pages import text_of
from .remote import Remote

FIXTURES = Path(__file__).parents[1] / "data"
EVERYTHING = json.loads((FIXTURES / "everything.json").read_text("utf-8"))
_DATED = """
    SELECT one.name, field.name, lower(field.type)
    FROM sqlite_master one, pragma_table_info(one.name) field
    WHERE one.type = 'table' AND lower(field.type) IN ('date', 'datetime')
"""
_AGE = """
    SELECT strftime('%s') - strftime('%s', max(moved)),
        julianday(date()) - julianday(date(max(moved)))
    FROM play_game
"""


def load(name, folder, days_ago=0):
    """As if it had been saved just now, or so many days ago."""
    folder.mkdir(exist_ok=True)
    path = folder / "mahjong.sqlite3"
    with closing(sqlite3.connect(path)) as database, database:
        database.executescript((FIXTURES / f"{name}.sql").read_text("utf-8"))
        seconds, days = database.execute(_AGE).fetchone()
        later = {"datetime": f"{seconds} seconds", "date": f"{days} days"}
        for table, field, kind in database.execute(_DATED).fetchall():
            shifted = f'{kind}("{field}", ?, ?)'
            database.execute(
                f'UPDATE "{table}" SET "{field}" = {shifted}', (later[kind], f"-{days_ago} days")
            )
    return path


def shows_everything(server):
    visitor = Remote(server, {"learner": EVERYTHING["learner"]})
    for address, facts in EVERYTHING["pages"].items():
        text = text_of(visitor.ask(address).text)
        assert [fact for fact in facts if fact not in text] == [], address
