"""Starting and stopping."""

import os
import shutil
import signal
import sqlite3
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest

from mahjong_site.serving import network
from tests.lessons.play.wire import Player
from tests.support.fixtures import load
from tests.support.remote import Remote
from tests.support.server import COMMAND, Server, command, eventually, free_port, is_free, serving

# Root may write anywhere, unless it gives that up.
UNPRIVILEGED = ("setpriv", "--bounding-set=-dac_override") * (os.geteuid() == 0)


def with_prelude(code):
    return (sys.executable, "-c", f"{code}; from mahjong_site.cli import main; main()")


def rows_in(path, table):
    with closing(sqlite3.connect(path)) as database:
        return database.execute(f"SELECT COUNT(*) FROM {table}").fetchone()[0]


@pytest.mark.slow
@pytest.mark.parametrize("sign", [signal.SIGHUP, signal.SIGTERM])
def test_a_closed_terminal_or_a_stop_frees_the_port_and_leaves_one_file(tmp_path, sign):
    heeding = with_prelude("import signal; signal.signal(signal.SIGHUP, signal.SIG_DFL)")
    with serving(tmp_path, command=heeding, workers=2, DATABASE_URL="") as server:
        Player(server).sit("/en/play/")
        assert server.stop(sign) == 0
        assert is_free(server.port)
    assert [path.name for path in tmp_path.glob("*.sqlite3*")] == ["mahjong.sqlite3"]
    assert rows_in(shutil.copy(tmp_path / "mahjong.sqlite3", tmp_path / "copy"), "play_game") == 1


@pytest.mark.slow
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_workers_do_not_outlive_a_killed_parent(tmp_path, method):
    """Windows and macOS spawn their workers."""
    program = with_prelude(f"import multiprocessing as m; m.set_start_method('{method}')")
    with serving(tmp_path, command=program, workers=2, DATABASE_URL="") as server:
        assert Remote(server).ask("/en/learn/").status == 200
        server.stop(signal.SIGKILL)
        eventually(lambda: is_free(server.port))


def test_of_two_servers_started_together_one_says_that_the_port_is_taken(tmp_path):
    servers = [Server(tmp_path / name, DATABASE_URL="") for name in "ab"]
    servers[1].port = servers[0].port
    for server in servers:
        server.launch()
    try:
        eventually(lambda: any(one.process.poll() for one in servers))
        (refused,) = [one for one in servers if one.process.poll()]
        assert refused.log.startswith(f"Cannot listen on 127.0.0.1:{refused.port}")
        eventually(lambda: any("Mahjong School is at" in one.log for one in servers))
    finally:
        for server in sorted(servers, key=lambda one: one.process.poll() is not None):
            server.kill()


def refusal(folder, *arguments):
    arguments = arguments or ("serve", f"--port={free_port()}")
    done = command(*arguments, program=(*UNPRIVILEGED, *COMMAND), MAHJONG_DATA_DIR=folder)
    assert done.returncode == 1
    (sentence,) = done.stderr.splitlines()
    return sentence


@pytest.mark.parametrize("read_only", ["new folder", ".", "mahjong.sqlite3", "static"])
def test_a_read_only_data_folder_gets_one_sentence(tmp_path, read_only):
    if read_only != "new folder":
        load("format-1", tmp_path)
        (tmp_path / "static").mkdir()
        (tmp_path / "secret-key").write_text("x" * 50)
    (tmp_path / read_only.replace("new folder", ".")).chmod(0o500)
    assert refusal(tmp_path).startswith(f"Cannot write in the data folder {tmp_path}")


@pytest.mark.parametrize("arguments", [(), ("expire_tables",)])
def test_so_does_an_empty_secret_key(tmp_path, arguments):
    (tmp_path / "secret-key").write_text("\n")
    assert refusal(tmp_path, *arguments).startswith(f"{tmp_path / 'secret-key'} is empty")


def test_a_classroom_names_its_address_and_puts_it_in_links(tmp_path):
    """127.0.0.2 stands in for the machine's address in the Wi-Fi."""
    program = with_prelude(
        "from mahjong_site.serving import network; network.own_addresses = lambda: ['127.0.0.2']"
    )
    with serving(tmp_path, command=program, flags=["--classroom"], DATABASE_URL="") as server:
        address = f"http://127.0.0.2:{server.port}"
        assert server.log.startswith(f"Mahjong School is at {address}/\n")
        host = Player(server)
        lobby = host.sit("/en/play/friends/", name="Ana")
        assert f'href="{address}/join/' in host.page()
        assert "only on this computer" not in host.page()
        phone = Player(server)
        phone.connection.host = "127.0.0.2"
        phone.sit(lobby, name="Ben")
        assert "Ben" in host.page()


def test_a_routers_address_is_named_before_a_containers(monkeypatch):
    found = ["127.0.0.1", "172.17.0.1", "169.254.3.4", "10.8.0.2", "192.168.1.20", ("::1", 0, 0)]
    card = SimpleNamespace(
        ips=[SimpleNamespace(ip=ip, is_IPv4=isinstance(ip, str)) for ip in found]
    )
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: [card])
    assert network.own_addresses() == ["192.168.1.20", "10.8.0.2", "172.17.0.1"]


@pytest.mark.slow
def test_a_running_site_deletes_what_has_expired(tmp_path):
    path = load("everything", tmp_path, days_ago=401)
    tables = ("progress_learner", "progress_transferlink", "play_game", "classes_classroom")
    with serving(tmp_path, DATABASE_URL=""):
        eventually(lambda: not any(rows_in(path, table) for table in tables))
