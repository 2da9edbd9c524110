"""Who and what a sentence speaks of: its names, with their owners, and its pronouns."""

from collections.abc import Iterator
from dataclasses import dataclass

from jeremy.language.patterns import fold_in_place
from jeremy.memory.model import HOUSEHOLD, MAX_LABEL_CHARS, Kind, Mention
from jeremy.memory.tagging.features import WORDS
from jeremy.memory.tagging.tagger import KINDS, Sentence, Span

PRONOUN = "pronoun"
OTHERS = ("somebody", "something", "either")  # The pronouns that point back.


@dataclass
class Phrase:
    """A span, with what it stands for."""

    label: str
    start: int
    end: int
    text: str
    mention: Mention | None = None
    owner: "Phrase | None" = None
    owns: bool = False  # It is the owner of the next phrase, and so no subject or object.
    points_to: str = ""  # For a pronoun: a key of `pronouns` in graph.yaml.

    @property
    def names(self) -> bool:
        """Whether it is, or stands for, somebody or something."""
        return self.label in KINDS or self.label == PRONOUN

    @property
    def is_person(self) -> bool:
        if self.mention:
            return self.mention.kind is Kind.PERSON
        return self.points_to in ("somebody", "either")


def speaker_of(speaker: str | None) -> Mention:
    return Mention(name=speaker, kind=Kind.PERSON) if speaker else HOUSEHOLD


def fits(points_to: str, mention: Mention) -> bool:
    """Whether a pronoun can stand for it."""
    return points_to == "either" or (points_to == "somebody") == (mention.kind is Kind.PERSON)


def between(sentence: Sentence, first: Phrase, second: Phrase) -> str:
    return fold_in_place(sentence.text[first.end : second.start]).strip()


def pronouns(sentence: Sentence) -> Iterator[Phrase]:
    """A possessive counts only where it owns something: "her" is an object too."""
    lists = WORDS.data(sentence.language)
    meanings = {
        word: (points_to, table == "pronouns")
        for table in ("possessives", "pronouns")
        for points_to, words in lists[table].items()
        for word in words
    }
    for start, end, text, shape in sentence.words:
        if lists["segmented"] and text not in meanings:
            # jieba joins a pronoun to a short word after it, as in 我妈 and 他家.
            text = max((word for word in meanings if text.startswith(word)), key=len, default="")
            end = start + len(text)
        is_free = not any(span.start < end and start < span.end for span in sentence.spans)
        if text in meanings and is_free and shape != "AA":
            points_to, stands_alone = meanings[text]
            yield Phrase(PRONOUN, start, end, text, owns=not stands_alone, points_to=points_to)


def phrases_of(sentence: Sentence, speaker: str | None, earlier: list[Mention]) -> list[Phrase]:
    """In order. `earlier` is what a pronoun may point back to, likeliest first."""
    phrases = sorted([*map(_phrase, sentence.spans), *pronouns(sentence)], key=lambda p: p.start)
    for at, phrase in enumerate(phrases):
        before = next((each for each in reversed(phrases[:at]) if each.label != "new"), None)
        if phrase.points_to in OTHERS:
            owners_last = sorted(phrases[:at], key=lambda each: each.owns)
            here = [each.mention for each in owners_last if each.mention]
            others = (m for m in (*here, *earlier) if m not in (speaker_of(speaker), HOUSEHOLD))
            phrase.mention = next((m for m in others if fits(phrase.points_to, m)), None)
        elif phrase.points_to:
            phrase.mention = speaker_of(speaker if phrase.points_to == "me" else None)
        elif before and _is_owner(sentence, before, phrase):
            phrase.owner, before.owns = before, True
        if phrase.label in KINDS:
            phrase.mention = Mention(name=_name(sentence, phrase), kind=KINDS[phrase.label])
    return phrases


def _phrase(span: Span) -> Phrase:
    return Phrase(span.label, span.start, span.end, span.text[:MAX_LABEL_CHARS])


def _is_owner(sentence: Sentence, first: Phrase, second: Phrase) -> bool:
    if not (first.names and second.label in ("role", "place", "thing", "event", "attribute")):
        return False
    gap = between(sentence, first, second)
    for span in sentence.spans:
        gap = gap.replace(span.text, "").strip() if span.label == "new" else gap
    if first.label == PRONOUN and first.owns:
        return len(gap.split()) < 2 and (not gap or gap.isalpha())  # As "my new car".
    # With nothing between, 我妈 and 小王妈妈 have an owner, and 我花生过敏 has none.
    is_joined = bool(gap) or second.label in ("role", "attribute")
    can_own = first.is_person or second.label == "attribute"
    return gap in WORDS.data(sentence.language)["owning"] and is_joined and can_own


def _name(sentence: Sentence, phrase: Phrase) -> str:
    """With its owner's, so that Ann's passport and Tom's are two things."""
    owner = phrase.owner and phrase.owner.mention
    if not owner or owner == HOUSEHOLD:
        return phrase.text
    owned: str = WORDS.data(sentence.language)["owned"]
    return owned.format(owner=owner.name, thing=phrase.text)[:MAX_LABEL_CHARS]
