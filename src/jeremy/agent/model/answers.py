"""The two specialists that answer in the model's own words."""

from contextlib import aclosing
from dataclasses import dataclass
from pathlib import PurePath

from jeremy.agent.model import history
from jeremy.agent.model.prompts import Prompts, earlier_words, instruction, labelled, message
from jeremy.agent.model.prose import claims_a_deed, is_backed, is_machine_talk, sentences
from jeremy.agent.model.reading import Reading
from jeremy.agent.model.sources import Sources
from jeremy.agent.model.speaker import Speaker
from jeremy.core.turn import Turn
from jeremy.memory.words import terms
from jeremy.models.llm import LanguageModel, Prompt

_SENTENCES = 3  # More is a lecture, unless a story or the like was asked for.
_FACT_TOKENS = 60


@dataclass(frozen=True)
class Answers:
    model: LanguageModel
    prompts: Prompts
    speaker: Speaker
    turn: Turn
    reading: Reading
    sources: Sources

    async def chat(self) -> None:
        """Spoken sentence by sentence, up to the first that mustn't be."""
        turn, earlier = self.turn, history.recent(self.turn)
        turn.trace.told |= self.sources.origin
        history.mark_used((*earlier, *history.summary(turn)), turn)
        now = message(
            earlier_words(turn),
            labelled("memories", *self.sources.memories),
            labelled("today", f"{turn.now:%A %-d %B %Y}") if "today" in self.reading.cues else "",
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
                if claims_a_deed(sentence, story="story" in self.reading.cues):
                    self.speaker.decline("did_nothing")
                    return
                self.speaker.say(sentence)
                said.append(sentence)
                if len(said) == _SENTENCES and "story" not in self.reading.cues:
                    return

    async def from_sources(self) -> bool:
        """One sentence, said only if the sources bear it out. Small models invent birthdays."""
        turn, notes = self.turn, self.sources.notes
        told = [
            each
            for each in (*history.summary(turn), *history.recent(turn))
            if not each.heard.endswith(("?", "？"))
            and self.reading.terms.intersection(terms(each.heard))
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
        new = set(terms(answer)) - self.reading.terms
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
