"""The files that describe a deployment agree with the code and with each other."""

import json
import re
import tomllib
from pathlib import Path

import pytest
import yaml
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from config.settings import Settings, load_settings
from service.web.metrics import _Snapshot

CHECKOUT = Path(__file__).parents[2]
NAMES = {
    field.validation_alias or f"JUSTONE_{name.upper()}"
    for name, field in Settings.model_fields.items()
}
BUILD_ONLY = {"JUSTONE_EXTRAS"}


def read(name):
    return (CHECKOUT / name).read_text()


def procfile():
    return dict(line.split(": ", 1) for line in read("Procfile").splitlines())


def pins(name):
    return [Requirement(line) for line in read(name).splitlines() if line[0] not in "#-"]


@pytest.fixture
def settings_from(tmp_path, monkeypatch):
    def settings_from(values):
        (tmp_path / ".env").write_text("".join(f"{k}={v}\n" for k, v in values.items()))
        return load_settings().model_dump()

    monkeypatch.chdir(tmp_path)
    return settings_from


@pytest.mark.parametrize(
    ("file", "pattern", "others"),
    [
        ("docs/settings.md", r"^\| `(\w+)` \| `?([^`|]*?)`? ?\|", BUILD_ONLY),
        (".env.example", r"^#(\w+)=(.*)", set()),
    ],
)
def test_every_setting_is_listed_with_its_default(file, pattern, others, settings_from):
    listed = dict(re.findall(pattern, read(file), re.MULTILINE))
    assert listed.keys() == NAMES | others
    assert settings_from(listed) == settings_from({})
    for name, field in Settings.model_fields.items():
        has_default = field.default not in (None, [], {}) and not field.default_factory
        assert bool(listed[field.validation_alias or f"JUSTONE_{name.upper()}"]) == has_default


def test_the_button_asks_only_for_a_token_and_sets_real_settings(settings_from):
    variables = json.loads(read("app.json"))["env"]
    assert variables.keys() <= NAMES | BUILD_ONLY
    asked = [name for name, each in variables.items() if each.keys() == {"description"}]
    assert asked == ["TELEGRAM_BOT_TOKEN"]
    preset = {name: each["value"] for name, each in variables.items() if "value" in each}
    assert settings_from(preset)["redis_self_signed"]


def test_heroku_and_compose_run_the_procfiles_processes():
    processes = procfile()
    assert json.loads(read("app.json"))["formation"].keys() == processes.keys() - {"release"}
    services = yaml.safe_load(read("compose.yaml"))["services"]
    for name, command in processes.items():
        theirs = services[name]["command"]
        assert theirs in (command, ["sh", "-c", "exec " + command.replace("$", "$$")])


def test_heroku_and_docker_run_one_python():
    assert read("Dockerfile").startswith(f"FROM python:{read('.python-version').strip()}-")


def test_the_pins_meet_pyproject_and_name_no_registry():
    project = tomllib.loads(read("pyproject.toml"))["project"]
    extras = [each for extra in project["optional-dependencies"].values() for each in extra]
    for file, wanted in (
        ("requirements.txt", project["dependencies"]),
        ("requirements-all.txt", project["dependencies"] + extras),
    ):
        assert "://" not in read(file)
        pinned = {pin.name: str(pin.specifier).removeprefix("==") for pin in pins(file)}
        for need in map(Requirement, wanted):
            assert pinned[canonicalize_name(need.name)] in need.specifier, "run `make lock`"

    base, everything = (
        {(pin.name, pin.specifier) for pin in pins(file)}
        for file in ("requirements.txt", "requirements-all.txt")
    )
    assert base <= everything
    assert read("requirements.txt").endswith("\n-e .\n")


def test_every_metric_is_in_the_manual():
    families = _Snapshot({}, {}).collect()
    served = {each.name + "_total" * (each.type == "counter") for each in families}
    assert set(re.findall(r"`(justone_\w+)`", read("docs/operating.md"))) == served
