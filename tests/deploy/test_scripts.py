"""The Makefile and the build hook, with a Python that only notes what it was asked to do."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[2]
NOTING_PYTHON = """#!/bin/sh
echo "$*" >>calls
case "$*" in *"$FAILS_AT"*) exit 1 ;; esac
"""


@pytest.fixture
def run(tmp_path):
    for name in ("Makefile", "pyproject.toml", "requirements-all.txt"):
        shutil.copy(CHECKOUT / name, tmp_path)
    shutil.copytree(CHECKOUT / "bin", tmp_path / "bin")
    programs = tmp_path / ".venv" / "bin"
    programs.mkdir(parents=True)
    (programs / "pip").touch()
    (programs / "python").write_text(NOTING_PYTHON)
    (programs / "python").chmod(0o755)

    def run(*command, **variables):
        (tmp_path / "calls").write_text("")
        variables = {"PATH": f"{programs}:{os.environ['PATH']}", "FAILS_AT": "never"} | variables
        done = subprocess.run(command, cwd=tmp_path, env=variables, capture_output=True, text=True)
        done.calls = (tmp_path / "calls").read_text().splitlines()
        return done

    return run


def test_make_run_installs_only_the_typed_game_and_only_once(run):
    install, start = run("make", "run").calls
    assert install.endswith(".[local]")
    assert start.startswith("-m justone run --speech-command ")
    assert run("make", "run", "ARGS=--replace-webhook").calls == [f"{start} --replace-webhook"]


def test_a_failed_install_of_speech_says_where_to_look_and_is_tried_again(run):
    failed = run("make", "speech", FAILS_AT="[speech]")
    assert failed.returncode
    assert "speech-install.log" in failed.stderr

    install, start = run("make", "speech").calls
    assert install.endswith(".[speech]")
    assert start == "-m justone speech"


def test_an_old_python_is_named(run):
    done = run("bin/make_venv", "new", "python", FAILS_AT="version_info")
    assert done.returncode == 1
    assert "needs Python 3.11 or later" in done.stderr


@pytest.mark.parametrize(("extras", "status"), [("", 0), ("true", 1), ("voices", 1)])
def test_the_build_installs_no_speech_unless_it_is_named(run, extras, status):
    done = run("bin/post_compile", JUSTONE_EXTRAS=extras)
    assert (done.returncode, done.calls) == (status, [])
    assert "JUSTONE_EXTRAS" in done.stdout + done.stderr


def test_a_dyno_finds_the_model_that_the_build_prepared(run):
    _, install, _, prepare = run("bin/post_compile", JUSTONE_EXTRAS="speech, voices").calls
    assert install.endswith(".[speech,voices]")
    assert prepare == "-m justone prepare-speech"
    dyno = run("sh", "-c", '. .profile.d/justone.sh; echo "$JUSTONE_MODELS_DIR"', HOME="/app")
    assert dyno.stdout == "/app/.models\n"


def test_a_model_that_cannot_be_prepared_fails_the_build(run):
    assert run("bin/post_compile", JUSTONE_EXTRAS="speech", FAILS_AT="prepare").returncode == 1
