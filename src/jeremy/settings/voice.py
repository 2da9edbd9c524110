"""Hearing and speaking."""

import re
from datetime import time

from pydantic import Field, field_validator

from jeremy.settings.base import Section

_CLOCK = r"([01]?\d|2[0-3])(?::([0-5]\d))?"
_HOURS = re.compile(rf"{_CLOCK} *(?:-|–|to) *{_CLOCK}", re.IGNORECASE)


class VoiceSettings(Section):
    no_room: bool = False
    """Don't open the microphone and speaker."""
    microphone: str | None = None
    """A part of the microphone's name. Default: the system's own."""
    loudspeaker: str | None = None
    """A part of the speaker's name. Default: the system's own."""
    reply_player: str | None = None
    """A media player that says the replies in place of the speaker, as media_player.kitchen."""
    wake_word: str = "hey_jarvis"
    """hey_jarvis, okay_nabu, hey_mycroft, alexa, or a microWakeWord .json file."""
    wake_sensitivity: float = Field(default=0.5, ge=0, le=1)
    """From 0 to 1. Higher wakes more easily, and more often by mistake."""
    follow_up_s: float = Field(default=4, ge=0, le=30)
    """How long after a reply you can go on without the wake word. 0 turns that off."""
    quiet_hours: str | None = None
    """As 22:00-07:00. Replies are soft, and only alarms and timers speak unasked."""
    keep_audio: bool = False
    """Keep the last 200 requests that the room heard, in recordings/ in the data folder."""
    whisper: str = "auto"
    """The speech-to-text model: auto, a hub name or a folder."""
    voice: str = "auto"
    """The voice for the household's language: auto, a Piper voice's name, or its .onnx file."""
    speech_threads: int = Field(default=0, ge=0, le=64)
    """Threads for Whisper and Piper. 0 takes one for each core, up to four."""

    @field_validator("quiet_hours")
    @classmethod
    def _two_times(cls, hours: str | None) -> str | None:
        if hours is not None and not _HOURS.fullmatch(hours.strip()):
            raise ValueError("give two times on the 24-hour clock, as 22:00-07:00")
        return hours

    @field_validator("reply_player")
    @classmethod
    def _a_player(cls, entity_id: str | None) -> str | None:
        if entity_id is not None and not re.fullmatch(r"media_player\.\w+", entity_id.strip()):
            raise ValueError("give a media player's entity id, as media_player.kitchen")
        return entity_id and entity_id.strip().lower()

    def is_quiet_at(self, now: time) -> bool:
        if not (found := _HOURS.fullmatch((self.quiet_hours or "").strip())):
            return False
        numbers = [int(part or 0) for part in found.groups()]
        start, end = time(numbers[0], numbers[1]), time(numbers[2], numbers[3])
        return start <= now < end if start <= end else now >= start or now < end
