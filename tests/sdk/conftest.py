import pytest

from tests.support.package_index import package_index


@pytest.fixture
def index(harness, tmp_path):
    """The user's pip.conf names it, and the cache is empty."""
    with package_index(tmp_path / "index") as served:
        settings = tmp_path / "home/.config/pip/pip.conf"
        settings.parent.mkdir(parents=True)
        settings.write_text(f"[global]\nindex-url = {served.url}\n")
        harness.env = {name: value for name, value in harness.env.items() if not name.startswith(("PIP_", "UV_"))}
        harness.env["HARNESS_CACHE_DIR"] = str(tmp_path / "cache")
        yield served
