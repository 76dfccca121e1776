"""Records as the site exports them."""

from games.engine import record_reader
from games.family import GAMES


def read_record(data):
    return record_reader.read_record(data, GAMES)
