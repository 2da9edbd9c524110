"""Makes a turn of a request: checks its text, and resolves its language, room and conversation."""

import unicodedata

from jeremy.agent.conversations import Conversations
from jeremy.core.clock import Clock
from jeremy.core.controls import Controls
from jeremy.core.errors import BadInputError, TooLargeError
from jeremy.core.request import MAX_TEXT_CHARS, Door, Request
from jeremy.core.turn import Turn
from jeremy.home.model import Home
from jeremy.home.names import Names
from jeremy.language.text import detect, read_tag, region_of, traditional
from jeremy.settings import Settings

_UNSEEN = {"Cc", "Cf", "Cs"}


class Opener:
    def __init__(
        self, settings: Settings, clock: Clock, controls: Controls, home: Home, names: Names
    ) -> None:
        self._settings = settings
        self._controls = controls
        self.names = names
        self.clock = clock
        self.home = home
        self.conversations = Conversations(clock)

    @property
    def guests(self) -> bool:
        return self._controls.values.guest

    def open(self, request: Request) -> Turn:
        """It leaves no mark, so it suits half-finished speech too."""
        text = _plain(request.text)
        conversation = self.conversations.find(request.conversation_id)
        hint = read_tag(request.language or conversation.language or self._settings.language)[0]
        return Turn(
            request=request,
            text=text,
            language=detect(text, hint),
            now=self.clock.now(),
            conversation=conversation,
            area_id=self._area_id(request, conversation.area),
            guest=self.guests and request.door is not Door.SCHEDULE,
            region=region_of(request.language) or conversation.region or self.clock.region,
        )

    def begin(self, request: Request) -> Turn:
        """Open a turn that is going to be answered."""
        turn = self.open(request)
        if not turn.text:
            raise BadInputError("text: it is empty.")
        turn.conversation.language = turn.language
        turn.conversation.region = region_of(request.language) or turn.conversation.region
        turn.conversation.area = request.area or turn.conversation.area
        self.conversations.keep(turn.conversation)
        return turn

    def in_script(self, reply: str, turn: Turn) -> str:
        """Chinese is written as the request's tag asks, else as the household's does."""
        language, wanted = read_tag(turn.request.language or "zh")
        if language != "zh" or (turn.request.language or "zh").lower() == "zh":
            wanted = read_tag(self._settings.language)[1]
        return traditional(reply) if wanted and turn.language == "zh" else reply

    def _area_id(self, request: Request, last_named: str | None) -> str | None:
        if request.device_id and not request.area:
            return self.home.layout.device_areas.get(request.device_id)
        name = request.area or last_named or self._settings.area
        area = self.names.area(name) if name else None
        return area.id if area else None


def _plain(text: str) -> str:
    if len(text) > MAX_TEXT_CHARS:
        raise TooLargeError(f"text: it is over the limit of {MAX_TEXT_CHARS} characters.")
    spaced = " ".join(text.split())
    return "".join(char for char in spaced if unicodedata.category(char) not in _UNSEEN).strip()
