"""The command line: which scenarios run, on which database, and how large."""

import argparse
import asyncio
import resource
import signal
import sys
from dataclasses import fields

from benchmarks import hardware, releases, report
from benchmarks.options import SEATS, Options
from benchmarks.scenarios import SCENARIOS, Scenario
from benchmarks.storage import STORAGES, Storage, Unavailable

# Each page has a socket and a connection for its requests, and some scenarios double the pages.
_FILES_PER_SOCKET = 4
_OTHER_FILES = 1000


def main() -> int:
    asked = _parser().parse_args()
    options = Options(**{option.name: getattr(asked, option.name) for option in fields(Options)})
    names = asked.scenarios or [name for name, each in SCENARIOS.items() if each.by_default]
    sockets = max(options.tables, options.most_tables) * SEATS
    _allow_open_files(sockets * _FILES_PER_SOCKET + _OTHER_FILES)
    print(hardware.describe(), flush=True)
    try:
        with releases.checked_out(asked.beside) as release:
            measures = asyncio.run(_run(_plan(names, asked.database), options, release))
    except (KeyboardInterrupt, asyncio.CancelledError):
        return 130
    print(report.summary(measures))
    return 0


def _plan(names: list[str], database: str | None) -> dict[str, list[str]]:
    """The scenarios for each database."""
    if database:
        return {database: names}
    plan = {
        each: [name for name in names if each in SCENARIOS[name].databases] for each in STORAGES
    }
    return {each: planned for each, planned in plan.items() if planned}


async def _run(
    plan: dict[str, list[str]], options: Options, release: releases.Release | None
) -> list[report.Measure]:
    # Cancelling, as Ctrl+C does, lets every scenario stop the servers that it started.
    if running := asyncio.current_task():
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, running.cancel)
    measures = []
    for database, names in plan.items():
        try:
            with STORAGES[database]() as storage:
                for name in names:
                    print(report.heading(f"{name}, on {storage.name}"), flush=True)
                    measures += await _measure(SCENARIOS[name], storage, options)
                    if release:
                        await release.measure(name, database, options)
        except Unavailable as reason:
            print(f"\nSKIPPED {database}: {reason}")
    return measures


async def _measure(scenario: Scenario, storage: Storage, options: Options) -> list[report.Measure]:
    try:
        measures = await scenario.run(storage, options)
    except Unavailable as reason:
        print(f"SKIPPED: {reason}")
        return []
    print("\n".join(map(report.row, measures)), flush=True)
    return measures


def _allow_open_files(wanted: int) -> None:
    """Raises the limit on open files, which the servers inherit."""
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    if allowed < wanted:
        raised = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
        resource.setrlimit(resource.RLIMIT_NOFILE, (raised, most))


def _parser() -> argparse.ArgumentParser:
    listed = "\n".join(f"  {name:<22}{each.summary}" for name, each in SCENARIOS.items())
    some = ", ".join(name for name, each in SCENARIOS.items() if "postgresql" in each.databases)
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks",
        description="Measure the real server over loopback sockets, against its targets.",
        epilog=f"scenarios:\n{listed}\n\nexample: python -m benchmarks move --bursts 3",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument(
        "scenarios",
        nargs="*",
        type=_scenario,
        metavar="SCENARIO",
        help="default: all but soak, the reviews and the strengths",
    )
    parser.add_argument(
        "--database", choices=STORAGES, help=f"default: sqlite, then postgresql for {some}"
    )
    parser.add_argument(
        "--beside", metavar="COMMIT", help="after each scenario, run that commit's own as well"
    )
    for option in fields(Options):
        parser.add_argument(
            f"--{option.name.replace('_', '-')}",
            type=_count if option.type is int else _seconds,
            default=option.default,
            metavar="N",
            help=f"{option.metadata['help']} (default: %(default)g)",
        )
    return parser


def _scenario(name: str) -> str:
    if name not in SCENARIOS:
        raise argparse.ArgumentTypeError(f"choose from {', '.join(SCENARIOS)}")
    return name


def _count(text: str) -> int:
    if not (text.isdecimal() and int(text) > 0):
        raise argparse.ArgumentTypeError("give a whole number above 0")
    return int(text)


def _seconds(text: str) -> float:
    if not (text.replace(".", "", 1).isdecimal() and float(text) >= 0.1):
        raise argparse.ArgumentTypeError("give a number of seconds, from 0.1")
    return float(text)


if __name__ == "__main__":
    sys.exit(main())
