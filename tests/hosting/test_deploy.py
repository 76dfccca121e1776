"""The files in deploy/ that the recipes for other homes use."""

import os
import re
import ssl
import subprocess

import httpx
import pytest

from games.engine.verdict import verify
from tests.harness import needs
from tests.harness.command import rummy
from tests.harness.play_by_hints import play_deal
from tests.harness.proxies import caddy
from tests.harness.records import read_record
from tests.harness.server import ROOT, Server, free_port
from tests.harness.visitor import Visitor

DEPLOY = ROOT / "deploy"


@pytest.mark.needs_programs
def test_a_match_is_played_through_caddy(data, tmp_path):
    port = free_port()
    url = f"https://localhost:{port}"
    server = Server(data, RUMMY_URL=url)
    with caddy(tmp_path, https_port=port, upstream_port=server.port) as authority, server:
        trust = ssl.create_default_context(cafile=authority)
        ann, ben = Visitor(url, trust), Visitor(url, trust)
        code = ann.sign_up("Ann").new_table(game="gin", seats=2, length="deals", deals=1)
        ben.sign_up("Ben").post(f"/t/{code}/join/")
        play_deal([ann, ben], code)
        assert ann.screen(code).phase == "finished"
        assert len(verify(read_record(ben.get(f"/t/{code}/record.json").content)).outcomes) == 1

        checked = rummy("check", "--deploy", SSL_CERT_FILE=authority, **server.settings)
        assert not re.search("Address|Proxy|Sockets|security", checked.stderr), checked.stderr
        assert (checked.returncode, "rummy.I001" in checked.stderr) == (0, True)

        server.stop()
        assert httpx.get(f"{url}/t/{code}/", verify=trust).status_code == 502
    assert code not in (tmp_path / "caddy.log").read_text()
    assert "Traceback" not in server.log


@pytest.mark.needs_programs
def test_systemd_accepts_the_unit(tmp_path):
    analyze = needs.program("systemd-analyze", how_to_get="apt-get install systemd")
    unit = (DEPLOY / "rummy.service").read_text()
    # It insists that the command exists.
    (tmp_path / "rummy.service").write_text(unit.replace("/usr/local/bin", str(DEPLOY)))
    verified = subprocess.run(
        [analyze, "verify", tmp_path / "rummy.service"], capture_output=True, text=True
    )
    assert (verified.returncode, "rummy" in verified.stderr) == (0, False), verified.stderr


def test_the_settings_file_is_accepted_with_every_example_in_use(tmp_path):
    (tmp_path / "env").write_text(re.sub(r"(?m)^#(?=\w)", "", (DEPLOY / "rummy.env").read_text()))
    listed = subprocess.check_output(
        ["sh", "-aec", ". ./env; env"], cwd=tmp_path, env={}, text=True
    )
    settings = dict(line.split("=", 1) for line in listed.splitlines())
    assert settings["EMAIL_FROM"] == "Rummy <you@example.org>"
    assert rummy("check", **settings | {"RUMMY_DATA": tmp_path}).returncode == 0


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("cards.example.org", "needs root"),
        ("HTTPS://Den.tail1234.ts.net./", "needs root"),
        ("cards", "site's name"),
        ("cards.example.org/t/", "site's name"),
        ("a.b'; true", "site's name"),
    ],
)
def test_the_installer_reads_the_name_before_it_changes_anything(tmp_path, name, answer):
    (tmp_path / "id").write_text("#!/bin/sh\necho 1000\n")
    (tmp_path / "id").chmod(0o755)
    as_an_ordinary_user = {"PATH": f"{tmp_path}:{os.defpath}"}
    ran = subprocess.run(
        [DEPLOY / "install.sh", name], env=as_an_ordinary_user, capture_output=True, text=True
    )
    assert (ran.returncode, answer in ran.stderr) == (2, True)
