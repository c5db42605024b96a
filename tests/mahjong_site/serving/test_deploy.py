"""The files in deploy/, with the real nginx and systemd's own checker."""

import re
import ssl
import subprocess
import sys
from http.client import HTTPConnection, HTTPSConnection

import pytest

from tests.support.cases import program
from tests.support.remote import Remote
from tests.support.server import ROOT, eventually, free_port, is_free, serving

pytestmark = pytest.mark.slow
SECRET = "s" * 24
LONG_GAME = "/en/simulators/scorekeeper/?" + "&".join(["h=adjustment.a0-100.n-" + "x" * 40] * 110)


@pytest.fixture
def proxied(tmp_path):
    """The sample as it stands, but for its ports and folders."""
    nginx, plain, secure = program("nginx"), free_port(), free_port()
    settings = {"MAHJONG_PUBLIC_URL": "https://mahjong.example", "DATABASE_URL": ""}
    with serving(tmp_path, MAHJONG_TRUSTED_PROXY="127.0.0.1", **settings) as server:
        sample = (ROOT / "deploy/nginx.conf").read_text()
        sample = re.sub("/var/log/nginx|/etc/ssl/mahjong", str(tmp_path), sample)
        sample = sample.replace("listen 80", f"listen 127.0.0.1:{plain}")
        sample = sample.replace("listen 443", f"listen 127.0.0.1:{secure}")
        sample = sample.replace(":8000", f":{server.port}")
        (tmp_path / "nginx.conf").write_text(
            f"daemon off; pid nginx.pid; events {{}} http {{ access_log access.log; {sample} }}"
        )
        certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=mahjong.example"
        files = "-keyout key.pem -out fullchain.pem"
        subprocess.run(["openssl", *f"{certificate} {files}".split()], cwd=tmp_path, check=True)
        options = ("-p", tmp_path, "-c", "nginx.conf", "-e", "main.log")
        with subprocess.Popen([nginx, *options]) as running:
            try:
                eventually(lambda: not is_free(secure))
                yield server, plain, secure
            finally:
                running.terminate()


def visitor_of(server, connection):
    visitor = Remote(server, headers={"Host": "mahjong.example"})
    visitor.connection = connection
    return visitor


def test_nginx_carries_long_games_and_forms_and_logs_failures_without_links(tmp_path, proxied):
    server, plain, secure = proxied
    trusted = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
    trusted.check_hostname = False
    moved = visitor_of(server, HTTPConnection("127.0.0.1", plain)).ask(LONG_GAME)
    assert (moved.status, moved.location) == (301, f"https://mahjong.example{LONG_GAME}")

    visitor = visitor_of(server, HTTPSConnection("127.0.0.1", secure, context=trusted))
    long_address = f"https://mahjong.example{LONG_GAME}"
    visitor.headers |= {"Referer": long_address, "HX-Current-URL": long_address}
    assert [visitor.ask(LONG_GAME, fragment=part).status for part in (False, True)] == [200, 200]
    moved = visitor.ask(LONG_GAME.replace("/?", "?"))
    assert (moved.status, moved.location) == (301, LONG_GAME)
    visitor.ask("/en/play/")
    assert visitor.ask(visitor.ask("/en/play/", {}).location).status == 200

    server.kill()
    visitor.headers["Referer"] = f"https://mahjong.example/en/play/seat/{SECRET}/"
    assert visitor.ask(f"/en/play/seat/{SECRET}/").status == 502
    eventually(lambda: "status=502" in (tmp_path / "mahjong-failures.log").read_text())
    assert not [path for path in tmp_path.glob("*.log") if "/seat/" in path.read_text()]


def test_systemd_accepts_the_unit(tmp_path):
    unit = (ROOT / "deploy/mahjong.service").read_text().replace("/opt/mahjong", sys.prefix)
    (tmp_path / "mahjong.service").write_text(unit)
    check = [program("systemd-analyze"), "verify", tmp_path / "mahjong.service"]
    done = subprocess.run(check, capture_output=True, text=True)
    assert (done.returncode, "mahjong" in done.stderr) == (0, False), done.stderr
