import pytest

from triadwalk.readers.read import read_network


@pytest.fixture
def read(tmp_path):
    """Save text or bytes under a file name, and read it."""

    def read(content, name="network.txt", **options):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_network(path, **options)

    return read
