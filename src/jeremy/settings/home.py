"""Home Assistant, the broker, Wyoming and ESPHome."""

from urllib.parse import urlsplit

from pydantic import Field, SecretStr, field_validator

from jeremy.settings.base import Section, Token, UserPath


class HomeSettings(Section):
    home: UserPath | None = None
    """A fixture file that describes a simulated home."""
    demo: bool = False
    """Use the built-in simulated home and sensors."""
    ha_url: str | None = None
    """Home Assistant's address, as http://homeassistant.local:8123."""
    ha_token: Token | None = None
    """A long-lived access token of a Home Assistant administrator."""
    mqtt_url: SecretStr | None = None
    """The broker, as mqtt://user:password@host:1883, or mqtts:// for TLS."""
    wyoming_host: str = "127.0.0.1"
    """The address that Wyoming listens on. Wyoming has no login."""
    wyoming_port: int = Field(default=10700, ge=0, le=65535)
    """The Wyoming port. 0 takes any free one."""
    esphome_host: str = "127.0.0.1"
    """The address on which the room's speaker is an ESPHome device."""
    esphome_port: int = Field(default=6053, ge=0, le=65535)
    """The ESPHome port. 0 takes any free one."""

    @field_validator("ha_url")
    @classmethod
    def _base_url(cls, url: str | None) -> str | None:
        """People paste it with a last slash, or with the `/api` that other clients want."""
        if url is None:
            return None
        _check(url.strip(), ("http", "https"), "http://homeassistant.local:8123")
        parts = urlsplit(url.strip())
        if parts.username:
            raise ValueError("leave the login out of the address, and set ha_token")
        return f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/').removesuffix('/api')}"

    @field_validator("mqtt_url")
    @classmethod
    def _broker_url(cls, url: SecretStr | None) -> SecretStr | None:
        if url is None:
            return None
        text = url.get_secret_value().strip()
        example = "mqtt://user:password@host:1883, with / ? # in a password as %2F %3F %23"
        _check(text, ("mqtt", "mqtts"), example)
        if "@" in text and "@" not in urlsplit(text).netloc:
            raise ValueError(f"write it as {example}")
        return SecretStr(text)


def _check(url: str, schemes: tuple[str, ...], example: str) -> None:
    try:
        parts = urlsplit(url)
        if parts.scheme in schemes and parts.hostname and parts.port != 0:
            return
    except ValueError:  # Its message would quote a password that was taken for the port.
        pass
    raise ValueError(f"write it as {example}")
