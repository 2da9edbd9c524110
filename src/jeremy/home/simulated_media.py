"""What a simulated player can find, and what playing and grouping do to it.

A player's `library` attribute stands for its music service: each item is a `title`, with an
optional `artist`, `kind` (Home Assistant's media class) and `tags`.
"""

import mimetypes
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path, PurePosixPath
from typing import Any

import yaml

from jeremy.home.media import LOCAL_MEDIA

_Data = Mapping[str, Any]
_FOLDER = f"{LOCAL_MEDIA}/local/"
NOW_PLAYING = ("media_title", "media_artist", "media_content_id", "media_content_type", "source")


@cache
def stock_library() -> tuple[_Data, ...]:
    """That of a player which lists none."""
    return tuple(yaml.safe_load(Path(__file__).with_name("demo_library.yaml").read_bytes()))


def search_library(library: Iterable[_Data], query: str) -> list[_Data]:
    def has_every_word(item: _Data) -> bool:
        text = " ".join(map(str, [item["title"], item.get("artist", ""), *item.get("tags", ())]))
        return all(word in text.casefold() for word in query.casefold().split())

    return [
        _result(str(item["title"]), _id(item), item.get("kind", "track"), "music")
        for item in filter(has_every_word, library)
    ]


def search_files(files: Iterable[str], query: str) -> list[_Data]:
    return [each for each in _entries(files) if query.casefold() in each["title"].casefold()]


def list_folder(files: Iterable[str], folder_id: str) -> list[_Data]:
    entries = _entries(files)
    return [each for each in entries if each["media_content_id"].rpartition("/")[0] == folder_id]


def now_playing(library: Iterable[_Data], data: _Data) -> dict[str, Any]:
    """The attributes after `play_media`."""
    content_id = data["media_content_id"]
    item: _Data = next((each for each in library if _id(each) == content_id), {})
    return dict.fromkeys(NOW_PLAYING) | {
        "media_title": item.get("title", PurePosixPath(content_id).stem),
        "media_artist": item.get("artist"),
        "media_content_id": content_id,
        "media_content_type": data["media_content_type"],
    }


def _id(item: _Data) -> str:
    return f"library://{item['title']}"


def _entries(files: Iterable[str]) -> list[_Data]:
    paths = set(map(PurePosixPath, files))
    folders = {folder for path in paths for folder in path.parents if folder.name}
    entries = [_result(each.name, f"{_FOLDER}{each}", "directory", "") for each in folders]
    for path in paths:
        mime_type = mimetypes.guess_type(path.name)[0] or ""
        kind = mime_type.partition("/")[0].replace("audio", "music")
        entries.append(_result(path.name, f"{_FOLDER}{path}", kind, mime_type))
    return sorted(entries, key=lambda entry: entry["title"])


def _result(title: str, content_id: str, media_class: str, content_type: str) -> _Data:
    return {
        "title": title,
        "media_content_id": content_id,
        "media_content_type": content_type,
        "media_class": media_class,
        "can_play": media_class != "directory",
    }
