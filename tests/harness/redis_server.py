"""A throwaway Redis on loopback."""

import subprocess

import redis

from tests.harness import needs
from tests.harness.server import free_port, wait_until


class RedisServer:
    def __init__(self):
        self._program = needs.program(
            "valkey-server", "redis-server", how_to_get="apt-get install redis-server"
        )
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.client = redis.Redis.from_url(self.url)

    def start(self):
        options = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.process = subprocess.Popen(
            [self._program, *options, "--loglevel", "warning"], stdout=subprocess.PIPE
        )
        wait_until(self._answers, "Redis to start")

    def crash(self):
        self.process.kill()
        self.process.communicate()

    def _answers(self):
        assert self.process.poll() is None, self.process.stdout.read().decode()
        try:
            return self.client.ping()
        except redis.ConnectionError:
            return False

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
