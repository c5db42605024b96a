"""Tests skip without the folder of recorded cases, and fail where it has a gap."""

import gzip

import pytest

from tests.support import cases

SKIPS, FAILS = pytest.skip.Exception, pytest.fail.Exception


@pytest.fixture(params=["true", ""], ids=["in CI", "elsewhere"])
def folder(request, monkeypatch, tmp_path):
    monkeypatch.setenv("CI", request.param)
    monkeypatch.setattr(cases, "FOLDER", tmp_path)
    return tmp_path


def write(path, text):
    path.write_bytes(gzip.compress(text.encode()) if path.suffix == ".gz" else text.encode())


def check_stops(name, outcome, words):
    # Both are caught, since a stray skip would skip this test and look harmless.
    with pytest.raises((SKIPS, FAILS), match=words) as caught:
        cases.read_cases(name)
    assert caught.type is outcome


def test_a_missing_folder_skips_with_a_notice(folder):
    folder.rmdir()
    check_stops("wins.jsonl", SKIPS, "set MAHJONG_CASES")


def test_a_missing_file_fails(folder):
    check_stops("wins.jsonl", FAILS, "wins.jsonl is missing")


@pytest.mark.parametrize("name", ["wins.jsonl", "games.jsonl.gz"])
@pytest.mark.parametrize("text", ["", "\n"])
def test_an_empty_file_fails(folder, name, text):
    write(folder / name, text)
    check_stops(name, FAILS, "is empty")


@pytest.mark.parametrize("name", ["wins.jsonl", "games.jsonl.gz"])
def test_each_line_is_a_case(folder, name):
    write(folder / name, '{"id": 1}\n\n{"id": 2}\n')
    assert cases.read_cases(name) == [{"id": 1}, {"id": 2}]
