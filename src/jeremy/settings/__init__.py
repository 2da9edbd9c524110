"""Every setting is a flag, a `JEREMY_*` variable and a key of the settings file, in that order."""

from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_settings import BaseSettings, EnvSettingsSource, SettingsConfigDict

from jeremy.core.errors import BadInputError, explain
from jeremy.core.files import read_yaml
from jeremy.settings.general import GeneralSettings
from jeremy.settings.home import HomeSettings
from jeremy.settings.llm import LlmSettings
from jeremy.settings.memory import MemorySettings
from jeremy.settings.remember import RememberSettings
from jeremy.settings.sensors import SensorSettings
from jeremy.settings.voice import VoiceSettings


class Settings(
    SensorSettings,
    RememberSettings,
    MemorySettings,
    LlmSettings,
    VoiceSettings,
    HomeSettings,
    GeneralSettings,
):
    """The settings of every part. Making one reads neither the environment nor a file."""


class _Environment(BaseSettings, Settings):
    model_config = SettingsConfigDict(env_prefix="JEREMY_", env_ignore_empty=True)


def load_settings(flags: dict[str, Any]) -> Settings:
    """Join the flags that were given with the environment and the settings file."""
    try:
        given = EnvSettingsSource(_Environment)() | flags
        where = GeneralSettings.model_validate(
            {key: given[key] for key in ("data", "settings") if key in given}
        )
        path: Path = where.settings or where.data / "settings.yaml"
        if where.settings or path.exists():
            saved = read_yaml(path, Settings)
            given = {key: getattr(saved, key) for key in saved.model_fields_set} | given
        return Settings.model_validate(given)
    except ValidationError as error:
        raise BadInputError(f"A setting is wrong: {explain(error)}.") from None
