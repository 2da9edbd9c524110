"""Tells households to a real memory, asks their questions, and labels what the search finds."""

import re
import tempfile
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path

from bench.household.scripts import UNANSWERABLE, Asked, Said, Step
from jeremy.core.locale import Locale
from jeremy.memory.answering import Question, retell
from jeremy.memory.answering.model import Statement
from jeremy.memory.answering.scales import Scales
from jeremy.memory.answering.search import Candidate, Search, promise
from jeremy.memory.answering.signals import Signals
from jeremy.memory.memory import Memory
from jeremy.memory.model import Draft, Record
from jeremy.memory.tagging import antecedent
from jeremy.memory.words import has_cue
from jeremy.models.embedder import Embedder
from jeremy.models.judge import Judge
from tests.kit import VirtualClock
from training.stories import Asking, Story, Telling

Models = tuple[Judge, Embedder] | None
Rows = list[tuple[Signals, bool]]
# The skill takes these off before it keeps the words.
_REQUEST = re.compile(
    r"(please )?(remember|don't forget|make a note|note)( that)?[,:]? "
    r"|(请|帮我)?(记住|记一下|记着|记下|别忘了)[，：]?",
    re.IGNORECASE,
)


@dataclass(repr=False)  # asyncio.run takes the repr of its result, and that would take minutes.
class Examples:
    """For each of the heads."""

    answers: Rows = field(default_factory=list)
    revises: Rows = field(default_factory=list)
    replaces: Rows = field(default_factory=list)


class Rehearsal:
    def __init__(self, memory: Memory, clock: VirtualClock, models: Models, language: str) -> None:
        self.memory, self.clock = memory, clock
        self._models = models
        self._locale = Locale(language, None)
        self._last: Record | None = None

    async def tell(self, said: Said, *, follows: bool = True) -> Record:
        self.clock.jump(seconds=20 if follows else 600)
        request = _REQUEST.match(said.text)
        text = said.text[request.end() :] if request else said.text
        meant = antecedent(text, self._last) if follows and self._last else None
        draft = Draft(content=text, speaker=said.speaker, antecedent=meant, conversation_id="home")
        self._last = await self.memory.encode(draft)
        return self._last

    def question(self, said: Said) -> Question:
        return Question(said.text, self.clock.now(), self._locale, said.speaker)

    def search(self, said: Said) -> Search:
        return Search(self.memory, self.question(said), Scales(self._models))

    async def questions(self, steps: Sequence[Step]) -> AsyncIterator[Asked]:
        """Plays a script, and stops at each question."""
        for step in steps:
            if isinstance(step, int):
                self.clock.jump(days=step)
                self._last = None
            elif isinstance(step, Said):
                await self.tell(step)
            else:
                yield step


@asynccontextmanager
async def rehearsal(models: Models, language: str) -> AsyncIterator[Rehearsal]:
    clock = VirtualClock()
    with tempfile.TemporaryDirectory() as folder:
        async with Memory.open(Path(folder), clock) as memory:
            if models:
                await memory.use_embedder(models[1])
            yield Rehearsal(memory, clock, models, language)


async def play_stories(house: Rehearsal, stories: Sequence[Story], examples: Examples) -> None:
    """Each story's opening is told first, then what follows it up, and last the changes."""
    ids: dict[Telling, str] = {}
    rounds: list[list[Telling]] = [[], [], []]
    for story in stories:
        at = 0
        for place, telling in enumerate(story.tellings):
            if place and not telling.follows:
                at = 2 if telling.changes or at == 2 else 1
            rounds[at].append(telling)
    for tellings in rounds:
        house.clock.jump(hours=8)
        for telling in tellings:
            ids[telling] = (await house.tell(telling.said, follows=telling.follows)).id
    for story in stories:
        for asking in story.askings:
            await _ask_story(house, asking, ids, examples)


async def _ask_story(
    house: Rehearsal, asking: Asking, ids: dict[Telling, str], examples: Examples
) -> None:
    versions = {each: [each] for each in asking.answers}
    for chain in versions.values():
        for telling in ids:
            if telling.changes is chain[-1]:
                chain.append(telling)
    chains = [[ids[each] for each in chain] for chain in versions.values()]
    is_changed = asking.mark != "="
    right = {each for chain in chains for each in (chain if is_changed else chain[:1])}
    search = house.search(asking.said)
    candidates = await search.candidates()
    for candidate in candidates:
        own = set(map(_id, candidate.statements))
        if asking.mark != "^":
            examples.answers.append((candidate.signals, len(own) == 1 and own <= right))
        elif len(own) == 1 and own <= set(chains[-1]):
            if candidate.statements[0].renamed:  # Without that, nothing shows if it is right.
                examples.answers.append((candidate.signals, True))
        else:
            examples.answers.append((candidate.signals, all(own & set(c) for c in chains)))
    for chain in chains:
        asked = is_changed and (asking.mark != "^" or chain is chains[-1])
        for record in await house.memory.records(chain if is_changed else chain[:1]):
            await _changes(search, search.statement(record), chain, examples, asked=asked)


async def play_script(house: Rehearsal, steps: Sequence[Step], examples: Examples) -> None:
    """A script has only patterns for the reply, so the likeliest memory that fits one is right."""
    texts: dict[str, str] = {}
    async for asked in house.questions(steps):
        if has_cue(asked.said.text, "asks_past") and asked.kind == "change":
            continue
        search, question = house.search(asked.said), house.question(asked.said)
        candidates = sorted(await search.candidates(), key=promise, reverse=True)
        if asked.kind == UNANSWERABLE:
            examples.answers += [(each.signals, False) for each in candidates]
            continue
        for record in await house.memory.page(limit=-1):
            if record.id not in texts:
                retold = retell(record, question.now, question.locale, None)
                texts[record.id] = f"{record.content} {retold}"
        fitting = {key for key, text in texts.items() if asked.is_in(text)}
        stale = {key for key, text in texts.items() if asked.is_outdated(text)} - fitting
        size = 2 if "hops" in asked.kind else 1
        new, old = (_likeliest(candidates, each, size) for each in (fitting, stale))
        if not fitting:
            continue
        for each in candidates:
            fits = not (fitting | stale).isdisjoint(map(_id, each.statements))
            if each in (new, old) or not fits or len(each.statements) > size:
                examples.answers.append((each.signals, each in (new, old)))
            elif len(each.statements) < size and each.statements[0].renamed:
                examples.answers.append((each.signals, True))
        for statement in (s for each in (new, old) if each for s in each.statements):
            if _id(statement) in stale or (size == 1 and _id(statement) in fitting):
                changing = fitting if _id(statement) in stale else ()
                await _changes(search, statement, changing, examples, asked=True)


async def _changes(
    search: Search, old: Statement, changing: Collection[str], examples: Examples, *, asked: bool
) -> None:
    for later in await search.successors(old):
        revises = _id(later.statement) in changing
        examples.revises.append((later.signals, revises))
        examples.replaces.append((later.signals, revises and asked))


def _likeliest(candidates: Sequence[Candidate], ids: set[str], size: int) -> Candidate | None:
    sized = (each for each in candidates if len(each.statements) == size)
    return next((each for each in sized if not ids.isdisjoint(map(_id, each.statements))), None)


def _id(statement: Statement) -> str:
    return statement.record.id
