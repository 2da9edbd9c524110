"""Finds something that a room's players can play, without starting it."""

import asyncio
import logging
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from jeremy.core.errors import UnavailableError
from jeremy.core.plan import Change
from jeremy.home import media
from jeremy.home.features import MediaFeature
from jeremy.home.media import MediaItem
from jeremy.home.model import Entity, Home
from jeremy.language.lexicon import words_of
from jeremy.language.numbers import find_numbers, write_number
from jeremy.language.search import bare_words, holds, keywords
from jeremy.skills.music.intents import MediaKind, PlayMedia
from jeremy.skills.music.players import BOOK, Room, is_screen

_LOGGER = logging.getLogger(__name__)
_PATIENCE_S = 4
_DEEPEST_FOLDER = 2  # An artist's, then an album's.
_SPELT_ALIKE = 0.85
_CLASSES = {
    MediaKind.RADIO: ("channel", "music"),
    MediaKind.PODCAST: ("podcast", "episode"),
    MediaKind.PLAYLIST: ("playlist",),
    MediaKind.ALBUM: ("album",),
}


@dataclass
class Finder:
    """For one request."""

    home: Home
    intent: PlayMedia
    language: str
    failed: bool = False  # A search gave no answer, so what wasn't found may still be there.

    async def find(self, room: Room) -> Change | None:
        """A source of that very name comes first: "Netflix" is an app, whatever a search gives."""
        query, app = " ".join(self.intent.query), self.intent.app
        if not query:
            return self.source(room, app) if app else self._station(room)
        # Only the app itself can find a programme on a screen.
        in_app = self.source([each for each in room if is_screen(each)], app)
        if change := self.source(room, query) or in_app:
            return change
        try:
            async with asyncio.timeout(_PATIENCE_S):
                return await self._searched(room, query) or await self._from_files(room, query)
        except TimeoutError:
            self.failed = True
            return None

    def source(self, players: Iterable[Entity], name: str) -> Change | None:
        """The words must be half of a source's name: "Radio 4" is "BBC Radio 4"."""
        said = self._spelt(name)
        found = [
            (len(words), player, source)
            for player in players
            for source in _sources(player)
            if said and (words := self._spelt(source)) and _names(said, words)
        ]
        return _select(*min(found, key=lambda each: each[0])[1:]) if found else None

    def _station(self, room: Room) -> Change | None:
        """For a bare "the radio": the station that was last on, or else the only one."""
        marks = BOOK.data(self.language)["station_words"]
        for player in room if self.intent.kind is MediaKind.RADIO else ():
            stations = [s for s in _sources(player) if any(holds(s, [mark]) for mark in marks)]
            if (last := player.attributes.get("source")) in stations or len(stations) == 1:
                return _select(player, str(last if last in stations else stations[0]))
        return None

    async def _searched(self, room: Room, query: str) -> Change | None:
        """The order is the player's own, since a title needn't name its artist or its genre."""
        classes = _CLASSES.get(self.intent.kind, ()) if self.intent.kind else ()
        for player in (each for each in room if each.supports(MediaFeature.SEARCH_MEDIA)):
            try:
                found = await media.search_player(self.home, player, query)
            except UnavailableError as error:
                self._note(error)
                continue
            if playable := [item for item in found if item.can_play]:
                best = min(playable, key=lambda item: item.media_class not in classes)
                return best.played_on(player)
        return None

    async def _from_files(self, room: Room, query: str) -> Change | None:
        """File names are spaced in any way, so the longest word is sought and the rest checked."""
        player = next((each for each in room if each.supports(MediaFeature.PLAY_MEDIA)), None)
        if player is None:
            return None
        wanted = keywords(query) or bare_words(query)
        longest = max(wanted, key=len, default=query)
        try:
            for sought in dict.fromkeys((query, longest, self.intent.query[0])):
                found = await media.search_sources(self.home, player, sought)
                fitting = [item for item in found if holds(_whole_name(item), wanted)]
                fitting.sort(key=lambda item: (not item.can_play, len(item.title)))
                if item := await self._first_playable(player, fitting, _DEEPEST_FOLDER):
                    return item.played_on(player)
        except UnavailableError as error:
            self._note(error)
        return None

    async def _first_playable(
        self, player: Entity, items: Sequence[MediaItem], depth: int
    ) -> MediaItem | None:
        unfit = ("image",) if is_screen(player) else ("image", "video")
        for item in items:
            if item.can_play and item.media_class not in unfit:
                return item
            if depth and not item.can_play:
                within = await media.open_folder(self.home, player, item)
                if first := await self._first_playable(player, within, depth - 1):
                    return first
        return None

    def _spelt(self, name: str) -> tuple[str, ...]:
        """With "four" as "4", and "+" as a word."""
        for number in reversed(list(find_numbers(name, self.language))):
            start, end = number.span
            name = f"{name[:start]} {write_number(number.value)} {name[end:]}"
        return tuple(filter(str.isalnum, words_of(name.replace("+", " plus ").replace(".", " "))))

    def _note(self, error: UnavailableError) -> None:
        _LOGGER.warning("A search for media failed: %s", error)
        self.failed = True


def _sources(player: Entity) -> list[str]:
    listed = player.attributes.get("source_list") or ()
    return list(map(str, listed)) if player.supports(MediaFeature.SELECT_SOURCE) else []


def _names(said: Sequence[str], source: Sequence[str]) -> bool:
    if "".join(said) == "".join(source):
        return True
    has_all = all(get_close_matches(word, source, 1, _SPELT_ALIKE) for word in said)
    return has_all and 2 * len(said) >= len(source)


def _select(player: Entity, source: str) -> Change:
    data = {"source": source}
    return Change(entity_id=player.id, service="media_player.select_source", data=data)


def _whole_name(item: MediaItem) -> str:
    """A file's folders often name its artist."""
    path = item.id.removeprefix(media.LOCAL_MEDIA) if item.id.startswith(media.LOCAL_MEDIA) else ""
    return f"{item.title} {path}".translate(str.maketrans("_/-.", "    "))
