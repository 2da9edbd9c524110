"""The add-on's options, the settings, the translations and the docs stay in step."""

import ast
import os
import re
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path
from typing import get_args

import pytest
import yaml

from jeremy.settings import Settings

ROOT = Path(__file__).parents[2]
ADDON = yaml.safe_load((ROOT / "config.yaml").read_text())
# The Supervisor or Home Assistant decides these, or they make no sense in the add-on.
NOT_OPTIONS = {
    *(
        "settings",
        "data",
        "models",
        "files",
        "sysfs",
        "host",
        "port",
        "wyoming_host",
        "wyoming_port",
    ),
    *("ha_url", "ha_token", "time_zone", "units", "home", "demo", "microphone", "loudspeaker"),
    *("speech_threads", "llm_threads", "esphome_host", "esphome_port"),
}


def test_every_setting_is_an_option_or_is_decided_elsewhere():
    assert ADDON["schema"].keys() == Settings.model_fields.keys() - NOT_OPTIONS


def test_nothing_has_to_be_typed():
    assert Settings(**ADDON["options"]) == Settings()
    assert all(key in ADDON["options"] or rule[-1] == "?" for key, rule in ADDON["schema"].items())


@pytest.mark.parametrize("key", ADDON["schema"])
def test_what_an_option_allows_its_setting_accepts(key):
    rule = ADDON["schema"][key]
    if isinstance(rule, list):
        entry = get_args(Settings.model_fields[key].annotation)[0]
        required = {name: field.is_required() for name, field in entry.model_fields.items()}
        assert {name: inner[-1] != "?" for name, inner in rule[0].items()} == required
        return
    kind, _, inner = rule.rstrip(")?").partition("(")
    assert (kind == "bool") == (Settings.model_fields[key].annotation is bool)
    assert (kind == "password") == ("SecretStr" in str(Settings.model_fields[key].annotation))
    for value in filter(None, re.split("[,|]", inner)):
        accepted = getattr(Settings(**{key: value}), key)
        assert accepted == (value if kind == "list" else float(value))


@pytest.mark.parametrize("language", ["en", "zh-Hans"])
def test_every_option_and_port_is_translated(language):
    words = yaml.safe_load((ROOT / f"translations/{language}.yaml").read_text())
    assert words["configuration"].keys() == ADDON["schema"].keys()
    assert all(each["name"] and each["description"] for each in words["configuration"].values())
    assert words["network"].keys() == ADDON["ports"].keys()


def test_every_option_is_in_the_add_ons_manual():
    manual = (ROOT / "DOCS.md").read_text()
    assert [key for key in ADDON["schema"] if f"`{key}`" not in manual] == []


def test_its_version_and_ports_are_the_programs():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert (ADDON["version"], ADDON["ingress_port"]) == (project["version"], Settings().port)
    assert not ADDON.get("host_network")
    assert ADDON["ports"] == {
        f"{port}/tcp": None for port in (Settings().port, Settings().wyoming_port)
    }


def test_the_supervisor_would_find_two_add_ons_and_could_run_their_scripts():
    listing = subprocess.check_output(["git", "ls-files", "--stage"], cwd=ROOT, text=True)
    modes = {line.partition("\t")[2]: line.split()[0] for line in listing.splitlines()}
    special = re.compile(r"(.*/)?(config|build|repository)\.(.*\.)?(ya?ml|json)")
    assert set(filter(special.fullmatch, modes)) == {
        "config.yaml",
        "repository.yaml",
        "addon/neo4j/config.yaml",
    }
    scripts = [path for path in modes if path.endswith(("/run", "/finish", ".sh", "/compile-jobs"))]
    assert {modes[path] for path in scripts} == {"100755"}


@pytest.mark.parametrize(
    ("total_mb", "free_mb", "jobs"),
    [(1850, 1200, 0), (3790, 700, 1), (3790, 1700, 2), (7900, 6500, 4)],
)
def test_the_compile_fits_in_the_free_memory(tmp_path, total_mb, free_mb, jobs):
    info = tmp_path / "meminfo"
    info.write_text(f"MemTotal: {total_mb * 1024} kB\nMemAvailable: {free_mb * 1024} kB\n")
    four_cores = os.environ | {"OMP_NUM_THREADS": "4"}
    assert int(subprocess.check_output([ROOT / "addon/compile-jobs", info], env=four_cores)) == jobs


def test_only_declared_dependencies_are_imported_and_none_of_their_private_names():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    wanted = [*project["dependencies"], *project["optional-dependencies"]["llm"]]
    declared = {plain(re.match(r"[\w.-]+", each)[0]) for each in wanted}
    providers = packages_distributions()
    for path in (p for top in ("src", "voice", "sensors") for p in (ROOT / top).rglob("*.py")):
        for name in imported_by(path):
            top = name.partition(".")[0]
            if top not in sys.stdlib_module_names and not top.startswith("jeremy"):
                assert declared & set(map(plain, providers.get(top, [top]))), (path, name)
                assert not re.search(r"\._(?!_)", name), (path, name)


def plain(name):
    return name.lower().replace("_", "-")


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{each.name}" for each in node.names)
