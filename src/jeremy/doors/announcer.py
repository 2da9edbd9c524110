"""Finds somewhere to say an announcement."""

from dataclasses import replace

from jeremy.core.ports import Announcement, Announcer


class Announcers:
    """Each one takes the announcements that are for its own speakers, and declines the rest."""

    def __init__(self) -> None:
        self._announcers: list[Announcer] = []

    def add(self, announcer: Announcer) -> None:
        self._announcers.append(announcer)

    async def announce(self, announcement: Announcement) -> bool:
        """What a satellite can't say is said in the room."""
        for attempt in dict.fromkeys([announcement, replace(announcement, device_id=None)]):
            for announcer in self._announcers:
                if await announcer.announce(attempt):
                    return True
        return False
