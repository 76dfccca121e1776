import shutil
import subprocess
import sys

import polib
import pytest

from tests.harness import needs
from tests.harness.server import ROOT, clean_environment

SOURCES = ("accounts", "clubs", "games", "pads", "rummy_site", "static", "templates")


@pytest.fixture(scope="session")
def extracted(tmp_path_factory):
    """Every message that `makemessages` finds in the source, as an empty catalogue."""
    needs.program("xgettext", how_to_get="apt-get install gettext")
    copy = tmp_path_factory.mktemp("source")
    for folder in SOURCES:
        unwanted = shutil.ignore_patterns("__pycache__", "*.po")
        shutil.copytree(ROOT / folder, copy / folder, ignore=unwanted)
    command = [sys.executable, "-m", "rummy_site", "makemessages", "--locale", "es"]
    environment = clean_environment(RUMMY_DATA=copy / "data")
    subprocess.run(command, cwd=copy, env=environment, check=True, capture_output=True)
    return polib.pofile(copy / "rummy_site" / "locale" / "es" / "LC_MESSAGES" / "django.po")
