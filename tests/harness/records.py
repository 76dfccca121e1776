"""Records as the site exports them."""

from asgiref.sync import async_to_sync

from games.engine import record_reader
from games.family import RULEBOOKS


def read_record(data):
    return record_reader.read_record(data, RULEBOOKS)


def with_every_rule(record):
    """A record as JSON, with each house rule that it leaves out written at its default."""
    defaults = {option.name: option.default for option in RULEBOOKS[record["game"]].options}
    return record | {"rules": defaults | record["rules"]}


@async_to_sync
async def read(download):
    return b"".join([piece async for piece in download])
