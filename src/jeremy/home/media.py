"""What there is to play: a player's own search, and Home Assistant's media sources."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Any

from jeremy.core.plan import Change
from jeremy.home.model import Entity, Home

SEARCH_PLAYER = "media_player.search_media"
SEARCH_SOURCES = "media_source.search_media"
BROWSE_SOURCES = "media_source.browse_media"
LOCAL_MEDIA = "media-source://media_source"


@dataclass(frozen=True)
class MediaItem:
    title: str
    id: str
    type: str
    media_class: str
    can_play: bool  # A folder can't be played, only opened.

    def played_on(self, player: Entity) -> Change:
        data = {"media_content_id": self.id, "media_content_type": self.type}
        data_and_title = data | {"extra": {"title": self.title}}
        return Change(entity_id=player.id, service="media_player.play_media", data=data_and_title)


async def search_player(home: Home, player: Entity, query: str) -> list[MediaItem]:
    found = await home.fetch(player.id, SEARCH_PLAYER, {"search_query": query})
    return _items(found["result"])


async def search_sources(home: Home, player: Entity, query: str) -> list[MediaItem]:
    """Local media gives the files and folders whose names hold the query, letter for letter."""
    found = await home.fetch(player.id, SEARCH_SOURCES, {"search_query": query})
    return _items(found["result"])


async def open_folder(home: Home, player: Entity, folder: MediaItem) -> list[MediaItem]:
    found = await home.fetch(player.id, BROWSE_SOURCES, {"media_content_id": folder.id})
    return _items(found["children"])


def _items(given: Iterable[Mapping[str, Any]]) -> list[MediaItem]:
    return [
        MediaItem(
            _title(each),
            each["media_content_id"],
            each["media_content_type"] or "",
            each["media_class"],
            each["can_play"],
        )
        for each in given
    ]


def _title(given: Mapping[str, Any]) -> str:
    title = str(given["title"])
    is_file = given["can_play"] and given["media_content_id"].startswith(LOCAL_MEDIA)
    return PurePosixPath(title).stem.replace("_", " ") if is_file else title
