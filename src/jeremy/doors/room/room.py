"""The room does one thing at a time: a talk, an announcement, an alarm or a visit."""

import asyncio
import logging
import time
import uuid
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import aclosing, suppress
from dataclasses import dataclass, field
from functools import partial

from jeremy.core.clock import Clock
from jeremy.core.controls import Controls, ControlValues
from jeremy.core.errors import JeremyError
from jeremy.core.ports import Announcement, Assistant
from jeremy.core.signal import Signal
from jeremy.core.status import State, Status
from jeremy.doors.recordings import Recordings
from jeremy.doors.room.alarm import Alarm
from jeremy.doors.room.ear import Ear
from jeremy.doors.room.microphone import MicrophoneWatch
from jeremy.doors.room.mouth import Mouth
from jeremy.doors.room.player import Player
from jeremy.doors.room.state import LIMITS_S, RoomState
from jeremy.doors.room.talk import Surroundings, Talk
from jeremy.doors.room.visit import Visit
from jeremy.doors.speech import Speech
from jeremy.language.phrasebook import Phrasebook
from jeremy.settings import Settings
from jeremy_voice import sounds
from jeremy_voice.audio import Audio
from jeremy_voice.devices import SoundCard
from jeremy_voice.errors import DeviceError
from jeremy_voice.listening import Wake

_LOGGER = logging.getLogger(__name__)
_WORDS = Phrasebook("speaker")
_RETRY_S = (1.0, 2.0, 5.0, 15.0)
_SAME_CONVERSATION_S = 120.0  # Within this, "it" still means what it did before the wake word.
_MAX_WAITING = 20


@dataclass(eq=False)
class _Job:
    """Something that waits for its turn in the room."""

    state: RoomState
    work: Callable[[], Awaitable[None]]
    task: asyncio.Task[None] | None = None
    ended: asyncio.Event = field(default_factory=asyncio.Event)


class Room:
    def __init__(
        self,
        settings: Settings,
        card: SoundCard,
        speech: Speech,
        assistant: Assistant,
        controls: Controls,
        status: Status,
        clock: Clock,
    ) -> None:
        self._card = card
        self._speech = speech
        self._controls = controls
        self._status = status
        self._mouth = Mouth(
            card, speech, controls, lambda: settings.is_quiet_at(clock.now().time())
        )
        self._ear = Ear(speech, self._mouth, card.mixer)
        self._microphone = MicrophoneWatch(status, self._ear.phrase)
        self._surroundings = Surroundings(
            assistant,
            speech,
            self._ear,
            self._mouth,
            self._enter,
            Recordings(settings.data, clock, wanted=settings.keep_audio).keep,
            self._can_listen,
            lambda: settings.follow_up_s if self._hears_only_people() else 0,
            self._duck,
        )
        self.player = Player(card, controls)
        self.ducking: Signal[bool] = Signal()  # Whether music has to be low.
        self.ducking.listen(self.player.duck)
        self._ducked = False
        self._capturing = False
        self._mute_changed = asyncio.Event()
        self._activity: asyncio.Task[None] | None = None
        self._limit: asyncio.Timeout | None = None
        self._waiting: deque[_Job] = deque()
        self._conversation = ("", -_SAME_CONVERSATION_S)  # Its id, and when it was last used.
        self.state = self._resting_state()
        self.state_changed: Signal[RoomState] = Signal()
        self._ear.woken.listen(self._wake)
        self._mouth.saying.listen(self._speaking)
        controls.changed.listen(self._controls_changed)

    @property
    def level(self) -> float:
        """How loud the microphone is now, from 0 to 1."""
        return self._ear.level

    @property
    def wake_word(self) -> str:
        """The phrase to say."""
        return self._ear.phrase

    async def run(self) -> None:
        """Keep the microphone open, except while muted, and find it again when it is lost."""
        failures = 0
        try:
            while True:
                self._mute_changed.clear()
                if self._controls.values.muted:
                    self._status.report("room", State.OK, "The microphone is muted.")
                    await self._mute_changed.wait()
                    continue
                try:
                    while not self._controls.values.muted:
                        await self._capture()
                except DeviceError as error:
                    self._microphone.lost(str(error))
                    failures = 0 if self._capturing else min(failures + 1, len(_RETRY_S) - 1)
                    self._capture_ended()
                    await asyncio.sleep(_RETRY_S[failures])
                else:
                    self._capture_ended()
        finally:
            self._waiting.clear()
            if self._activity:
                self._activity.cancel()
                await asyncio.wait([self._activity])
            await self.player.close()

    def push_to_talk(self) -> None:
        """As the wake word. With no microphone to listen to, it only stops what is sounding."""
        if self._can_listen():
            self._wake(None)
        else:
            self.stop()

    @property
    def is_ringing(self) -> bool:
        return self.state is RoomState.RINGING

    def stop(self) -> bool:
        """End a reply, an announcement or an alarm, and tell whether one was sounding."""
        sounding = self.state in (RoomState.SPEAKING, RoomState.RINGING)
        if sounding and self._activity:
            self._activity.cancel()
        return sounding

    async def announce(self, announcement: Announcement) -> bool:
        """It waits for a talk to end. In quiet hours only an alarm is taken."""
        hushed = self._mouth.is_quiet() and not announcement.alarm
        if announcement.device_id or hushed or len(self._waiting) >= _MAX_WAITING:
            return False
        try:
            if self._activity is None:
                await self._mouth.play(Audio(b""))
        except JeremyError:
            return False
        if self.state is RoomState.RINGING and self._activity and announcement.alarm:
            self._activity.cancel()  # The newer alarm takes over, so that one "stop" is enough.
        if announcement.alarm:
            alarm = Alarm(announcement, self._speech, self._ear, self._mouth)
            self._waiting.append(_Job(RoomState.RINGING, alarm.ring))
        else:
            self._waiting.append(_Job(RoomState.SPEAKING, partial(self._say, announcement)))
        self._go_on()
        return True

    async def host(self, work: Callable[[Visit], Awaitable[None]]) -> None:
        """Give Home Assistant a turn. Returns when that is over, in whichever way."""
        if len(self._waiting) >= _MAX_WAITING:
            return
        job = _Job(RoomState.SPEAKING, partial(work, Visit(self._surroundings)))
        self._waiting.append(job)
        self._go_on()
        try:
            await job.ended.wait()
        finally:
            if job.task:
                job.task.cancel()
            elif job in self._waiting:
                self._waiting.remove(job)

    def speak_through(self, player: Callable[[str], Awaitable[None]]) -> None:
        """Have another player say the words. Chimes and alarms stay here."""
        self._mouth.other_player = player

    async def test_speaker(self) -> None:
        """Play a chime and a sentence. Raises `UnavailableError` with the cause if it can't."""
        await self._mouth.play(sounds.ATTENTION)
        await self._mouth.say(_WORDS.say(self._speech.language, "test"), self._speech.language)

    async def _capture(self) -> None:
        async with aclosing(self._card.capture()) as blocks:
            async for pcm in blocks:
                if self._controls.values.muted:
                    return
                if not self._capturing:
                    self._capturing = True
                    self._go_on()
                self._ear.feed(pcm)
                self._microphone.hear(pcm, playing=self._ear.hears_speaker)
                if self._activity is None and self._microphone.wants_reopening():
                    return

    def _capture_ended(self) -> None:
        if self._capturing:
            self._capturing = False
            self._ear.reset()
        if self._activity and self.state is RoomState.LISTENING:
            self._activity.cancel()
        self._go_on()

    def _controls_changed(self, values: ControlValues) -> None:
        if not values.muted:
            self._mute_changed.set()
        self._go_on()

    def _wake(self, wake: Wake | None) -> None:
        interrupted = self.state in (RoomState.THINKING, RoomState.SPEAKING, RoomState.RINGING)
        conversation_id, used = self._conversation
        if self._activity is None and time.monotonic() - used >= _SAME_CONVERSATION_S:
            conversation_id = ""
        self._conversation = conversation_id or f"room-{uuid.uuid4().hex}", time.monotonic()
        if not self._speech.can_hear:
            self._begin(RoomState.SPEAKING, partial(self._mouth.play, sounds.FAILURE))
            return
        talk = Talk(self._surroundings, self._conversation[0], wake, interrupted=interrupted)
        self._begin(RoomState.LISTENING, partial(self._talk, talk))

    async def _talk(self, talk: Talk) -> None:
        try:
            await talk.run()
        finally:
            self._conversation = self._conversation[0], time.monotonic()

    async def _say(self, announcement: Announcement) -> None:
        await self._mouth.play(sounds.ATTENTION)
        await self._mouth.say(announcement.text, announcement.language)

    def _go_on(self) -> None:
        """If nothing is under way, take the next job, or rest."""
        if self._activity:
            return
        if not self._waiting:
            self._enter(self._resting_state())
            return
        job = self._waiting.popleft()
        job.task = self._begin(job.state, job.work)
        job.task.add_done_callback(lambda _: job.ended.set())

    def _begin(self, state: RoomState, work: Callable[[], Awaitable[None]]) -> asyncio.Task[None]:
        if previous := self._activity:
            previous.cancel()
        self._limit = None
        self._enter(state)
        self._activity = asyncio.create_task(self._limited(work, previous))
        self._activity.add_done_callback(self._ended)
        return self._activity

    async def _limited(
        self, work: Callable[[], Awaitable[None]], previous: asyncio.Task[None] | None
    ) -> None:
        if previous:
            await asyncio.wait([previous])
        try:
            async with asyncio.timeout(LIMITS_S[self.state]) as self._limit:
                await work()
            return
        except TimeoutError:
            _LOGGER.warning("The room was %s for too long, and has given up.", self.state)
        except JeremyError as error:
            _LOGGER.warning("The room couldn't go on: %s", error)
        except Exception:
            _LOGGER.exception("The room couldn't go on")
        finally:
            self._limit = None
        with suppress(JeremyError):
            await self._mouth.play(sounds.FAILURE)

    def _ended(self, task: asyncio.Task[None]) -> None:
        if task is self._activity:
            self._activity = None
            self._ear.connect(None)
            self._go_on()

    def _speaking(self, _: object) -> None:
        if self._activity and self.state is not RoomState.RINGING:
            self._enter(RoomState.SPEAKING)

    def _can_listen(self) -> bool:
        return self._capturing and not self._controls.values.muted

    def _hears_only_people(self) -> bool:
        """Without the wake word, a song or a reply from elsewhere could be taken for a request."""
        return not (self.player.is_playing or self._mouth.other_player)

    def _duck(self, ducked: bool) -> None:
        if ducked != self._ducked:
            self._ducked = ducked
            self.ducking.send(ducked)

    def _resting_state(self) -> RoomState:
        if self._controls.values.muted:
            return RoomState.MUTED
        return RoomState.IDLE if self._capturing else RoomState.OFF

    def _enter(self, state: RoomState) -> None:
        if self._limit and not self._limit.expired() and state in LIMITS_S:
            self._limit.reschedule(asyncio.get_running_loop().time() + LIMITS_S[state])
        self._duck(state in LIMITS_S)
        if state is not self.state:
            self.state = state
            self.state_changed.send(state)
