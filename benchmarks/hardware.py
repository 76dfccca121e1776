"""The machine and the software that the figures belong to."""

import platform
import re
import sqlite3
import tempfile
from importlib.metadata import version
from pathlib import Path

import psutil


def describe() -> str:
    memory = psutil.virtual_memory().total / 2**30
    libraries = ", ".join(f"{name} {version(name)}" for name in ("Django", "Channels", "Daphne"))
    return (
        f"Hardware: {_processor()}, {psutil.cpu_count()} logical cores, {memory:.0f} GiB,"
        f" data on {_file_system()}; load average {psutil.getloadavg()[0]:.1f} at the start\n"
        f"Software: {platform.system()} {platform.release()}, Python {platform.python_version()},"
        f" {libraries}, SQLite {sqlite3.sqlite_version}"
    )


def _processor() -> str:
    details = Path("/proc/cpuinfo")
    named = details.exists() and re.search(r"model name\s*: (.+)", details.read_text("utf-8"))
    return named[1] if named else platform.processor() or platform.machine()


def _file_system() -> str:
    """Names the temporary folder's file system. One in memory makes every commit free."""
    folder = Path(tempfile.gettempdir()).resolve()
    mounts = [m for m in psutil.disk_partitions(all=True) if folder.is_relative_to(m.mountpoint)]
    return max(mounts, key=lambda mount: len(mount.mountpoint)).fstype
