"""Hearing and speaking."""

from jeremy.settings.base import Section


class VoiceSettings(Section):
    no_room: bool = False
    """Don't open the microphone and speaker."""
