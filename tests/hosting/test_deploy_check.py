"""`rummy check --deploy`, against sites and mail servers on loopback that each have one fault."""

import re
import shutil
import socket
from types import SimpleNamespace

import pytest

from rummy_site.checks.address import check_address
from rummy_site.checks.storage import check_backups, check_disk
from rummy_site.storage import own_backups
from tests.harness.certificates import self_signed
from tests.harness.command import rummy
from tests.harness.mail import mail_server, settings_for
from tests.harness.proxies import nginx
from tests.harness.server import Server, free_port


def faults():
    return [found.id.removeprefix("rummy.") for found in check_address()]


def test_with_no_settings_it_speaks_only_of_what_a_host_can_set(data):
    checked = rummy("check", "--deploy", "--fail-level", "WARNING", "--data", data)
    assert (checked.returncode, "RUMMY_URL is not set" in checked.stderr) == (1, True)
    assert "SECURE" not in checked.stderr


def test_a_name_that_is_not_found(settings, monkeypatch):
    def unknown(*_):
        raise socket.gaierror

    monkeypatch.setattr(socket, "getaddrinfo", unknown)
    settings.RUMMY_URL = "http://cards.invalid"
    plain, missing = check_address()
    assert "is not HTTPS" in plain.msg
    assert missing.msg == "The name cards.invalid was not found."


@pytest.mark.needs_programs
def test_each_fault_on_the_way_to_the_site_is_named(settings, monkeypatch, data, tmp_path):
    ports = {"http_port": free_port(), "https_port": free_port()}
    settings.RUMMY_URL = f"https://127.0.0.1:{ports['https_port']}"
    server = Server(data, RUMMY_URL=settings.RUMMY_URL, RUMMY_SECRET_KEY=settings.SECRET_KEY)

    def through_nginx(without=None):
        with nginx(tmp_path, upstream_port=server.port, without=without, **ports):
            return faults()

    assert faults() == ["W005"]
    assert through_nginx() == ["W004"]
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "fullchain.pem"))
    assert through_nginx() == ["W006"]
    with server:
        assert through_nginx() == []
        assert through_nginx(without="X-Forwarded-Proto") == ["W007"]
        assert through_nginx(without="Host") == ["W008"]
        assert through_nginx(without="X-Forwarded-For") == ["W010"]
        assert through_nginx(without="Upgrade") == ["W011"]
        settings.SESSION_COOKIE_NAME = "rummy-another"
        assert through_nginx() == ["W009"]


@pytest.mark.needs_programs
def test_each_fault_in_the_mail_settings_is_named(data, tmp_path):
    certificate = self_signed(tmp_path)

    def said(scheme, port, **password):
        settings = settings_for(scheme, port, certificate, **password)
        return rummy("check", "--deploy", "--data", data, **settings).stderr

    with mail_server(certificate, starttls=True) as (port, inbox):
        assert "Mail" not in said("smtp+tls", port)
        assert "refuses the user or the password" in said("smtp+tls", port, password="wrong")
        assert "smtp+tls:// for port 587" in said("smtp+ssl", port)
    assert "Connection refused" in said("smtp+tls", port)
    assert not inbox


def test_a_nearly_full_disk_is_named(settings, monkeypatch):
    for megabytes, said in ((500, 0), (499, 1)):
        usage = SimpleNamespace(free=megabytes * 10**6)
        monkeypatch.setattr(shutil, "disk_usage", lambda _, usage=usage: usage)
        assert len(found := check_disk()) == said
    assert f"{settings.RUMMY_DATA} has only 499 MB free" in found[0].msg


def test_a_missing_old_or_failing_backup_is_named(settings, data):
    settings.RUMMY_DATA, settings.RUMMY_DAILY_BACKUPS = data, True

    def said():
        return " ".join(found.msg for found in check_backups())

    assert said() == f"There is no backup in {data}."
    latest = own_backups.new_path(data, own_backups.DAILY)
    rummy("backup", "--data", data, latest).check_returncode()
    assert said() == ""
    latest.rename(latest.with_name(re.sub(r"\d{4}", "2020", latest.name, count=1)))
    assert said().startswith("The latest backup is from 2020-")
    (data / own_backups.FAILURE_FILE).write_text("the disk is full")
    assert said().startswith("The daily backup is failing: the disk is full. The latest")
    settings.RUMMY_DAILY_BACKUPS = False
    assert said() == "Daily backups are turned off."
