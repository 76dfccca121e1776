"""The record from which a server learns of an outage."""

from django.db import models


class Heartbeat(models.Model):
    """One row: when a server was last running, while any table had something due."""

    at = models.DateTimeField()

    def __str__(self) -> str:
        return str(self.at)
