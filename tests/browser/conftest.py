import pytest

from tests.harness.browser import ChromiumVisitor, chromium


@pytest.fixture(scope="package")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def visitor(browser, site):
    """Opens another browser on the site. A test fails if any of them logs an error."""
    people = []

    def arrive(user=None, url=None, **options):
        people.append(ChromiumVisitor(browser, url or site.url, user=user, **options))
        return people[-1]

    yield arrive
    errors = [error for person in people for error in person.errors]
    for person in people:
        person.context.close()
    assert not errors
