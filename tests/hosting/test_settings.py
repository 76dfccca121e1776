import logging
import sys
from contextlib import nullcontext
from types import SimpleNamespace

import pytest
from django.core.exceptions import ImproperlyConfigured
from ifaddr import IP

from rummy_site import environment
from rummy_site.logs import BriefAboutOutages, DiscreetFormatter
from rummy_site.server import home_network
from rummy_site.storage.data_folder import chosen_database
from tests.harness.command import rummy


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "mysql://rummy:hunter2@127.0.0.1/rummy"),
        ("DATABASE_URL", "postgres://rummy:hunter2/x@127.0.0.1/rummy"),
        ("DATABASE_URL", "postgres://rummy:12/hunter2@127.0.0.1/rummy"),
        ("EMAIL_URL", "smtp://rummy:12/hunter2@127.0.0.1"),
        ("REDIS_URL", "redis://:hunter2/cd@127.0.0.1/0"),
        ("EMAIL_URL", "pigeon://rummy:hunter2@127.0.0.1"),
        ("EMAIL_URL", "smtp://rummy:hunter2ñ@127.0.0.1"),
        ("EMAIL_URL", "smtp://rummy:hunter2%C3%B1@127.0.0.1"),
        ("REDIS_URL", "127.0.0.1:6379"),
        ("RUMMY_BOT_DELAY", "nan"),
        ("RUMMY_SIGNUP", "close"),
        ("RUMMY_TRUSTED_PROXIES", "nginx"),
        ("RUMMY_URL", "rummy.example.org"),
        ("RUMMY_URL", "https://example.org/rummy"),
    ],
)
def test_a_mistyped_setting_is_named(tmp_path, name, value):
    refused = rummy("check", RUMMY_DATA=tmp_path, **{name: value})
    assert refused.returncode == 1
    assert refused.stderr.startswith(f"rummy check: {name} must")
    assert "hunter2" not in refused.stderr


READERS = {
    "DATABASE_URL": lambda _: chosen_database(None),
    "EMAIL_FROM": lambda name: environment.sender(name, site="", mail_user="", mail_host=""),
    "EMAIL_URL": environment.email_settings,
    "REDIS_URL": environment.redis_url,
}


@pytest.mark.parametrize(
    ("name", "good", "bad"),
    [
        ("DATABASE_URL", "postgres://me:a#b@c@host/db?user=me@host", "postgres://me:/b@host/db"),
        ("DATABASE_URL", "sqlite:////home/me@work/db", "postgres://host:port/db"),
        ("EMAIL_FROM", "Rommé <club@example.org>", "The club <club@"),
        ("EMAIL_FROM", "club@example.org", "Rummy"),
        ("EMAIL_URL", "consolemail://", "smtp://"),
        ("EMAIL_URL", "smtp://me@example.org:a%2Fb@host", "smtp://host:99999"),
        ("REDIS_URL", "redis://:a%2Fb@host/0", "redis://:/b@host/0"),
        ("REDIS_URL", "rediss://host?password=a@b", "redis://:12#b@host/0"),
        ("REDIS_URL", "unix:///run/redis@1.sock?db=1", "redis://host/0?no_such_option=1"),
    ],
)
def test_an_address_is_read_by_its_own_library(monkeypatch, name, good, bad):
    monkeypatch.setenv(name, good)
    assert READERS[name](name)
    monkeypatch.setenv(name, bad)
    with pytest.raises(ImproperlyConfigured, match=f"{name} must look like"):
        READERS[name](name)


@pytest.mark.parametrize(
    ("site", "user", "host", "sender"),
    [
        ("https://cards.example.org", "me@example.net", "mail.test", "rummy@cards.example.org"),
        ("http://192.168.1.20:8000", "me@example.net", "mail.test", "me@example.net"),
        ("", "me", "localhost", "rummy@localhost"),
        ("", "me", "mail.test", None),
    ],
)
def test_with_no_sender_set_one_is_found_or_asked_for(site, user, host, sender):
    refused = pytest.raises(ImproperlyConfigured, match="EMAIL_FROM must be set")
    with nullcontext() if sender else refused:
        assert environment.sender("EMAIL_FROM", site=site, mail_user=user, mail_host=host) == sender


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        ("https://Rummy.Example.org:443/", "https://rummy.example.org"),
        ("http://[::1]:8000", "http://[::1]:8000"),
        ("https://rommé.example", "https://xn--romm-epa.example"),
        ("https://straße.example", "https://xn--strae-oqa.example"),
    ],
)
def test_the_public_address_is_spelled_as_browsers_spell_it(monkeypatch, typed, origin):
    monkeypatch.setenv("RUMMY_URL", typed)
    assert environment.origin("RUMMY_URL") == origin


@pytest.mark.parametrize(
    ("adapters", "in_container", "chosen"),
    [
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "10.0.0.7"}, False, "10.0.0.7"),
        ({"virbr0": "192.168.122.1", "eth0": "172.20.10.2"}, False, "172.20.10.2"),
        ({"en5": "169.254.3.4", "en1": "203.0.113.9", "en0": "192.168.1.5"}, False, "192.168.1.5"),
        ({"lo": "127.0.0.1", "eth0": "172.18.0.4"}, True, None),
    ],
)
def test_the_address_for_the_household(monkeypatch, adapters, in_container, chosen):
    found = [
        SimpleNamespace(nice_name=name, ips=[IP(("fe80::1", 0, 0), 64, name), IP(ip, 24, name)])
        for name, ip in adapters.items()
    ]
    monkeypatch.setattr(home_network.ifaddr, "get_adapters", lambda: found)
    monkeypatch.setattr(home_network, "_is_container", lambda: in_container)
    assert home_network.network_address() == chosen


def failure(name, error):
    try:
        raise error
    except Exception:
        return logging.LogRecord(name, logging.ERROR, "", 1, "It failed", (), sys.exc_info())


@pytest.mark.parametrize(
    ("text", "private"),
    [
        ("/t/KTM482/move/", "KTM482"),
        ("/t/KTM482/reclaim/a-Bc_d/", "a-Bc_d"),
        ("/accounts/reset/MQ/c4f-0e1/", "c4f-0e1"),
        ("redis://:hunter2@cache:6379", "hunter2"),
        ("redis://:a@b/hunter2@cache:6379", "hunter2"),
        ("DETAIL:  Failing row contains (7, my share).", "my share"),
        (f"secret {'5e' * 32}", "5e5e"),
        ("Move('meld', ('7H', '8H', '9H'))", "8H"),
        ("GET /clubs/calendars/3-7-0.Zx_9-q/nights.ics", "Zx_9-q"),
    ],
)
def test_the_log_hides_what_an_error_quotes(text, private):
    logged = DiscreetFormatter().format(failure("django.request", ValueError(text)))
    assert "ValueError" in logged
    assert private not in logged


def test_the_log_repeats_faults_but_not_outages():
    brief = BriefAboutOutages()
    outages = [failure("channels_redis.pubsub", ConnectionError()) for _ in range(2)]
    assert [brief.filter(record) for record in outages] == [True, False]
    assert all(brief.filter(failure("django.request", KeyError())) for _ in range(2))
