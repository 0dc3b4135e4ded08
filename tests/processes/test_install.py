"""The wheel and a git URL, installed where the checkout cannot be seen."""

import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from benchmarks.players import Crowd
from tests.processes.watching import complaints, played_faultlessly

CHECKOUT = Path(__file__).parents[2]
PACKAGES = ("justone", "config", "service", "workers")
OFFLINE = ("--no-index", "--no-deps", "--no-build-isolation", "--no-cache-dir")


def run(*command, cwd):
    # A git hook's GIT_DIR or GIT_INDEX_FILE would point git at the real repository.
    apart = {k: v for k, v in os.environ.items() if not k.startswith(("GIT_", "PYTHONPATH"))}
    done = subprocess.run(command, cwd=cwd, env=apart, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def wheel(folder):
    run(sys.executable, "-m", "pip", "wheel", *OFFLINE, CHECKOUT, cwd=folder)
    return next(folder.glob("justone-*.whl"))


def git_url(folder):
    """A repository of the files as they are now, committed or not."""
    run("git", "init", "--bare", "justone.git", cwd=folder)
    git = (
        *("git", f"--git-dir={folder / 'justone.git'}", f"--work-tree={CHECKOUT}"),
        *("-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "core.compression=0"),
    )
    run(*git, "add", ".gitignore", "README.md", "pyproject.toml", *PACKAGES, cwd=CHECKOUT)
    run(*git, "commit", "--no-gpg-sign", "--no-verify", "-m", "Snapshot", cwd=CHECKOUT)
    return f"git+{(folder / 'justone.git').as_uri()}"


def files_in(root):
    paths = (path for package in PACKAGES for path in (root / package).rglob("[!.]*"))
    return {p.relative_to(root) for p in paths if p.is_file() and "__pycache__" not in p.parts}


@pytest.fixture(params=[wheel, git_url])
def programs(request, tmp_path):
    """The bin folder of a new environment with justone in it."""
    home = tmp_path / "venv"
    venv.create(home, symlinks=True)
    [packages] = home.glob("lib/*/site-packages")
    # It borrows our libraries. Python reads no .pth file there, so the checkout stays unseen.
    (packages / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    install = (home / "bin" / "python", "-m", "pip", "install", *OFFLINE, "--ignore-installed")
    run(*install, request.param(tmp_path), cwd=tmp_path)

    assert files_in(packages) == files_in(CHECKOUT)
    assert (
        str(CHECKOUT)
        not in run(install[0], "-c", "print(*__import__('sys').path)", cwd=home).split()
    )
    return home / "bin"


async def test_it_plays_a_game_and_serves_the_sandbox(programs, make_cluster, monkeypatch):
    assert "en, en-famous, en-hard, en-kids, nb" in run(
        programs / "justone", "doctor", cwd=programs
    )

    monkeypatch.setattr(sys, "executable", str(programs / "python"))
    cluster = await make_cluster(settings={"PYTHONPATH": None})
    table = Crowd(cluster.telegram, cluster.twilio).table("telegram", "telegram", "sms")
    await played_faultlessly(table.play())
    assert table.group.last.media.data.startswith(b"\x89PNG")
    for process in (*cluster.webs, *cluster.workers):
        await process.stop()
        assert complaints(process) == []

    unset = ("TELEGRAM_BOT_TOKEN", "TWILIO_ACCOUNT_SID", "TWILIO_AUTH_TOKEN", "TWILIO_PHONE_NUMBER")
    sandbox = await cluster.start(
        "run", "--speech-command", "true", **dict.fromkeys(unset), PUBLIC_URL=None
    )
    await cluster.ready(sandbox)
    assert b"<title>" in (await cluster.get(sandbox.url)).body
