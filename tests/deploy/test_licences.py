"""Whatever ships is either ours or in NOTICE, and the terms travel with it."""

import re
import zipfile
from fnmatch import fnmatch
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

CHECKOUT = Path(__file__).parents[2]
NOTICE = (CHECKOUT / "NOTICE").read_text()
THEIRS = re.findall(r"^Files: (\S+)", NOTICE, re.MULTILINE)
TERMS = set(re.findall(r"\[(\S+)\]$", NOTICE, re.MULTILINE))
OURS = (
    *("*.py", "*.lua", "*.ftl", "*.md", "*.html", "*.css", "*.js"),
    *("*/static/icon.svg", "config/languages/*/deck*.txt"),
)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    builder, folder = WheelBuilder(str(CHECKOUT)), tmp_path_factory.mktemp("wheel")
    [path] = builder.build(directory=str(folder), versions=["standard"])
    with zipfile.ZipFile(path) as wheel:
        yield wheel


def test_every_shipped_file_is_ours_or_in_the_notice(wheel):
    shipped = [name for name in wheel.namelist() if ".dist-info/" not in name]
    covering = (*OURS, *THEIRS, *TERMS)
    assert [name for name in shipped if not any(fnmatch(name, each) for each in covering)] == []
    assert [each for each in THEIRS if not any(fnmatch(name, each) for name in shipped)] == []


def test_the_wheel_holds_the_notice_and_all_its_terms(wheel):
    held = {name.split(".dist-info/licenses/")[-1]: name for name in wheel.namelist()}
    for name in ("LICENSE", "NOTICE", *TERMS):
        assert wheel.read(held[name]) == (CHECKOUT / name).read_bytes()


def test_the_metadata_names_each_licence_that_the_notice_uses(wheel):
    [metadata] = (name for name in wheel.namelist() if name.endswith(".dist-info/METADATA"))
    [expression] = re.findall(r"^License-Expression: (.*)", wheel.read(metadata).decode(), re.M)
    for path in (CHECKOUT / "LICENSES").iterdir():
        assert f"LICENSES/{path.name}" in TERMS
        assert f" {path.stem}" in expression


def test_the_docker_image_is_given_them_too():
    let_in = re.findall(r"^!(.*)", (CHECKOUT / ".dockerignore").read_text(), re.MULTILINE)
    assert {Path(name).parts[0] for name in ("LICENSE", "NOTICE", *TERMS)} <= set(let_in)
    assert "\nCOPY . .\n" in (CHECKOUT / "Dockerfile").read_text()
