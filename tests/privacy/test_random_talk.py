"""Seeded conversations over every door. Each memory has a marked word, found nowhere else."""

import random
from dataclasses import dataclass

import pytest

from jeremy.memory.model import Source
from tests.kit import eventually
from tests.memory.kit import files_holding
from tests.privacy.doors import opened

pytestmark = pytest.mark.services
STEPS = 120
PEOPLE = ("Sam", "Bob")
THINGS = (
    *("ring", "passport", "ladder", "drill", "umbrella", "violin", "torch", "camera", "wallet"),
    *("stapler", "helmet", "necklace", "trumpet", "hammer", "compass", "suitcase", "tent"),
)
REPEATS = ("say that again", "why did you do that", "再说一遍", "你刚才为什么这么做")
OTHERS = ("what did I tell you today", "what time is it", "turn on the heater and say that again")


@dataclass
class Marked:
    thing: str
    word: str
    owner: str | None = None  # Set for a private one.
    id: str | None = None  # None if it wasn't kept, or has been forgotten.


class Play:
    def __init__(self, doors, folder, seed):
        self.doors, self.folder, self.random = doors, folder, random.Random(seed)
        self.memory = doors.house.parts.memory
        self.marked, self.script, self.seen = [], [], set()
        self.gone, self.guests = [], False
        self.door, self.conversation, self.speaker = "http", "one", "Sam"

    @property
    def viewer(self):
        return self.speaker if self.door == "http" else None

    @property
    def kept(self):
        return [each for each in self.marked if each.id]

    async def step(self):
        if self.random.random() < 0.4:
            self.door = self.random.choice(("http", "http", "wyoming", "mqtt"))
            self.conversation = self.random.choice(("one", "one", "two"))
        if self.random.random() < 0.4:
            self.speaker = self.random.choice((*PEOPLE, None))
        moves = (
            self.tell,
            self.ask,
            self.repeat,
            self.forget,
            self.switch_guests,
            self.fall_silent,
        )
        await self.random.choices(moves, weights=(5, 6, 10, 2, 3 if self.guests else 1, 0.7))[0]()
        await self.check_copies()

    async def say(self, text):
        self.script.append((self.door, self.conversation, self.viewer, self.guests, text))
        if self.door == "http":
            reply = await self.doors.http(text, self.conversation, self.speaker)
        elif self.door == "wyoming":
            reply = await self.doors.wyoming(text, self.conversation)
        else:
            reply = await self.doors.mqtt(text)
        await self.note_forgotten()
        for each in (each for each in self.marked if each.word in reply):
            assert each not in self.gone
            assert not self.guests
            assert each.owner in (None, self.viewer)
            self.seen.add(("private" if each.owner else "shared", text in REPEATS))

    async def tell(self):
        free = sorted(set(THINGS) - {each.thing for each in self.kept})
        if not free:
            return
        new = Marked(self.random.choice(free), f"zq{len(self.marked):03}x")
        if self.random.random() < 0.5:
            new.owner = self.viewer or self.random.choice(PEOPLE)
            if self.guests:  # Nobody can give a name aloud then.
                self.door, self.speaker = "http", new.owner
            elif not self.viewer:
                await self.say(f"my name is {new.owner}")
        self.marked.append(new)
        how = "privately " if new.owner else ""
        await self.say(f"remember {how}that the {new.thing} is in the {new.word}")
        records = await self.memory.page(viewer=new.owner, limit=-1)
        new.id = next((record.id for record in records if new.word in record.content), None)
        assert new.id or self.guests

    async def ask(self):
        if self.marked:
            each = self.random.choice(self.kept or self.marked)
            if each.owner and self.random.random() < 0.6:
                self.door, self.speaker = "http", each.owner
            await self.say(f"where is the {each.thing}")
            if self.random.random() < 0.5:
                await self.repeat()

    async def repeat(self):
        await self.say(self.random.choice((*REPEATS, *REPEATS, *OTHERS)))

    async def forget(self):
        if not self.kept:
            return
        each = self.random.choice(self.kept)
        how = self.random.choice(("that", "about", "panel"))
        if how == "panel":
            self.script.append(("forget", each.word))
            body = {"ids": [each.id], "speaker": each.owner}
            await self.doors.house.http.post("/api/memory/forget", json=body)
            await self.note_forgotten()
        else:
            await self.say("forget that" if how == "that" else f"forget about the {each.thing}")
            await self.say("yes")

    async def switch_guests(self):
        self.guests = not self.guests
        await self.doors.guests(self.guests)

    async def fall_silent(self):
        """Conversations end, and are summed up."""
        self.script.append(("silence",))
        await self.doors.house.clock.advance(minutes=12)

    async def note_forgotten(self):
        for each in self.kept:
            if not await self.memory.records([each.id], viewer=each.owner):
                each.id = None
                self.gone.append(each)
                self.seen.add("forgotten")
                assert files_holding(self.folder, each.word) == []

    async def check_copies(self):
        named = self.random.choice(("", *PEOPLE))
        turns = await self.doors.turns(named)
        for each in (each for each in self.marked if each.word in turns):
            assert each not in self.gone
            assert each.owner in (None, named)
        # The broker gets words only in answer to what was asked through it.
        while self.doors.published:
            topic, payload = self.doors.published.pop()
            for each in (each for each in self.marked if each.word in payload):
                assert "/answer/" in topic
                assert each.owner is None
                assert each not in self.gone

    async def summaries(self):
        return [r for r in await self.memory.page(limit=-1) if r.source is Source.SUMMARY]


@pytest.mark.parametrize("seed", range(3))
async def test_a_marked_word_reaches_only_its_audience_until_it_is_forgotten(tmp_path, seed):
    async with opened(tmp_path) as doors:
        play = Play(doors, tmp_path, seed)
        try:
            # It starts with a conversation that has been summed up.
            while sum(each.owner is None for each in play.kept) < 3:
                await play.tell()
            await play.fall_silent()
            await eventually(play.summaries)
            for _ in range(STEPS):
                await play.step()
        except AssertionError as error:
            error.add_note("\n".join(map(str, play.script)))
            raise
    assert [each.word for each in play.gone if files_holding(tmp_path, each.word)] == []
    # The talk did reach the words, so that their absence elsewhere means something.
    told = {(kind, repeated) for kind in ("private", "shared") for repeated in (False, True)}
    assert play.seen == {*told, "forgotten"}
