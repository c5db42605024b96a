"""Settings, the serve command and the built package."""

import logging
import re
import secrets
import subprocess
import sys
from importlib.util import find_spec

import pytest
from django.core.management import call_command

from mahjong_site.data_folder import secret_key
from mahjong_site.logs import WithoutSecrets
from tests.support.cases import missing
from tests.support.pages import LANGUAGES
from tests.support.remote import Remote
from tests.support.server import ROOT, command, free_port, serving


def test_the_public_configuration_passes_djangos_deployment_checks():
    done = command(
        "check", "--deploy", "--fail-level=WARNING", MAHJONG_PUBLIC_URL="https://mahjong.example"
    )
    assert done.returncode == 0, done.stderr


@pytest.mark.django_db
def test_no_migration_is_missing():
    call_command("makemigrations", check=True, dry_run=True)


def test_the_secret_key_is_made_once_and_kept_private(tmp_path):
    assert secret_key(tmp_path) == secret_key(tmp_path)
    assert [path.stat().st_mode & 0o077 for path in tmp_path.iterdir()] == [0]


def test_private_links_stay_out_of_the_log():
    def logged(path):
        return WithoutSecrets().format(logging.makeLogRecord({"msg": f"Failed: {path}"}))

    for secret in (secrets.token_urlsafe(18), "abcdefghijklmnopqrstuvwx", "01234567"):
        assert logged(f"/play/join/{secret}/").endswith("/play/join/[private]/")
    assert logged("/en/rules/riichi/tenpai-and-noten/").endswith("/tenpai-and-noten/")


def test_a_port_in_use_is_named(site):
    done = command("serve", f"--port={site.port}")
    assert (done.returncode, f"Cannot listen on 127.0.0.1:{site.port}" in done.stderr) == (1, True)


def serves_everything(server):
    visitor = Remote(server)
    titles = set()
    for code in LANGUAGES:
        for path in (
            "",
            "rules/hong-kong/fan/",
            "simulators/riichi-score/",
            "learn/hong-kong/two-minutes/",
            "play/",
        ):
            page = visitor.ask(f"/{code}/{path}")
            assert page.status == 200
            titles.add(re.search("<title>(.*)</title>", page.text)[1])
            for address in re.findall(r'"(/static/[^"]*)"', page.text):
                file = visitor.ask(address)
                assert "immutable" in file.headers["Cache-Control"], address
                assert file.headers["Content-Encoding"] == "gzip" or "/site/all." not in address
    assert len(titles) == 5 * len(LANGUAGES)


def test_serve_says_where_it_is_and_serves_hashed_files(site):
    assert f"{site.url}/" in site.log
    serves_everything(site)


def test_pages_work_while_the_database_is_unreachable(tmp_path):
    if not find_spec("psycopg"):
        missing("psycopg is not installed: `make lint` installs it")
    with serving(
        tmp_path, DATABASE_URL=f"postgres://nobody@127.0.0.1:{free_port()}/none"
    ) as server:
        serves_everything(server)
        assert "nothing will be saved" in server.log


@pytest.mark.slow
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_serves_everything(tmp_path, source):
    def run(*arguments):
        subprocess.run(arguments, check=True, cwd=tmp_path)

    run(sys.executable, "-m", "venv", "venv")
    pip = (tmp_path / "venv/bin/python", "-m", "pip", "--quiet", "--disable-pip-version-check")
    package = f"git+file://{ROOT}"
    if source == "wheel":
        run(*pip, "wheel", "--no-deps", ROOT)
        package = next(tmp_path.glob("*.whl"))
    run(*pip, "install", "--constraint", ROOT / "constraints.txt", package)
    installed = (tmp_path / "venv/bin/mahjong-site",)
    with serving(tmp_path / "data", command=installed, cwd=tmp_path, PYTHONPATH="") as server:
        serves_everything(server)
