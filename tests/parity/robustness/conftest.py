import pytest

from transpile.testing import Project


@pytest.fixture(scope="session")
def checked(pytestconfig):
    """The game with overflow checks, as bytecode on the 32-bit VM."""
    return Project(pytestconfig.rootpath, checked=True)
