"""What the port offers. Home Assistant asks once, so it is all offered while models still load."""

from importlib.metadata import version
from pathlib import PurePath
from typing import Any

from home_assistant_intents import get_languages
from wyoming import info

from jeremy.doors.speech import Speech

_VOICES = {"en": ["en"], "zh": ["zh", "zh-CN", "zh-TW", "zh-HK"]}


def describe(speech: Speech | None) -> info.Info:
    understood = info.HandleModel(**_named("Jeremy"), languages=sorted(get_languages()))
    offer = info.Info(
        handle=[
            info.HandleProgram(**_named("Jeremy"), models=[understood], supports_home_control=True)
        ]
    )
    if speech is None:
        return offer
    # A request names a voice and no language, so each voice is named after its language.
    spoken = {speech.language: [speech.language]} | _VOICES
    voices = [info.TtsVoice(**_named(name), languages=tags) for name, tags in spoken.items()]
    heard = info.AsrModel(**_named("Whisper"), languages=[t for v in voices for t in v.languages])
    phrases = {name: PurePath(name).stem.replace("_", " ").title() for name in speech.wake_words}
    words = [
        info.WakeModel(**_named(name, phrase), languages=["en"], phrase=phrase)
        for name, phrase in phrases.items()
    ]
    offer.asr = [info.AsrProgram(**_named("Jeremy"), models=[heard])]
    offer.tts = [
        info.TtsProgram(**_named("Jeremy"), voices=voices, supports_synthesize_streaming=True)
    ]
    offer.wake = [info.WakeProgram(**_named("Jeremy"), models=words)]
    return offer


def _named(name: str, description: str | None = None) -> dict[str, Any]:
    return {
        "name": name,
        "description": description or name,
        "attribution": info.Attribution("Jeremy", ""),
        "installed": True,
        "version": version("jeremy-assistant"),
    }
