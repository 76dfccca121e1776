"""The site's own settings, with a throwaway data folder and quick password hashing."""

import atexit
import os
import shutil
import tempfile

_scratch = tempfile.mkdtemp(prefix="rummy-tests-")
atexit.register(shutil.rmtree, _scratch, ignore_errors=True)
# Never the developer's own site, whatever their shell has set.
for _name in [name for name in os.environ if name.startswith("RUMMY_")] + [
    "REDIS_URL",
    "EMAIL_URL",
]:
    os.environ.pop(_name, None)
os.environ["RUMMY_DATA"] = _scratch
TEST_DATABASE_URL = os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")

from rummy_site.settings import *  # noqa: E402, F403
from rummy_site.settings import DATABASES  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
if not TEST_DATABASE_URL:
    # A file, so that threads and servers can share it.
    DATABASES["default"]["TEST"] = {"NAME": f"{_scratch}/test.sqlite3"}
    # Real servers still wait for the disk.
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
