"""Sensors and GPIO."""

from pathlib import Path

from jeremy.settings.base import Section, UserPath


class SensorSettings(Section):
    sysfs: UserPath = Path("/sys")
    """Where to find sensors."""
