import shutil

import pytest

from tests.harness.command import rummy


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    folder = tmp_path_factory.mktemp("empty")
    rummy("migrate", "--data", folder).check_returncode()
    return folder / "rummy.sqlite3"


@pytest.fixture
def data(empty_database, tmp_path):
    """A data folder with nobody in it yet. Its tables are copied, as making them takes seconds."""
    (tmp_path / "data").mkdir()
    shutil.copy(empty_database, tmp_path / "data")
    return tmp_path / "data"
