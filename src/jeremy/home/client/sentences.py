"""The sentence triggers and custom sentences that the user has written in Home Assistant.

Its own agent acts on anything that looks like a command, so it is only ever given a sentence that
it has just said is one of the user's.
"""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from hassil import Intents, recognize
from hassil.expression import Group
from hassil.intents import WildcardSlotList
from hassil.parse_expression import parse_sentence
from hassil.parser import ParseError

from jeremy.core.errors import UnavailableError
from jeremy.home.client.link import CoreConfig, Link

_LOGGER = logging.getLogger(__name__)
_ASK_LIMIT_S = 1.0  # Every other skill waits for this answer.


@dataclass(frozen=True)
class Recognized:
    intent: str = ""  # Empty for a sentence trigger.
    slots: Mapping[str, Any] = field(default_factory=dict)
    targets: tuple[str, ...] = ()


@dataclass(frozen=True)
class Reply:
    text: str
    ok: bool


class CoreSentences:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._config = CoreConfig("UTC", "en", frozenset(), ())
        self._triggers = _as_intents(())
        link.configured.listen(self._configure)

    @property
    def has_own_intents(self) -> bool:
        """Custom sentences can't be listed, but those that do something new need a script."""
        return "intent_script" in self._config.components

    def is_trigger(self, text: str) -> bool:
        """Answered here, so that an ordinary command doesn't wait for Home Assistant."""
        return recognize(text, self._triggers) is not None

    async def keep_prepared(self, language: str) -> None:
        """Have the language loaded after each restart, before the first sentence needs it."""
        connected = asyncio.Event()
        self._link.connected.listen(lambda _: connected.set())
        while True:
            with suppress(UnavailableError):
                await self._link.command("conversation/prepare", language=self._tag(language))
            await connected.wait()
            connected.clear()

    async def recognize(self, text: str, language: str, device_id: str | None) -> Recognized | None:
        """Without acting. None unless it is exactly one of the user's own sentences."""
        answer = await self._link.command(
            "conversation/agent/homeassistant/debug",
            _ASK_LIMIT_S,
            sentences=[text],
            language=self._tag(language),
            device_id=device_id,
        )
        found = answer["results"][0]
        if not found or not found["match"] or found.get("source") not in ("trigger", "custom"):
            return None
        intent = found.get("intent", {}).get("name", "")
        return Recognized(intent, found.get("slots", {}), tuple(found.get("targets", ())))

    async def process(self, text: str, language: str, device_id: str | None) -> Reply:
        answer = await self._link.command(
            "conversation/process",
            text=text,
            language=self._tag(language),
            device_id=device_id,
            agent_id="conversation.home_assistant",
        )
        response = answer["response"]
        failed = response["response_type"] == "error" or response["data"].get("failed")
        return Reply(response["speech"].get("plain", {}).get("speech", ""), ok=not failed)

    def _tag(self, language: str) -> str:
        """Custom sentences are filed under a full tag, such as zh-TW."""
        if self._config.language.partition("-")[0] == language:
            return {"zh-Hans": "zh-CN", "zh-Hant": "zh-TW"}.get(
                self._config.language, self._config.language
            )
        return "zh-CN" if language == "zh" else language

    def _configure(self, config: CoreConfig) -> None:
        if config.trigger_sentences != self._config.trigger_sentences:
            self._triggers = _as_intents(config.trigger_sentences)
        self._config = config


def _as_intents(templates: tuple[str, ...]) -> Intents:
    """As Home Assistant reads them: every slot is a wildcard."""
    sentences, slots = [], set[str]()
    for template in templates:
        try:
            slots.update(Group([parse_sentence(template).expression]).list_names())
            sentences.append(template)
        except ParseError:
            _LOGGER.warning("A sentence trigger in Home Assistant can't be read.")
    data = {"language": "en", "intents": {"trigger": {"data": [{"sentences": sentences}]}}}
    intents = Intents.from_dict(data)
    intents.slot_lists.update({name: WildcardSlotList(name) for name in slots})
    return intents
