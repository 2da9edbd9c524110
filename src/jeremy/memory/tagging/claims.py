"""Joins a sentence's phrases into the graph's claims."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from jeremy.language.text import fold
from jeremy.memory.model import HOUSEHOLD, Claim, Kind, Mention, Relation
from jeremy.memory.tagging.features import WORDS
from jeremy.memory.tagging.mentions import PRONOUN, Phrase, between
from jeremy.memory.tagging.tagger import Sentence

# Each of these has one value at a time, however it is worded.
_WHEREABOUTS = {"at": "location", "home": "home", "work": "work", "school": "school"}
_FEELINGS = {"like": "likes", "dislike": "dislikes", "allergy": "allergic to"}
_OPPOSITES = {"likes": "dislikes", "dislikes": "likes"}
_OF_PEOPLE = {"home", "work", "school", *_FEELINGS}
_RELATIONS = {*_WHEREABOUTS, *_FEELINGS, "left", "relation"}
_PAUSES = frozenset(",;")
TIME = "time"


class Claims:
    """Those of one sentence. `subject` is that of the one before, for a clause that has none."""

    def __init__(
        self, sentence: Sentence, phrases: Sequence[Phrase], subject: Mention | None
    ) -> None:
        self.subject = subject
        self.other_names: list[tuple[Mention, str]] = []
        self._sentence = sentence
        self._words = WORDS.data(sentence.language)
        self._phrases = [each for each in phrases if not each.owns and each.label != "new"]
        self._is_news = any(each.label == "new" for each in phrases)  # As "our new plumber".
        self._objects: list[Phrase] = []  # And whatever else can't be a subject.

    def read(self, when: str) -> Iterator[Claim]:
        """`when` is the time that the sentence speaks of, if it has one."""
        yield from self._identities()
        for at, phrase in enumerate(self._phrases):
            if phrase.label in _RELATIONS:
                yield from self._relation(at)
            elif phrase.label == "attribute":
                yield from self._attribute(at)
            elif phrase.label == "value" and phrase not in self._objects:
                subjects = self._subjects(at, people=False)
                yield from (Claim(subject=s, predicate="is", value=phrase.text) for s in subjects)
        yield from self._events(when)

    def _identities(self) -> Iterator[Claim]:
        """Gives a role and its holder's name one node, as in "my sister Anna"."""
        phrases = self._phrases
        for at, (first, second) in enumerate(pairwise(phrases)):
            if (first.label, second.label) == ("role", "person"):
                if between(self._sentence, first, second) in ("", ",", ":"):
                    yield from self._role(first, self._listed(at + 1, commas=False))
            elif second.label in ("is", "aka") and at + 2 < len(phrases):
                third = phrases[at + 2]
                if second.label == "aka":
                    if first.mention and first.is_person and third.label == "person":
                        self.other_names.append((first.mention, third.text))
                elif (first.label, third.label) == ("role", "person"):
                    yield from self._role(first, self._listed(at + 2, commas=False))
                elif first.label in ("person", PRONOUN) and third.label == "role":
                    yield from self._role(third, [first])

    def _role(self, role: Phrase, holders: Sequence[Phrase]) -> Iterator[Claim]:
        owner = role.owner.mention if role.owner else HOUSEHOLD
        named = [each.mention for each in holders if each.mention and each.is_person]
        if not (owner and role.mention and named):
            return
        predicate = fold(role.text)
        is_common = predicate in self._words["common_roles"]
        for holder in named:
            yield Claim(
                subject=owner,
                relation=Relation.KNOWS,
                predicate=predicate,
                object=holder,
                value=holder.name,
                single=self._is_news and not is_common,
            )
        if len(named) == 1 and not is_common:
            self.other_names.append((named[0], role.mention.name))
        role.mention = named[0]

    def _relation(self, at: int) -> Iterator[Claim]:
        phrase = self._phrases[at]
        objects = self._objects_of(at)
        self._objects += objects
        subjects = self._subjects(at, people=phrase.label in _OF_PEOPLE)
        denied = self._is_denied(at, objects)
        for subject in subjects:
            for target in objects if phrase.label not in _WHEREABOUTS else objects[:1]:
                if target.mention != subject:
                    yield from self._claims(subject, phrase, target, denied=denied)

    def _claims(
        self, subject: Mention, relation: Phrase, target: Phrase, *, denied: bool
    ) -> Iterator[Claim]:
        label = relation.label
        value = target.mention.name if target.mention else target.text
        claim = Claim(subject=subject, predicate="", object=target.mention, value=value)
        if label == "left":
            ended = list(_WHEREABOUTS.values())
        elif label == "relation":
            verb, space, rest = (predicate := fold(relation.text)).partition(" ")
            forms = [f"{verb}{ending}{space}{rest}" for ending in self._words["verb_endings"]]
            ended = forms if denied else []
        else:
            predicate = (_WHEREABOUTS | _FEELINGS)[label]
            opposite = [_OPPOSITES[predicate]] if predicate in _OPPOSITES else []
            ended = [predicate] if denied else opposite
        if label != "left" and not denied:
            kind = Relation.HAPPENED_AT if subject.kind is Kind.EVENT else Relation.LOCATED_AT
            single = label in _WHEREABOUTS
            kind = kind if label in ("at", "home") else Relation.RELATES_TO
            yield claim.model_copy(
                update={"predicate": predicate, "relation": kind, "single": single}
            )
        yield from (claim.model_copy(update={"predicate": each, "ended": True}) for each in ended)

    def _attribute(self, at: int) -> Iterator[Claim]:
        """As "Wei's birthday is…", "the wifi password is…" and "the code for the gate is…"."""
        phrase = self._phrases[at]
        later = [each for each in self._phrases[at + 1 :] if each.label != PRONOUN][:2]
        values = [each for each in later if each.label == "value"] or later[:1]
        if not values or not (values[0].mention or values[0].label == "value"):
            return
        value, owner = values[0], phrase.owner
        if at and not owner and not between(self._sentence, self._phrases[at - 1], phrase):
            owner = self._phrases[at - 1]
        if not owner and later[0] is not value and later[0].mention:
            owner = later[0]
        self._objects.append(value)
        if subject := owner.mention if owner else HOUSEHOLD:
            yield Claim(
                subject=subject,
                predicate=fold(phrase.text),
                object=value.mention,
                value=value.text,
                single=True,
            )

    def _events(self, when: str) -> Iterator[Claim]:
        mentions = list(dict.fromkeys(each.mention for each in self._phrases if each.mention))
        events = [each for each in mentions if each.kind is Kind.EVENT]
        if len(events) != 1:
            return
        labels = {phrase.label for phrase in self._phrases}
        if "not" in labels and labels.isdisjoint(_RELATIONS):
            for predicate in (TIME, _WHEREABOUTS["at"]):
                yield Claim(subject=events[0], predicate=predicate, ended=True)
            return
        if when:
            yield Claim(subject=events[0], predicate=TIME, value=when, single=True)
        for person in mentions:
            if person.kind is Kind.PERSON and person != HOUSEHOLD:
                yield Claim(
                    subject=person,
                    relation=Relation.PARTICIPATES_IN,
                    predicate="takes part",
                    object=events[0],
                    value=events[0].name,
                )

    def _objects_of(self, at: int) -> list[Phrase]:
        """What follows a relation, or else what stands before it, as in 对花生过敏."""
        relation = self._phrases[at]

        def suits(phrase: Phrase) -> bool:
            if relation.label == "at":  # A thing can be with somebody.
                return phrase.mention is not None and phrase.label != PRONOUN
            if relation.label in (*_WHEREABOUTS, "left"):
                return phrase.label == "place"
            return phrase.label == "value" or bool(phrase.mention and phrase.label != PRONOUN)

        after = self._phrases[at + 1 : at + 2]
        if after and suits(after[0]) and not self._pauses(relation, after[0]):
            # In 书房的抽屉 and 广西桂林 the last place is the exact one.
            while (
                at + 2 < len(self._phrases)
                and self._phrases[at + 1].label == self._phrases[at + 2].label == "place"
                and between(self._sentence, *self._phrases[at + 1 : at + 3])
                in self._words["owning"]
            ):
                self._objects.append(self._phrases[at := at + 1])
            return [each for each in self._listed(at + 1, commas=True) if suits(each)]
        before = at - 1 - (at > 0 and self._phrases[at - 1].label == "not")
        if before < 0 or relation.label in ("at", "relation"):
            return []
        found = self._listed(before, commas=True, step=-1)
        is_near = not self._pauses(found[0], relation)
        return [each for each in found if is_near and suits(each) and not each.is_person][::-1]

    def _subjects(self, at: int, *, people: bool) -> list[Mention]:
        """The nearest who or what that isn't an object, with any that are listed beside it."""
        for before in reversed(range(at)):
            phrase = self._phrases[before]
            if not phrase.names or phrase in self._objects or (people and not phrase.is_person):
                continue
            if self._is_aside(before):
                continue
            listed = self._listed(before, commas=False, step=-1)
            found = [each.mention for each in listed if each.mention and each not in self._objects]
            self.subject = found[-1] if found else None
            return list(dict.fromkeys(found))[::-1]
        is_fit = self.subject and (self.subject.kind is Kind.PERSON or not people)
        return [self.subject] if self.subject and is_fit and people else []

    def _is_aside(self, at: int) -> bool:
        """A place after the subject, as in "moved the tent from the garage to the attic"."""
        is_later = any(each.label in ("thing", "event") for each in self._phrases[:at])
        return self._phrases[at].label == "place" and is_later

    def _is_denied(self, at: int, objects: Sequence[Phrase]) -> bool:
        for phrase in reversed(self._phrases[:at]):
            if phrase not in objects:
                return phrase.label == "not" and not self._pauses(phrase, self._phrases[at])
        return False

    def _listed(self, at: int, *, commas: bool, step: int = 1) -> list[Phrase]:
        """A phrase and those like it that "and" joins to it, short of one that opens a clause."""
        phrases, listed = self._phrases, [self._phrases[at]]
        while 0 <= (at := at + step) < len(phrases):
            gap = between(self._sentence, *(listed[-1], phrases[at])[::step]).split() or [""]
            joins = gap[0] in self._words["listing"] and (commas or gap[0] != ",") and len(gap) < 3
            alike = phrases[at].names and phrases[at].is_person == listed[0].is_person
            opens = step > 0 and at + 1 < len(phrases) and self._has_relation(at)
            if not (joins and alike) or opens:
                break
            listed.append(phrases[at])
        return listed

    def _has_relation(self, at: int) -> bool:
        phrase, following = self._phrases[at : at + 2]
        is_verb = following.label in (*_RELATIONS, "is", "not")
        return (
            is_verb
            and len(between(self._sentence, phrase, following).split()) < 2
            and not (
                self._pauses(phrase, following)
                or between(self._sentence, phrase, following) in self._words["listing"]
            )
        )

    def _pauses(self, first: Phrase, second: Phrase) -> bool:
        return not _PAUSES.isdisjoint(between(self._sentence, first, second))
