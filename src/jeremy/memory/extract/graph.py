"""Turns clauses into the graph's mentions and claims."""

from collections.abc import Iterator
from itertools import groupby

from jeremy.memory.extract.assertions import (
    HOME,
    LOCATION,
    TIME,
    Assertion,
    Identity,
    places,
    read_assertion,
    read_identities,
)
from jeremy.memory.extract.clauses import Clause, is_person
from jeremy.memory.extract.lexicon import Pos
from jeremy.memory.extract.tokens import NOMINAL, Token, Tokens, content, has, spell
from jeremy.memory.model import HOUSEHOLD, MAX_LABEL_CHARS, Claim, Kind, Mention, Relation

_LONGEST_NAME = 4  # Words.


class ClauseGraph:
    """One clause, as one speaker said it."""

    def __init__(self, clause: Clause, speaker: str | None) -> None:
        self._clause = clause
        self._words = clause.words
        self._speaker = speaker
        self._me = Mention(name=speaker, kind=Kind.PERSON) if speaker else HOUSEHOLD
        self._placed = [token for phrase in places(clause) for token in phrase]

    def mentions(self) -> Iterator[Mention]:
        for pos, group in groupby(self._clause.tokens, lambda token: token.pos):
            run = list(group)[-_LONGEST_NAME:]
            if pos is Pos.NAME or (pos is Pos.NOUN and self._is_worth_a_node(run)):
                yield Mention(name=spell(run)[:MAX_LABEL_CHARS], kind=self._kind(run[-1]))

    def claims(self) -> Iterator[Claim]:
        for identity in read_identities(self._clause):
            yield self._identify(identity)
        assertion = read_assertion(self._clause)
        if assertion and (subject := self._subject(assertion)):
            yield self._claim(subject, assertion)
            if self._clause.dates and not self._clause.negative:
                yield from self._event(subject, assertion)

    def _is_worth_a_node(self, run: Tokens) -> bool:
        vague = self._words.marks["light"] | self._words.marks["passing"]
        return len(run) > 1 or run[0].key not in vague

    def _kind(self, head: Token, otherwise: Kind = Kind.TOPIC) -> Kind:
        if head.kind:
            return head.kind
        if head.pos is Pos.NOUN and head.key in self._words.events:
            return Kind.EVENT
        if head in self._placed and not self._is_somebody(head):
            return Kind.PLACE
        tokens = self._clause.tokens
        at = tokens.index(head) if head in tokens else 0
        labels = (
            head.pos is Pos.NAME and at and has(tokens[at - 1 : at], Pos.DET)
        )  # The Atlas project.
        return Kind.PERSON if is_person(head, self._words) and not labels else otherwise

    def _is_somebody(self, head: Token) -> bool:
        """Things are lent to Priya and kept near Tom, but they are in Leeds."""
        near = self._clause.verb_is("giving") or self._clause.marked("beside")
        return head.key in self._words.people or (head.pos is Pos.NAME and near)

    def _name(self, phrase: Tokens) -> str:
        """The phrase without its article, and with "my" as the speaker's name if there is one."""
        kept = [token for token in phrase if token.pos in (*NOMINAL, Pos.NUMBER, Pos.OF, Pos.VERB)]
        while len(kept) > 1 and kept[-1].pos is Pos.OF:
            kept.pop()  # The owner in "Owen's wife" is Owen.
        name = spell(kept).removeprefix("的")
        if self._speaker and has(phrase[:1], Pos.ME):
            name = self._words.data["owned"].format(owner=self._speaker, thing=name)
        return name[:MAX_LABEL_CHARS]

    def _subject(self, assertion: Assertion) -> Mention | None:
        phrase = assertion.subject
        if not (named := content(phrase)):
            return self._me if has(phrase, Pos.ME) else HOUSEHOLD if has(phrase, Pos.WE) else None
        if len(named) > _LONGEST_NAME or has(phrase, Pos.YOU, Pos.THEY, Pos.IT):
            return None
        if phrase[-1].pos is Pos.NAME and not has(phrase, Pos.AND, Pos.PREP):
            phrase = [token for token in phrase if token.pos is Pos.NAME]  # Not "my sister Anna".
        kind = Kind.EVENT if assertion.predicate == TIME else Kind.THING
        return Mention(name=self._name(phrase), kind=self._kind(named[-1], kind))

    def _identify(self, identity: Identity) -> Claim:
        *owners, role = identity.description
        name = spell(identity.name)[:MAX_LABEL_CHARS]
        described = self._name(identity.description)
        kind = Kind.PERSON if is_person(role, self._words) else Kind.THING
        being = Mention(name=name, kind=kind, aliases=(described,) if role.pos is Pos.NAME else ())
        if role.pos is Pos.NAME:
            return Claim(subject=being, predicate="called", value=described)
        owner = (
            Mention(name=self._name(owners), kind=Kind.PERSON)
            if has(owners, Pos.NAME)
            else self._me
        )
        single = role.key in self._words.marks["single_nouns"]
        relation = Relation.KNOWS if kind is Kind.PERSON else Relation.RELATES_TO
        return Claim(
            subject=owner,
            relation=relation,
            predicate=role.word,
            object=being,
            value=name,
            single=single,
        )

    def _claim(self, subject: Mention, assertion: Assertion) -> Claim:
        value = [token for token in assertion.value if token.pos is not Pos.SIDE]
        named = [token for token in value if token.pos in NOMINAL]
        relation, target = Relation.RELATES_TO, None
        if assertion.predicate.endswith((LOCATION, HOME)):
            relation = Relation.HAPPENED_AT if subject.kind is Kind.EVENT else Relation.LOCATED_AT
        if named and len(named) <= _LONGEST_NAME and not has(value, Pos.TIME, Pos.NUMBER):
            target = Mention(name=self._name(named), kind=self._kind(named[-1]))
        ended = has(self._clause.tokens, Pos.NOT) or self._clause.marked("stopped")
        if self._clause.negative and self._clause.verb_is("liking"):
            ended = True
        dates = [when.start.date().isoformat() for when in self._clause.dates if when.relative]
        return Claim(
            subject=subject,
            relation=relation,
            predicate=assertion.predicate[:MAX_LABEL_CHARS],
            object=target,
            value=" ".join([spell(assertion.value), *dates])[:MAX_LABEL_CHARS],
            single=assertion.single and not ended,
            ended=ended,
        )

    def _event(self, subject: Mention, assertion: Assertion) -> Iterator[Claim]:
        """Something done on a date, with somebody or somewhere, is an Event that joins them."""
        clause = self._clause
        others = [
            m for m in self.mentions() if m.kind in (Kind.PERSON, Kind.PLACE) and m != subject
        ]
        if subject.kind is not Kind.PERSON or not others or not clause.verb or clause.copular:
            return
        title = spell(
            token
            for token in clause.tokens
            if token is clause.verb or token in content(assertion.value)
        )
        event = Mention(name=f"{title[:100]} {clause.dates[0].start.date()}", kind=Kind.EVENT)
        for each in (subject, *others):
            if each.kind is Kind.PERSON:
                yield Claim(
                    subject=each,
                    relation=Relation.PARTICIPATES_IN,
                    predicate="takes part",
                    object=event,
                )
            else:
                yield Claim(
                    subject=event, relation=Relation.HAPPENED_AT, predicate=LOCATION, object=each
                )
