"""`mahjong-site backup` and `restore`, run as an operator runs them."""

import sqlite3
from contextlib import closing

import pytest

from tests.lessons.play.wire import Player
from tests.support.fixtures import load, shows_everything
from tests.support.hindrances import own_postgresql
from tests.support.server import command, serving

ONE_GAME = "learners: 1, tables: 1, classes: 0"


def run(folder, *arguments, database=""):
    done = command(*arguments, MAHJONG_DATA_DIR=folder, DATABASE_URL=database)
    assert "Traceback" not in done.stderr
    return done.returncode, done.stdout + done.stderr


def refused(*arguments, **options):
    code, said = run(*arguments, **options)
    assert code == 1
    return said


def done(*arguments, **options):
    code, said = run(*arguments, **options)
    assert code == 0, said
    return said


@pytest.mark.slow
def test_everything_survives_a_backup_of_the_running_site_and_a_restore(tmp_path):
    old, new, backup = tmp_path / "old", tmp_path / "new", tmp_path / "backup.sqlite3"
    load("everything", old)
    with serving(old, DATABASE_URL="") as server:
        seat = Player(server).sit("/en/play/")  # this is only in the -wal file
        assert "learners: 6, tables: 6, classes: 1" in done(old, "backup", backup)
        assert "The site is running" in refused(old, "restore", backup, "--replace")
    assert backup.stat().st_mode & 0o077 == 0
    done(new, "restore", backup)
    with serving(new, DATABASE_URL="") as server:
        shows_everything(server)
        assert Player(server).ask(seat).status == 200


@pytest.mark.slow
def test_no_backup_is_made_of_nothing_or_over_a_file(tmp_path):
    target = tmp_path / "backup"
    assert "Nothing is stored" in refused(tmp_path / "unset", "backup", target)
    done(tmp_path / "unset", "migrate")
    assert "Nothing is stored" in refused(tmp_path / "unset", "backup", target)
    assert not target.exists()
    load("format-1", tmp_path)
    target.write_text("precious")
    assert "exists already" in refused(tmp_path, "backup", target)
    assert "no folder" in refused(tmp_path, "backup", tmp_path / "nowhere/backup")
    assert target.read_text() == "precious"


def change(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(statement)


SPOILT = {
    "holds no data": lambda path: path.write_bytes(b""),
    "no SQLite database": lambda path: path.write_text("a shopping list " * 99),
    "damaged": lambda path: path.write_bytes(path.read_bytes()[:-9000]),
    "no file": lambda path: path.unlink(),
    "later version": lambda path: change(
        path, "UPDATE django_migrations SET name = '9999' WHERE id = 1"
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("cause", SPOILT)
def test_an_unfit_backup_destroys_nothing(tmp_path, cause):
    live, backup = load("everything", tmp_path), load("everything", tmp_path / "backup")
    before = live.read_bytes()
    SPOILT[cause](backup)
    assert cause in refused(tmp_path, "restore", backup, "--replace")
    assert live.read_bytes() == before


@pytest.mark.slow
@pytest.mark.parametrize("is_damaged", [False, True])
def test_stored_data_is_replaced_only_on_request_and_kept(tmp_path, is_damaged):
    live, backup = load("everything", tmp_path), load("format-1", tmp_path / "backup")
    if is_damaged:
        SPOILT["damaged"](live)
    before = live.read_bytes()
    assert "--replace" in refused(tmp_path, "restore", backup)
    assert live.read_bytes() == before
    assert "classes: 0" in done(tmp_path, "restore", backup, "--replace")
    if is_damaged:
        assert [path.read_bytes() for path in tmp_path.glob("damaged-*/*")] == [before]
    else:
        (kept,) = tmp_path.glob("before-restore-*")
        assert "classes: 1" in done(tmp_path / "again", "restore", kept)


@pytest.mark.storage
def test_postgresql_is_backed_up_and_restored(tmp_path):
    with own_postgresql() as address:
        on = {"database": address}
        with serving(tmp_path, DATABASE_URL=address) as server:
            assert "Nothing is stored" in refused(tmp_path, "backup", tmp_path, **on)
            first = Player(server).sit("/en/play/")
            assert ONE_GAME in done(tmp_path, "backup", tmp_path, **on)
            second = Player(server).sit("/en/play/")
        (backup,) = tmp_path.glob("mahjong-*.dump")
        (cut := tmp_path / "cut").write_bytes(backup.read_bytes()[:-300])
        assert "Nothing was changed" in refused(tmp_path, "restore", cut, "--replace", **on)
        assert "tables: 2" in refused(tmp_path, "restore", backup, **on)
        assert ONE_GAME in done(tmp_path, "restore", backup, "--replace", **on)
        assert len(list(tmp_path.glob("before-restore-*.dump"))) == 1
        with serving(tmp_path, DATABASE_URL=address) as server:
            assert [Player(server).ask(seat).status for seat in (first, second)] == [200, 404]
            Player(server).sit("/en/play/")
