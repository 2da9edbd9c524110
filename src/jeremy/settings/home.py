"""Home Assistant, the broker and Wyoming."""

from pydantic import Field, SecretStr

from jeremy.settings.base import Section, UserPath


class HomeSettings(Section):
    home: UserPath | None = None
    """A fixture file that describes a simulated home."""
    demo: bool = False
    """Use the built-in simulated home and sensors."""
    ha_url: str | None = None
    """Home Assistant's address, as http://homeassistant.local:8123."""
    ha_token: SecretStr | None = None
    """A long-lived access token of a Home Assistant administrator."""
    mqtt_url: SecretStr | None = None
    """The broker, as mqtt://user:password@host:1883."""
    wyoming_host: str = "127.0.0.1"
    """The address that Wyoming listens on. Wyoming has no login."""
    wyoming_port: int = Field(default=10700, ge=0, le=65535)
    """The Wyoming port. 0 takes any free one."""
