"""A full disk and a read-only folder. Both are real mounts, since root ignores permissions."""

import re
import subprocess
from contextlib import contextmanager

import pytest
from running import configure, numbers, reproduce, stamps

pytestmark = pytest.mark.slow


@contextmanager
def mounted(place, *how):
    try:
        subprocess.run(["mount", *how, place], check=True, capture_output=True)
    except OSError, subprocess.CalledProcessError:
        pytest.skip("cannot mount a file system here")
    try:
        yield
    finally:
        subprocess.run(["umount", "--lazy", place], check=True)


def resize(place, size):
    subprocess.run(["mount", "-o", f"remount,size={size}", place], check=True)


@pytest.mark.parametrize(
    ("full", "sizes"), [(".", ["8k", "100k", "400k", "900k"]), ("results", ["12k", "300k"])]
)
def test_a_full_disk(full, sizes, tmp_path, undisturbed):
    disk = tmp_path / full
    disk.mkdir(exist_ok=True)
    with mounted(disk, "-t", "tmpfs", "-o", "size=1m", "tmpfs"):
        configure(tmp_path)
        for size in sizes:
            resize(disk, size)
            assert "No space left on device" in reproduce(tmp_path, succeeds=False)
            assert numbers(tmp_path).items() <= undisturbed.items()
        resize(disk, "100m")
        reproduce(tmp_path)
        assert numbers(tmp_path) == undisturbed
        assert not list(tmp_path.rglob(".partial-*"))


@pytest.mark.parametrize("locked", [".", "results", "logs"])
def test_a_read_only_folder(locked, finished, undisturbed):
    (finished / "results/eta/table2.csv").unlink()
    before = stamps(finished)
    with mounted(finished / locked, "-o", "bind,ro", finished / locked):
        assert re.search("Read-only|Write-protected", reproduce(finished, succeeds=False))
    assert stamps(finished).items() <= before.items()
    reproduce(finished)
    assert numbers(finished) == undisturbed
