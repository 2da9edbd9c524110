"""Folders, ports, language and the gate."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal
from zoneinfo import ZoneInfo, available_timezones

from platformdirs import user_cache_path, user_data_path
from pydantic import (
    Field,
    SecretStr,
    ValidationError,
    ValidatorFunctionWrapHandler,
    field_validator,
)

from jeremy.settings.base import AnyCase, Section, Token, UserPath, Words

_SWITCH = {"true": "yes", "on": "yes", "false": "off", "no": "off", "none": "off"}


class GeneralSettings(Section):
    settings: UserPath | None = None
    """The settings file. Default: settings.yaml in the data folder."""
    data: UserPath = Field(default_factory=lambda: user_data_path("jeremy"))
    """The folder for all state. Default: ~/.local/share/jeremy."""
    models: UserPath = Field(default_factory=lambda: user_cache_path("jeremy") / "models")
    """The folder for all model files. Default: ~/.cache/jeremy/models."""
    files: UserPath | None = None
    """The folder for your own notes, routines, intents and tools. Default: the data folder."""
    hub_url: str | None = None
    """A mirror of huggingface.co to download models from."""
    offline: bool = False
    """Never download a model."""
    host: str = "127.0.0.1"
    """The address that HTTP listens on."""
    port: int = Field(default=8765, ge=0, le=65535)
    """The HTTP port. 0 takes any free one."""
    token: Token | None = None
    """The HTTP token. Default: one made at first start and kept in the data folder."""
    language: str = Field(default="en", pattern=r"^[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*$")
    """The household's language, as en, en-GB or zh-TW. With no region, Home Assistant's country."""
    time_zone: ZoneInfo | None = None
    """As Europe/London. Default: Home Assistant's, else this machine's."""
    units: Annotated[Literal["metric", "imperial"], AnyCase] | None = None
    """metric or imperial. Default: Home Assistant's, else metric."""
    area: str | None = None
    """The room that this speaker and its sensors are in."""
    confirm: Literal["yes", "off", "pin"] = "yes"
    """What unlocking, opening a door and other sensitive changes need: yes, pin or off."""
    pin: SecretStr | None = None
    """Four to eight digits, spoken when confirm is pin."""
    sensitive: Words = ()
    """Further entity ids whose every change needs confirming. * is a wildcard."""
    alert_at_once: bool = False
    """A call for help alerts every room and phone without asking first."""
    keep_turns_days: float = Field(default=7, ge=0, le=3650)
    """How long the record of each turn is kept. 0 keeps none."""
    log_level: Annotated[Literal["debug", "info", "warning", "error"], AnyCase] = "info"
    """debug, info, warning or error."""

    @field_validator("confirm", mode="before")
    @classmethod
    def _as_a_switch(cls, value: object) -> str:
        word = str(value).lower()
        return _SWITCH.get(word, word)

    @field_validator("time_zone", mode="wrap")
    @classmethod
    def _in_any_case(cls, name: object, read: ValidatorFunctionWrapHandler) -> object:
        with suppress(ValidationError):
            return read(name)
        for known in available_timezones():
            if known.lower() == str(name).strip().lower():
                return ZoneInfo(known)
        raise ValueError("write a region and a city, as Europe/London or Asia/Shanghai")

    @field_validator("language", mode="wrap")
    @classmethod
    def _a_tag(cls, tag: object, read: ValidatorFunctionWrapHandler) -> object:
        with suppress(ValidationError):
            return read(str(tag).strip().partition(".")[0])  # $LANG ends in .UTF-8.
        raise ValueError("write a tag, as en, zh-CN or zh-TW")

    @field_validator("hub_url")
    @classmethod
    def _with_a_scheme(cls, url: str | None) -> str | None:
        if url and not url.strip().lower().startswith(("http://", "https://")):
            raise ValueError("write it as https://host")
        return url and url.strip()

    @field_validator("sensitive")
    @classmethod
    def _entity_ids(cls, patterns: tuple[str, ...]) -> tuple[str, ...]:
        """One that can match nothing would leave its device unguarded, with no sign of it."""
        for pattern in patterns:
            if not (
                re.fullmatch(r"[\w.*?!\[\]-]+", pattern, re.ASCII) and {".", "*"} & set(pattern)
            ):
                raise ValueError(f"{pattern} isn't an entity id, such as switch.oven or valve.*")
        return patterns

    @field_validator("pin")
    @classmethod
    def _digits(cls, pin: SecretStr | None) -> SecretStr | None:
        digits = pin.get_secret_value() if pin else "0000"
        if not (digits.isascii() and digits.isdigit() and 4 <= len(digits) <= 8):
            raise ValueError("a PIN is four to eight digits")
        return pin

    @property
    def files_folder(self) -> Path:
        return self.files or self.data
