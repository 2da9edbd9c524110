"""Made-up memories and questions, a fifth of them Chinese, with words drawn by Zipf's law."""

import random
from datetime import UTC, datetime, timedelta
from itertools import accumulate
from pathlib import Path

from tokenizers import Tokenizer

from jeremy.memory.model import Claim, Draft, Extraction, Kind, Mention, Record, Relation, new_id
from jeremy.models.bert import TOKENIZER

START = datetime(2020, 1, 1, tzinfo=UTC)
_SPEAKERS = ("Ann", "Bob", "Cleo", "Dev")
_TURNS_A_CONVERSATION = 5
_STATEMENTS = {
    "en": (
        "the {thing} is in the {place}",
        "I met {person} at the {place}",
        "{person} likes {thing}",
    ),
    "zh": ("{thing}放在{place}里", "我在{place}见到了{person}", "{person}喜欢{thing}"),
}
_QUESTIONS = {
    "en": (
        "where is the {thing}?",
        "what did Ann say about the {thing} and the {place} last month?",
        "what does the person I met at the {place} like?",
        "when did {person} first mention {words}?",
    ),
    "zh": ("{thing}在哪里", "我上个月在{place}见到的那个人喜欢什么", "{person}什么时候说过{words}"),
}


class Corpus:
    def __init__(self, model: Path, seed: int) -> None:
        self._chance = random.Random(seed)
        vocabulary = Tokenizer.from_file(str(model / TOKENIZER)).get_vocab()
        tokens = sorted(vocabulary, key=vocabulary.get)  # The commonest come first.
        english = [t for t in tokens if t.isascii() and t.isalpha() and len(t) > 3][:15_000]
        same = random.Random(0)
        han = [chr(code) for code in range(0x4E00, 0x4E00 + 2500)]
        self._words = {"en": english, "zh": ["".join(same.choices(han, k=2)) for _ in english]}
        self._shares = list(accumulate(1 / (rank + 10) for rank in range(len(english))))

    def question(self) -> str:
        language, slots = self._slots(3)
        return self._chance.choice(_QUESTIONS[language]).format(**slots)

    def draft(self) -> Draft:
        record = self.record(0)
        return Draft(content=record.content, speaker=record.speaker)

    def record(self, number: int) -> Record:
        """With what the parser would read from it, which is too slow to run 100,000 times."""
        language, slots = self._slots(self._chance.randint(2, 14))
        form, speaker = number % 3, self._chance.choice(_SPEAKERS)
        thing, place, person = (
            Mention(name=slots[kind.lower()], kind=kind)
            for kind in (Kind.THING, Kind.PLACE, Kind.PERSON)
        )
        subject, relation, target = (
            (thing, Relation.LOCATED_AT, place),
            (Mention(name=speaker, kind=Kind.PERSON), Relation.KNOWS, person),
            (person, Relation.RELATES_TO, thing),
        )[form]
        claim = Claim(
            subject=subject,
            relation=relation,
            predicate=("location", "knows", "like")[form],
            object=target,
            single=form == 0,
        )
        return Record(
            id=new_id(),
            content=f"{_STATEMENTS[language][form].format(**slots)}, {slots['words']}",
            shard="episodic" if form == 1 else "semantic",
            speaker=speaker,
            said_at=START + timedelta(minutes=20 * number),
            conversation_id=str(number // _TURNS_A_CONVERSATION),
            extraction=Extraction(mentions=(place,) * (form == 1), claims=(claim,)),
        )

    def _slots(self, more: int) -> tuple[str, dict[str, str]]:
        language = "zh" if self._chance.random() < 0.2 else "en"
        joint = " " if language == "en" else ""
        drawn = self._chance.choices(self._words[language], cum_weights=self._shares, k=more + 3)
        thing, place, person, *words = drawn
        slots = {"thing": thing, "place": place, "person": person.title()}
        return language, slots | {"words": joint.join(words)}
