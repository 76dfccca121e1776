"""Runs several actions at once, on real threads with a connection each."""

import threading
from concurrent.futures import ThreadPoolExecutor

from django.db import connection

from games.exceptions import Refusal


def together(*actions):
    """Returns what each action returned, or the refusal that it raised."""
    start = threading.Barrier(len(actions))

    def run(action):
        try:
            start.wait()
            return action()
        except Refusal as refusal:
            return refusal
        finally:
            connection.close()

    with ThreadPoolExecutor(len(actions)) as pool:
        return list(pool.map(run, actions))


def refusals(results):
    return [result for result in results if isinstance(result, Refusal)]
