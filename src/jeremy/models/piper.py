"""Chooses and gets a Piper voice."""

import json
import logging
import re
from contextlib import suppress
from pathlib import Path

from jeremy.core.errors import BadInputError, UnavailableError
from jeremy.models.hub import ModelHub, Progress, quiet
from jeremy.settings import Settings

_LOGGER = logging.getLogger(__name__)
_REPO = "rhasspy/piper-voices"
_NAME = re.compile(r"([a-z]{2,3})[_-]([a-z]{2})-(\w+)-(x_low|low|medium|high)", re.IGNORECASE)
_IN_REPO = re.compile(r"([\w.-]+/[\w.-]+)/((?:\w[\w.-]*/)*\w[\w.-]*\.onnx)")
# Best first. The English ones were trained on recordings in the public domain.
_RANKED = {
    "en": ("en_US-ljspeech-medium", "en_US-kristin-medium", "en_US-john-medium"),
    "zh": ("zh_CN-huayan-medium", "zh_CN-huayan-x_low"),
}


async def fetch_piper(
    hub: ModelHub, settings: Settings, progress: Progress = quiet, language: str | None = None
) -> Path:
    """The .onnx file of the voice for a language, by default the household's."""
    household = re.split("[-_]", settings.language.lower())[0]
    language = language or household
    if language == household and settings.voice.lower() != "auto":
        return await fetch_voice(hub, settings.voice, progress)
    refusals = []
    # The best one that is on disk comes first, so that a start needs no network.
    for name in sorted(_RANKED.get(language, ()), key=lambda name: not hub.has(*_source(name))):
        try:
            return await fetch_voice(hub, name, progress)
        except UnavailableError as error:
            _LOGGER.info("%s Trying the next voice.", error)
            refusals.append(error)
    raise refusals[0] if refusals else UnavailableError(f"Set `voice` to one for {language!r}.")


async def fetch_voice(hub: ModelHub, name: str, progress: Progress = quiet) -> Path:
    source, files = _source(name)
    folder = await hub.fetch(source, files, progress)
    # Piper would download their dictionary itself, past `hub_url` and `offline`.
    with suppress(ValueError, AttributeError):  # Loading the voice names a damaged file.
        if json.loads((folder / files[1]).read_bytes()).get("phoneme_type") == "pinyin":
            raise BadInputError(f"The voice {name} needs g2pW, which Jeremy hasn't. Use huayan.")
    return folder / files[0]


def _source(name: str) -> tuple[str, tuple[str, str]]:
    """The repo or folder that holds a voice, and its two files there."""
    path = Path(name).expanduser().absolute()
    if own := next(iter(sorted(path.glob("*.onnx"))), path if path.is_file() else None):
        source, model = str(own.parent), own.name
    elif found := _NAME.fullmatch(name):
        family, region, speaker, quality = found.groups()
        code = f"{family.lower()}_{region.upper()}"
        speaker, quality = speaker.lower(), quality.lower()
        source = _REPO
        model = f"{family.lower()}/{code}/{speaker}/{quality}/{code}-{speaker}-{quality}.onnx"
    elif found := _IN_REPO.fullmatch(name):
        source, model = found.groups()
    else:
        raise BadInputError(
            f"The voice {name!r} is neither a name such as en_US-john-medium, an .onnx file or "
            "its folder, nor owner/repo/file.onnx on the hub."
        )
    return source, (model, f"{model}.json")
