"""What can be asked of music, beside the pausing, skipping and volume of any player."""

from dataclasses import dataclass
from enum import StrEnum, auto

from jeremy.core.intent import Intent, Stakes


class MediaKind(StrEnum):
    RADIO = auto()
    PODCAST = auto()
    AUDIOBOOK = auto()
    PLAYLIST = auto()
    ALBUM = auto()


class Move(StrEnum):
    ADD = auto()  # It goes on where it is, too.
    TRANSFER = auto()
    UNGROUP = auto()


class PlayMode(StrEnum):
    REPEAT_ONE = auto()
    REPEAT_ALL = auto()
    REPEAT_OFF = auto()
    SHUFFLE = auto()
    IN_ORDER = auto()
    RESTART = auto()


class Opinion(StrEnum):
    LIKE = auto()
    DISLIKE = auto()
    PLAYLIST = auto()  # Making one, or changing what is in it.


@dataclass(frozen=True)
class PlayMedia(Intent):
    topic = "music"
    stakes = Stakes.CHANGES
    never_guessed = ("kind",)
    query: tuple[str, ...] = ()  # A title, an artist, a genre or a station, or several of those.
    app: str = ""  # As "Spotify".
    where: tuple[str, ...] = ()  # Rooms, floors and players.
    kind: MediaKind | None = None
    shuffled: bool = False


@dataclass(frozen=True)
class MoveMedia(Intent):
    """About what is already playing."""

    topic = "music"
    stakes = Stakes.CHANGES
    where: tuple[str, ...] = ()
    source: str = ""  # The room or player that it is to come from.
    move: Move | None = None


@dataclass(frozen=True)
class SetPlayMode(Intent):
    topic = "music"
    stakes = Stakes.CHANGES
    mode: PlayMode | None = None
    where: tuple[str, ...] = ()


@dataclass(frozen=True)
class RateMusic(Intent):
    """Home Assistant's players have no likes, and no way to edit a playlist."""

    topic = "music"
    opinion: Opinion | None = None
