"""A visitor who uses a real server through its public routes, over HTTP and sockets."""

import html
import json
import ssl

import httpx
from django.utils.html import strip_tags
from websockets.sync.client import connect

from tests.harness.screen import Screen

PASSWORD = "a quiet game of cards"


class Visitor:
    def __init__(self, url, trust=None):
        self.url, self.trust = url, trust
        if trust:
            # The sockets' client reads and writes on two threads. With TLS 1.3, whose session
            # tickets arrive as it writes its request, about one handshake in a thousand hangs.
            trust.maximum_version = ssl.TLSVersion.TLSv1_2
        self.http = httpx.Client(timeout=20, verify=trust or False)

    def get(self, path, **options):
        return self.http.get(self.url + path, **options)

    def post(self, path, **fields):
        if "csrftoken" not in self.http.cookies:
            self.get("/accounts/login/")
        token = {"X-CSRFToken": self.http.cookies["csrftoken"]}
        return self.http.post(self.url + path, data=fields, headers=token)

    def sign_up(self, name):
        fields = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
        assert self.post("/accounts/signup/", **fields).status_code == 302
        return self

    def log_in(self, name):
        assert self.post("/accounts/login/", username=name, password=PASSWORD).status_code == 302
        return self

    def new_table(self, **fields):
        """Returns the table's code."""
        return self.post("/tables/new/", **fields).headers["Location"].split("/")[2]

    def screen(self, code):
        return Screen(self.get(f"/t/{code}/poll/").raise_for_status().text)

    @property
    def cookie_header(self):
        return {"Cookie": "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())}

    def socket(self, code, **options):
        address = f"{self.url.replace('http', 'ws', 1)}/ws/t/{code}/"
        options = {"origin": self.url, "additional_headers": self.cookie_header, **options}
        return Socket(
            connect(address, ssl=self.trust, proxy=None, max_queue=None, legacy=True, **options)
        )


class Socket:
    def __init__(self, connection):
        self.connection = connection
        self.screen = Screen()
        self.messages = []
        self.receive()

    def receive(self, timeout=20):
        self.messages.append(self.connection.recv(timeout))
        self.screen.update(self.messages[-1])
        return self.messages[-1]

    def until(self, holds):
        while not holds(self.screen):
            self.receive()
        return self.screen

    def send(self, move, version=None):
        version = self.screen.version if version is None else version
        self.connection.send(json.dumps({"move": move, "version": str(version)}))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.connection.close()


def text_of(page):
    return " ".join(html.unescape(strip_tags(page)).split())
