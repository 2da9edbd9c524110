"""The room's own microphone and speaker."""

from jeremy.doors.room.room import Room
from jeremy.doors.room.state import RoomState

__all__ = ["Room", "RoomState"]
