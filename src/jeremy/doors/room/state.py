"""What the room is doing, and for how long it may."""

from enum import StrEnum


class RoomState(StrEnum):
    OFF = "off"  # There is no microphone.
    MUTED = "muted"
    IDLE = "idle"  # Waiting for the wake word.
    LISTENING = "listening"
    THINKING = "thinking"
    SPEAKING = "speaking"
    RINGING = "ringing"


# Past its limit, whatever is under way is given up. Each piece of a reply has a limit of its own.
LIMITS_S = {
    RoomState.LISTENING: 75.0,
    RoomState.THINKING: 120.0,
    RoomState.SPEAKING: 120.0,
    RoomState.RINGING: 600.0,
}
