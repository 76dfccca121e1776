"""The installed package, the image's own commands, and the compose file.

Nothing is downloaded: each install borrows the packages in requirements/run.txt, and no others,
from the environment that the tests run in.
"""

import itertools
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
from importlib import metadata
from pathlib import Path

import pytest
from django.conf import settings as site_settings
from django.utils import translation
from packaging.requirements import Requirement

from games.engine.verdict import verify
from games.family import GAMES
from games.translation import as_text
from tests.harness import needs
from tests.harness.command import rummy
from tests.harness.play_by_hints import play_deal
from tests.harness.records import read_record
from tests.harness.server import ROOT, Server, clean_environment, free_port
from tests.harness.visitor import Visitor, text_of

LANGUAGES = [code for code, _ in site_settings.LANGUAGES]
OUR_PACKAGES = Path(sysconfig.get_path("purelib"))
DOCKERFILE = [line.split(" ", 1) for line in (ROOT / "Dockerfile").read_text().splitlines() if line]


def instructions(name):
    return [argument for instruction, argument in DOCKERFILE if instruction == name]


class Install:
    def __init__(self, folder):
        self.folder, self.bin = folder, folder / "venv" / "bin"
        venv.create(folder / "venv", symlinks=True)
        self.source = folder / "source"
        self.source.mkdir()
        for name in re.findall(r"^!(.+)", (ROOT / ".dockerignore").read_text(), re.MULTILINE):
            if (ROOT / name).is_dir():
                unwanted = shutil.ignore_patterns("__pycache__")
                shutil.copytree(ROOT / name, self.source / name, ignore=unwanted)
            else:
                shutil.copy(ROOT / name, self.source)

    def run(self, command):
        environment = clean_environment(
            PATH=f"{self.bin}{os.pathsep}{os.environ['PATH']}",
            PYTHONPATH=OUR_PACKAGES,
            PIP_NO_INDEX=1,
            PIP_NO_BUILD_ISOLATION=0,  # Which, to pip, means that there is to be none.
        )
        subprocess.run(shlex.split(command), cwd=self.source, env=environment, check=True)

    def server(self, program, **settings):
        shutil.rmtree(self.source)
        borrowed = self.folder / "borrowed"
        borrowed.mkdir()
        pinned = re.findall(r"^(.+?)==", (ROOT / "requirements/run.txt").read_text(), re.MULTILINE)
        for name in pinned:
            for package in metadata.distributions(name=name):
                for top in {file.parts[0] for file in package.files} - {"..", "__pycache__"}:
                    if not (borrowed / top).exists():
                        (borrowed / top).symlink_to(OUR_PACKAGES / top)
        options = {"command": [self.bin / program], "cwd": self.folder, "PYTHONPATH": borrowed}
        return Server(self.folder / "data", **options, **settings)


def open_table(guest, **choices):
    """Against the computer. Returns its code."""
    code = guest.post("/tables/computer/", **choices).headers["Location"].split("/")[2]
    for path in set(re.findall(r'"(/static/[^"#]+)', guest.get(f"/t/{code}/").text)):
        assert guest.get(path).status_code == 200, path
    return code


def check_it_plays(server):
    guest = Visitor(server.url)
    # A bot gives each hint, in a process of its own that must find the package too.
    play_deal([guest], open_table(guest), moves=1)


def check_it_plays_in_every_language(guest, game, moves):
    """So many moves, or with None a whole deal, in the next language at every move."""
    in_turn, reasons = itertools.cycle(LANGUAGES), set()

    def hint_in(language, code):
        guest.http.headers["Accept-Language"] = language
        return guest.post(f"/t/{code}/hint/").raise_for_status().json()

    def choose(_, code):
        if not reasons:
            reasons.update(hint_in(language, code)["reason"] for language in LANGUAGES)
        return hint_in(next(in_turn), code)["move"]

    # A bot that plays first can end a deal by itself.
    while not reasons:
        code = open_table(guest, game=game.key, level="hard", opponents=1)
        play_deal([guest], code, moves=moves, choose=choose)
    assert len(reasons) == len(LANGUAGES)
    assert verify(read_record(guest.get(f"/t/{code}/record.json").content)).outcomes or moves

    for language in LANGUAGES:
        guest.http.headers["Accept-Language"] = language
        with translation.override(language):
            assert as_text(game.about.summary) in text_of(guest.get(f"/t/{code}/").text)
        for path in (f"/rules/{game.key}/", f"/t/{code}/replay/"):
            assert f'<html lang="{language}"' in guest.get(path).raise_for_status().text


def compose_config(tmp_path, **settings):
    docker = shutil.which("docker")
    if (
        docker
        and subprocess.run([docker, "compose", "version"], capture_output=True).returncode == 0
    ):
        compose = [docker, "compose"]
    else:
        how = "install Docker's compose plugin, or conda-forge's docker-compose"
        compose = [needs.program("docker-compose", how_to_get=how)]
    # From elsewhere, so that the developer's own .env is not read.
    shutil.copy(ROOT / "docker-compose.yml", tmp_path)
    return subprocess.run(
        [*compose, "config", "--format", "json"],
        cwd=tmp_path,
        env=clean_environment(**settings),
        capture_output=True,
        text=True,
    )


def as_a_wheel(install):
    install.run("python -m pip wheel --no-deps --wheel-dir dist .")
    [wheel] = install.source.glob("dist/*.whl")
    return wheel


def as_a_git_url(install):
    shutil.copy(ROOT / ".gitignore", install.source)
    install.run("git init --quiet")
    install.run("git add .")
    author = "-c user.name=Tests -c user.email=tests@example.org -c commit.gpgsign=false"
    install.run(f"git {author} commit --quiet --message Source")
    return f"git+{install.source.as_uri()}"


# Pip makes the same wheel from a git URL, so there it is enough that no file is missing.
@pytest.mark.slow
@pytest.mark.parametrize(("publish", "moves"), [(as_a_wheel, None), (as_a_git_url, 3)])
def test_an_install_plays_every_game_in_every_language(tmp_path, publish, moves):
    install = Install(tmp_path)
    install.run(f"python -m pip install --no-compile {shlex.quote(str(publish(install)))}")
    with install.server("rummy", RUMMY_RATE_LIMITS="off") as server:
        guest = Visitor(server.url)
        for game in GAMES.values():
            check_it_plays_in_every_language(guest, game, moves)
    assert "Traceback" not in server.log, server.log


@pytest.mark.slow
def test_the_images_own_commands_install_start_and_check_the_site(tmp_path):
    install = Install(tmp_path)
    for command in instructions("RUN"):
        if "pip install" in command:
            install.run(command)
    assert instructions("USER") == ["10001"]
    [[program, *arguments]] = map(json.loads, instructions("CMD"))
    [[_, _, *health_check]] = map(
        json.loads, re.findall(r'\["CMD", "python".*\]', (ROOT / "docker-compose.yml").read_text())
    )
    server = install.server(program)

    def on_our_port(words):
        return [word.replace("8000", str(server.port)) for word in words]

    try:
        check_it_plays(server.start(on_our_port(arguments)))
        assert subprocess.run([sys.executable, *on_our_port(health_check)]).returncode == 0
        assert server.stop() == 0
    finally:
        server.kill()


@pytest.mark.parametrize(
    ("system", "machine", "release", "has_wheel"),
    [
        ("linux", "x86_64", "6.1.0-18-amd64", True),
        ("linux", "aarch64", "6.8.0-1021-aws", True),
        ("darwin", "arm64", "24.1.0", True),
        ("win32", "AMD64", "11", True),
        ("linux", "armv7l", "6.6.51+rpt-rpi-v7", False),
        ("linux", "aarch64", "6.6.51+rpt-rpi-v8", False),
        ("win32", "ARM64", "11", False),
    ],
)
def test_postgresqls_binary_is_asked_for_only_where_it_exists(system, machine, release, has_wheel):
    platform = {"sys_platform": system, "platform_machine": machine, "platform_release": release}
    ranges = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    for lines in (ranges, (ROOT / "requirements/run.txt").read_text().splitlines()):
        [binary] = [Requirement(line) for line in lines if "binary" in line]
        assert binary.marker.evaluate(platform) == has_wheel


@pytest.mark.slow
def test_only_postgresql_needs_libpq(tmp_path):
    (tmp_path / "psycopg.py").write_text("raise ImportError('no pq wrapper available')")
    with Server(tmp_path / "data", PYTHONPATH=tmp_path) as server:
        check_it_plays(server)
    postgresql = {
        "DATABASE_URL": f"postgres://127.0.0.1:{free_port()}/rummy",
        "PYTHONPATH": tmp_path,
    }
    refused = rummy("serve", "--data", server.data, **postgresql)
    assert (refused.returncode, "apt install libpq5" in refused.stderr) == (1, True)
    assert "Traceback" not in refused.stderr


@pytest.mark.needs_programs
def test_compose_accepts_the_file_and_has_no_password_of_its_own(tmp_path):
    refused = compose_config(tmp_path, POSTGRES_PASSWORD="")
    assert (refused.returncode != 0, "POSTGRES_PASSWORD" in refused.stderr) == (True, True)
    accepted = compose_config(tmp_path, POSTGRES_PASSWORD="chosen/by@the-host")
    assert accepted.returncode == 0, accepted.stderr
    assert accepted.stdout.count("chosen/by@the-host") == 2
    assert accepted.stdout.count('"healthcheck"') == 3


@pytest.mark.needs_programs
@pytest.mark.parametrize(
    ("given", "caddies", "url", "trusts_docker"),
    [
        ({}, 0, "", False),
        ({"RUMMY_URL": "http://den:8000"}, 0, "http://den:8000", False),
        ({"RUMMY_DOMAIN": "cards.example.org"}, 1, "https://cards.example.org", True),
    ],
)
def test_one_setting_brings_https_to_compose(tmp_path, given, caddies, url, trusts_docker):
    config = compose_config(tmp_path, POSTGRES_PASSWORD="chosen", **given)
    services = json.loads(config.stdout)["services"]
    settings = services["site"]["environment"]
    assert services["caddy"]["deploy"]["replicas"] == caddies
    assert settings["RUMMY_URL"] == url
    assert ("172.16.0.0/12" in settings["RUMMY_TRUSTED_PROXIES"]) == trusts_docker


def test_the_image_refuses_a_32_bit_system_by_name():
    [guard] = [command for command in instructions("RUN") if "getconf" in command]
    for bits, status in ((32, 1), (64, 0)):
        script = f"getconf() {{ echo {bits}; }}; {guard}"
        ran = subprocess.run(["sh", "-c", script], capture_output=True, text=True)
        assert (ran.returncode, "64-bit" in ran.stderr) == (status, bool(status))
