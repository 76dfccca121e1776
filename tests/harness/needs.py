"""Programs that some tests need. Without one they are skipped, which under CI is a failure."""

import os
import shutil

import pytest


def program(*names, how_to_get):
    for name in names:
        if found := shutil.which(str(name)):
            return found
    message = f"{names[-1]} was not found. To get it: {how_to_get}"
    if os.environ.get("CI"):
        pytest.fail(message, pytrace=False)
    pytest.skip(message)


def chromium():
    return program(
        # It draws no toolbar for each person, which saves a third of the work.
        os.environ.get("CHROMIUM", "chromium-headless-shell"),
        "chromium",
        "chromium-browser",
        "google-chrome",
        "chromium",
        how_to_get="apt-get install chromium-headless-shell, or set CHROMIUM to its path",
    )
