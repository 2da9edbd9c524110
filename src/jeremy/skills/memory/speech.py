"""Says a memory back: "I" becomes "you" or a name, and "next week" becomes its real dates."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache
from itertools import compress

from jeremy.core.locale import Locale
from jeremy.language.patterns import Patterns, fold_in_place
from jeremy.language.phrasebook import Phrasebook
from jeremy.language.text import join_sentences
from jeremy.language.times import Grain, Mention, say_date, say_day, say_time
from jeremy.language.verbatim import verbatim
from jeremy.memory.extract import gives_steps, period_of
from jeremy.memory.extract.assertions import LOCATION
from jeremy.memory.extract.clauses import Clause
from jeremy.memory.extract.english import is_past
from jeremy.memory.extract.lexicon import Lexicon, Pos
from jeremy.memory.extract.tokens import PAUSES, PRONOUNS, Token, Tokens, has, keys, spell
from jeremy.skills.memory.memo import Memo

WORDS = Phrasebook("remember")
_PRESENT = {"is": "was", "'s": "was", "am": "was", "'m": "was", "are": "were", "'re": "were"}
_SHORT_VERB = re.compile(r"[^aeiou]*[aeiou][bgmnpt]")
_Edits = dict[Token, str]  # New spellings; "" drops a word.


@cache
def pattern(source: str, language: str, *, bounded: bool = True) -> re.Pattern[str]:
    """`source` may name the patterns of `remember.yaml`."""
    return Patterns(WORDS.data(language)).compile(source, bounded=bounded)


def shows(name: str, clause: Clause, tokens: Tokens | None = None) -> bool:
    """Whether the clause, or this part of it, has that pattern."""
    text = fold_in_place(spell(clause.tokens if tokens is None else tokens))
    return bool(pattern(f"<{name}>", clause.words.language).search(text))


@dataclass(frozen=True)
class Teller:
    """Tells memories to one listener, at one time."""

    locale: Locale
    now: datetime
    listener: str  # Folded; "" is the household.
    third_person: bool = False  # The speaker is named even to themselves, as in a prompt.

    @property
    def language(self) -> str:
        return self.locale.language

    def answer(self, memos: Sequence[Memo], *, learned: bool = False) -> str:
        sentences = [self.sentence(memo) for memo in memos]
        first = memos[0]
        # Things get moved and tastes change, so the age of the news is part of the answer.
        moves = first.assertion is not None and first.assertion.predicate == LOCATION
        old = self.now - first.record.said_at > timedelta(days=1)
        ages = moves or self._has_no_date(first)
        if learned or (old and ages and len(memos) == 1):
            day = say_day(first.record.said_at.astimezone(self.now.tzinfo), self.now, self.locale)
            key = "learned_from" if self._is_anothers(first) else "learned"
            sentences.append(WORDS.say(self.language, key, day=day, name=first.record.speaker))
        return join_sentences(dict.fromkeys(sentences), self.language)

    def sentence(self, memo: Memo) -> str:
        text = self.fact(memo)
        first = text.split(" ", 1)[0]
        text = text[:1].upper() + text[1:] if first.islower() else text
        return WORDS.say(memo.clause.words.language, "sentence", text=text)

    def fact(self, memo: Memo) -> str:
        """Without a capital or a full stop, to go inside another sentence."""
        clause = memo.clause
        # "I changed the code, it's 7352 now" has its news at the end.
        unfinished = gives_steps(clause) or clause.verb_is("changing")
        alone = clause is clause.passage[0] and not unfinished
        return self.passage(memo, [clause] if alone else clause.passage)

    def passage(self, memo: Memo, clauses: Sequence[Clause]) -> str:
        edits: _Edits = {}
        tokens: list[Token] = []
        for clause in clauses:
            edits |= self._dates(clause, memo) | self._tense(clause, memo)
            tokens += clause.tokens if tokens else _with_subject(clause)
        words = memo.clause.words
        self._persons(tokens, edits, memo)
        data = WORDS.data(words.language)
        while len(tokens) > 1 and (tokens[0].word in data["openers"] or _is_a_false_start(tokens)):
            del tokens[0]
        while len(tokens) > 1 and tokens[-1].pos in PAUSES:
            del tokens[-1]
        if (
            tokens[0].pos is not Pos.NAME
            and words.lists(tokens[0].word)
            and tokens[0].text.istitle()
        ):
            edits.setdefault(tokens[0], tokens[0].text.lower())
        edits |= {token: "" for token in tokens if token.word in data["dropped"]}
        quoted = verbatim([token.lead + token.text for token in tokens], words.language)
        edits |= {token: token.text for token in compress(tokens, quoted) if not token.when}
        parts = ((token.lead, edits.get(token, token.text)) for token in tokens)
        return " ".join("".join(lead + text for lead, text in parts if text).split())

    def _has_no_date(self, memo: Memo) -> bool:
        """ "The other day" can't be put right, so the listener needs the day it was said."""
        clause = memo.clause
        return shows("undated", clause, [token for token in clause.tokens if not token.when])

    def _is_anothers(self, memo: Memo) -> bool:
        return self.third_person or memo.speaker not in ("", self.listener)

    def _persons(self, tokens: Tokens, edits: _Edits, memo: Memo) -> None:
        data, others = WORDS.data(memo.clause.words.language), self._is_anothers(memo)
        pronouns = data["to_others" if others else "to_speaker"]
        for at, token in enumerate(tokens):
            if token.word in pronouns and token.pos is not Pos.NAME:
                edits[token] = pronouns[token.word].format(
                    name=memo.record.speaker or data["unnamed"]
                )
            verbs = [
                t for t in tokens[at + 1 : at + 4] if t.pos is not Pos.FILLER and edits.get(t) != ""
            ]
            if token.word == "you" and has(verbs[:1], Pos.VERB, Pos.AUX):
                edits[token] = "I"
            if token.word != "i" or not verbs:
                continue
            verb = edits.get(verbs[0], verbs[0].word).strip()
            forms = data["third_person" if others else "second_person"]
            if verb in forms:
                edits[verbs[0]] = forms[verb] if forms[verb][0] == "'" else f" {forms[verb]}"
            elif (
                others
                and verbs[0].pos is Pos.VERB
                and not is_past(verb)
                and not has(tokens[max(at - 1, 0) : at], Pos.AND)
            ):
                edits[verbs[0]] = _with_s(verb)

    def _dates(self, clause: Clause, memo: Memo) -> _Edits:
        """Words such as "next Friday" meant a day when they were said: say that day."""
        edits: _Edits = {}
        words, tokens = clause.words, clause.tokens
        yearly = bool(keys(tokens) & words.marks["yearly"]) or shows("born", clause)
        for at, token in enumerate(tokens):
            when = token.when
            if when is None or not when.relative or when.repeat:
                continue
            # Beside "each" or an age, a weekday is no one day. "Yesterday" always is.
            counted = when.dated and shows("counted", clause, [token])
            still_so = when.grain is Grain.YEAR and when.start.year == memo.record.said_at.year
            still_so = still_so and when.start.year == self.now.year
            if when not in clause.dates and (still_so or not counted):
                continue
            numbered = any(character.isdigit() or character == "月" for character in token.word)
            if yearly and numbered and not counted:
                continue
            # Nobody said which year's May, so a year is added only where it is needed and likely.
            if when.grain is Grain.MONTH and not counted and (yearly or when.end > self.now):
                continue
            said = self._when(when, words.language)
            before = tokens[at - 1] if at and tokens[at - 1].pos is Pos.PREP else None
            if before and words.language == "en" and before.word in ("on", "in", "at"):
                edits[before] = ""
            elif before:
                said = re.sub(r"^(on|in) ", "", said)
            edits[token] = said
        return edits

    def _when(self, when: Mention, language: str) -> str:
        first, last = when.start, when.end - timedelta(seconds=1)
        if when.grain is Grain.YEAR:
            return WORDS.say(language, "in_year", year=first.year)
        if when.grain is Grain.MONTH:
            month = WORDS.data(language)["months"].split()[first.month - 1]
            return WORDS.say(language, "in_month", month=month, year=first.year)
        date = say_date(first, self.now, self.locale)
        if when.grain in (Grain.WEEK, Grain.PERIOD) and last.date() > first.date():
            return WORDS.say(
                language, "stretch", first=date, last=say_date(last, self.now, self.locale)
            )
        word = say_day(first, self.now, self.locale)
        day = word if date in word else WORDS.say(language, "near_day", word=word, date=date)
        if when.grain is Grain.MOMENT and not (when.delay and abs(when.delay) >= timedelta(days=1)):
            time = say_time(first, language, with_half=not when.half_guessed)
            return WORDS.say(language, "day_at", day=day, time=time)
        return day

    def _tense(self, clause: Clause, memo: Memo) -> _Edits:
        """A plan whose day has gone by, and a fact that has been replaced, are told in the past."""
        period, words = period_of(clause), clause.words
        yearly = bool(keys(clause.tokens) & words.marks["yearly"])
        over = period is not None and period.end <= self.now and not yearly
        if clause.past or not (over or memo.stale):
            return {}
        edits = {
            token: ""
            for token in clause.tokens
            if token.pos is Pos.FILLER and token.word in words.spelt["change"]
        }
        if words.language == "en":
            return edits | _english_past(clause)
        edits |= {
            t: "" for t in clause.tokens if t.pos is Pos.AUX and t.word in words.spelt["coming"]
        }
        if over and clause.verb and clause.verb_is("place_verbs") and not clause.marked("past"):
            edits[clause.verb] = f"{clause.verb.text}了"
        return edits


def _is_a_false_start(tokens: Tokens) -> bool:
    """A pause, or the "no" of "no, it's in the shed", but not of "no alarm went off"."""
    answers = tokens[0].word == "no" and has(tokens[1:2], Pos.DET, *PAUSES, *PRONOUNS)
    return answers or tokens[0].pos in PAUSES


def _with_subject(clause: Clause) -> list[Token]:
    """Its words, with an opening "it" replaced by what an earlier turn said that it was."""
    added = [token for token in clause.subject if token not in clause.tokens]
    if not added:
        return list(clause.tokens)
    pronoun = next(
        (t for t in clause.tokens if t.pos in (Pos.IT, Pos.THEY) and t not in clause.subject), None
    )
    at = clause.tokens.index(pronoun) if pronoun and clause.tokens.index(pronoun) < 3 else -1
    name = spell(added)
    if clause.words.language == "en":
        name = name if has(added, Pos.NAME, Pos.ME) else f"the {name}"
        owns = pronoun is not None and pronoun.word in clause.words.spelt["possessive"]
        name = f"{name}'s" if owns else name
    rest = clause.tokens[at + 1 :]
    if rest and rest[0].word == "'s":
        rest = [Token("is", "is", "is", Pos.BE, " "), *rest[1:]]
    return [Token(name, name, name, Pos.NAME), *rest]


def _english_past(clause: Clause) -> _Edits:
    verb, tokens = clause.verb, clause.tokens
    if verb is None or has(tokens, Pos.NOT):
        return {}
    start = next(at for at, t in enumerate(tokens) if t.pos in (Pos.BE, Pos.AUX, Pos.VERB))
    helpers = [t for t in tokens[start : tokens.index(verb)] if t.pos is not Pos.FILLER]
    if verb.pos is Pos.BE or is_past(verb.word):
        first = helpers[0] if helpers and verb.pos is not Pos.BE else verb
        dropped = dict.fromkeys(helpers, "") if first is verb else {}
        return (
            dropped | {first: f" {_PRESENT.get(first.word, 'was')}"} if first.pos is Pos.BE else {}
        )
    return dict.fromkeys(helpers, "") | {verb: f" {_past_of(verb.word, clause.words)}"}


def _past_of(word: str, words: Lexicon) -> str:
    stem = re.sub(r"(ing|(?<=[sxh])es|(?<!s)s)$", "", word)
    guesses = (words.bases.get(word, word), stem, f"{stem}e", stem[:-1], re.sub("ie$", "y", stem))
    base = next((guess for guess in guesses if guess in words.pasts or guess in words.verbs), stem)
    if base in words.pasts:
        return words.pasts[base]
    if _SHORT_VERB.fullmatch(base):
        return f"{base}{base[-1]}ed"
    return re.sub(r"(?<=[^aeiou])y$", "i", base).removesuffix("e") + "ed"


def _with_s(verb: str) -> str:
    if " " in verb:
        return verb
    if re.search(r"(s|x|ch|sh)$", verb):
        return f"{verb}es"
    return re.sub(r"(?<=[^aeiou])y$", "ie", verb) + "s"
