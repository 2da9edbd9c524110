"""The two specialists that answer in the model's own words."""

from contextlib import aclosing
from dataclasses import dataclass
from pathlib import PurePath

from jeremy.agent.model import history
from jeremy.agent.model.case import Case
from jeremy.agent.model.claims import claims_a_deed, tells_the_present
from jeremy.agent.model.prompts import Prompts, earlier_words, instruction, labelled, message
from jeremy.agent.model.prose import is_backed, is_machine_talk, sentences
from jeremy.agent.model.sources import Sources
from jeremy.agent.model.speaker import BOOK, Speaker
from jeremy.language.text import fold
from jeremy.memory.words import terms
from jeremy.models.llm import LanguageModel, Prompt
from jeremy.skills.everyday.dates import CountDays
from jeremy.understanding.utterance import Mark

_SENTENCES = 3  # More is a lecture, unless a story or the like was asked for.
_FACT_TOKENS = 60


@dataclass(frozen=True)
class Answers:
    model: LanguageModel
    prompts: Prompts
    speaker: Speaker
    case: Case
    sources: Sources

    async def chat(self) -> None:
        """Spoken sentence by sentence, up to the first that mustn't be."""
        turn, earlier = self.case.turn, history.recent(self.case.turn)
        is_dated = self.case.utterance.marked(Mark.DAY) or self.case.belief(CountDays)
        is_story = any(word in fold(turn.text) for word in BOOK.data(turn.language)["at_length"])
        turn.trace.told |= self.sources.origin
        history.mark_used((*earlier, *history.summary(turn)), turn)
        now = message(
            earlier_words(turn),
            labelled("memories", *self.sources.memories),
            labelled("today", f"{turn.now:%A %-d %B %Y}") if is_dated else "",
            self.prompts.request(turn),
            instruction(turn.language),
        )
        prompt = self.prompts.build(self.prompts.fixed("chat"), earlier, [now])
        said: list[str] = []
        self.speaker.expect(self.model.wait_s(prompt))
        async with (
            aclosing(self.model.stream(prompt)) as pieces,
            aclosing(sentences(pieces)) as each,
        ):
            async for sentence in each:
                if is_machine_talk(sentence) or sentence in said:
                    return
                if claims_a_deed(sentence, story=is_story):
                    self.speaker.decline("did_nothing")
                    return
                if tells_the_present(sentence) and not is_story:
                    self.speaker.decline("cannot_look")
                    return
                self.speaker.say(sentence)
                said.append(sentence)
                if len(said) == _SENTENCES and not is_story:
                    return

    async def from_sources(self) -> bool:
        """One sentence, said only if the sources bear it out. Small models invent birthdays."""
        turn, notes = self.case.turn, self.sources.notes
        asked = set(terms(turn.text))
        told = [
            each
            for each in (*history.summary(turn), *history.recent(turn))
            if not each.heard.endswith(("?", "？")) and asked.intersection(terms(each.heard))
        ][-2:]
        own = [*self.sources.memories, *(history.gist(each) for each in told)]
        facts = list(dict.fromkeys([*own, *(note.text for note in notes)]))
        if not facts:
            return False
        self.sources.mark_used(turn)
        history.mark_used(told, turn)
        now = message(
            labelled("facts", *facts), self.prompts.request(turn), instruction(turn.language)
        )
        prompt = self.prompts.build(self.prompts.fixed("facts"), (), [now], max_tokens=_FACT_TOKENS)
        answer = await self._first_sentence(prompt)
        new = set(terms(answer)) - asked
        fact = max(facts, key=lambda each: len(set(terms(answer)).intersection(terms(each))))
        if (
            not new.intersection(terms(fact))
            or not is_backed(answer, f"{turn.text} {fact}", turn.language)
            or is_machine_talk(answer)
            or claims_a_deed(answer, story=True)
        ):
            return False
        self.speaker.say(answer)
        if fact not in own:
            self.speaker.tell("from_note", file=PurePath(notes[0].file).name)
        return True

    async def _first_sentence(self, prompt: Prompt) -> str:
        self.speaker.expect(self.model.wait_s(prompt))
        async with (
            aclosing(self.model.stream(prompt)) as pieces,
            aclosing(sentences(pieces)) as each,
        ):
            return await anext(each, "")
