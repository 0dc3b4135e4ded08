import io
import subprocess
import tarfile
from pathlib import Path

import pytest

FIRST_RELEASE = "6d52014"
PACKAGES = ("justone", "config", "service", "workers")


@pytest.fixture(scope="session")
def first_release(tmp_path_factory):
    """A folder with the source of release 1.0.0."""
    archive = subprocess.run(
        ["git", "archive", FIRST_RELEASE, *PACKAGES],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        check=False,
    )
    if archive.returncode:
        pytest.skip(f"needs git, and a clone that reaches back to {FIRST_RELEASE}")
    folder = tmp_path_factory.mktemp("release")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
    return folder
