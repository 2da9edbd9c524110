"""Reads text into tagged sentences, with their times, their tense and whether they ask."""

import re
from collections.abc import Iterator, Mapping
from datetime import datetime, timedelta
from functools import partial
from itertools import takewhile

from jeremy.core.locale import Locale
from jeremy.language.patterns import fold_in_place
from jeremy.language.times import Mention, Prefer, find_times
from jeremy.memory.extract import chinese, chinese_words, english
from jeremy.memory.extract.lexicon import Lexicon, Pos
from jeremy.memory.extract.naming import is_a_name
from jeremy.memory.extract.tokens import (
    PREDICATES,
    PRONOUNS,
    Token,
    Tokens,
    content,
    has,
    keys,
    says,
)
from jeremy.memory.model import Kind

_LONGEST_SENTENCE = 80  # Words. Tagging looks back over the sentence, so a longer one is cut.
_HALF_YEAR = timedelta(days=183)
_ALTERNATIVES = re.compile(r"^(?!.*(?:不管|无论|不论)).*(?<![但可还就总于老要只])是[^,]+还是[^,]+$")


def read_sentences(
    text: str, now: datetime, words: Lexicon, known: Mapping[str, Kind]
) -> Iterator[list[Token]]:
    tagger = chinese if words.language == "zh" else english
    found = _times(text, now, words, Prefer.FUTURE)
    tokens = _tokens(text, found, words, known)
    past: dict[tuple[int, int], Mention] | None = None
    start = 0
    for at, token in enumerate(tokens, 1):
        if token.pos is not Pos.STOP and at < len(tokens) and at - start < _LONGEST_SENTENCE:
            continue
        sentence, start = tokens[start:at], at
        tagger.tag(sentence, known)
        if any(each.when for each in sentence) and is_past(sentence, words):
            # "On Friday" is last Friday in a sentence about the past.
            past = past or {when.span: when for when in _times(text, now, words, Prefer.PAST)}
            for place, each in enumerate(sentence):
                if each.when and (gone := past.get(each.when.span)):
                    each.ahead = _is_ahead(sentence[:place], each.when, gone, now, words)
                    each.when = each.when if each.ahead else gone
        if content(sentence) or has(sentence, Pos.WH, Pos.ME, Pos.WE):
            yield sentence


def _is_ahead(
    before: Tokens, coming: Mention, gone: Mention, now: datetime, words: Lexicon
) -> bool:
    """ "I booked it for March 21" and 我约了周五 tell of what is still to come."""
    if not now < coming.start < now + _HALF_YEAR or not coming.dated:
        return False
    near = list(takewhile(lambda token: token.pos is not Pos.COMMA, reversed(before)))[::-1]
    arranged = bool(keys(near) & words.marks["arranging"])
    if words.language == "zh":
        return arranged and not says(near, words.spelt["latest"])
    present = has(near, *PREDICATES, Pos.AUX) and not is_past(near, words)
    purpose = says(near[-1:], frozenset({"for"}))
    return present or purpose or (arranged and gone.end < now - _HALF_YEAR)


def _times(text: str, now: datetime, words: Lexicon, prefer: Prefer) -> list[Mention]:
    found = find_times(text, Locale(words.language, None), now, prefer)
    return [when for when in found if not when.is_now]


def _tokens(
    text: str, found: list[Mention], words: Lexicon, known: Mapping[str, Kind]
) -> list[Token]:
    people = [name for name, kind in known.items() if kind is Kind.PERSON]
    split = partial(chinese_words.split, names=people) if words.language == "zh" else english.split
    folded = fold_in_place(text).replace("’", "'")
    tokens, at = [], 0
    for when in found:
        start, end = when.span
        word, named = folded[start:end], is_a_name(text, when, words.language)
        if named and (words.language == "zh" or word not in words.grammar):
            continue  # It is split as any other words are.
        tokens += split(text[at:start], folded[at:start])
        lead = " " if text[start - 1 : start].isspace() else ""
        pos = Pos.NAME if named else Pos.TIME
        tokens.append(Token(text[start:end], word, word, pos, lead, when=None if named else when))
        at = end
    return tokens + split(text[at:], folded[at:])


def is_past(tokens: Tokens, words: Lexicon) -> bool:
    if any(token.ahead for token in tokens):
        return False
    if words.language == "zh":
        changed = says(tokens, words.spelt["change"] | words.spelt["coming"])
        over = says(tokens, words.spelt["past"]) or chinese.is_dated_back(tokens)
        return (over and not changed) or chinese.dates_a_deed(tokens)
    verbs = [token for token in tokens if token.pos in (*PREDICATES, Pos.AUX)]
    if not verbs or any(verb.key in words.marks["changing"] for verb in verbs[:2]):
        return False
    return english.is_past(verbs[0].word)


def is_question(sentence: Tokens, words: Lexicon) -> bool:
    if sentence[-1].word == "?":
        return True
    if words.language == "zh":
        spelt = "".join(token.word for token in sentence)
        triples = zip(spelt, spelt[1:], spelt[2:], strict=False)
        either_or = any(a == c and b in "不没" for a, b, c in triples)
        requests = spelt.lstrip("请你").startswith("告诉我")
        either_or |= bool(_ALTERNATIVES.search(spelt))
        return (
            requests or either_or or has(sentence, Pos.WH) or says(sentence, words.spelt["asking"])
        )
    skipped = (Pos.FILLER, Pos.AND, Pos.COMMA)
    first, *rest = (
        t for t in sentence if t.pos not in skipped or t.word in words.spelt["indefinite"]
    )
    if first.pos is Pos.WH:  # But "when it rains, the cellar floods" asks nothing.
        return not (first.word == "when" and has(rest[:1], Pos.DET, *PRONOUNS))
    if first.word in words.spelt["asking"]:
        topic = [token for token in rest[1:] if token.word not in ("of", "about")][:1]
        definite = has(topic, Pos.ME, Pos.WE, Pos.NAME) or says(topic, frozenset({"the"}))
        definite = definite or has(rest[2:3], Pos.OF)
        # With a time, "remind me about the bins" sets a reminder.
        asked = has(topic, Pos.WH) or (definite and not has(rest, Pos.TIME))
        return has(rest[:1], Pos.ME, Pos.WE) and asked
    embedded = has(rest, Pos.WH) and any(
        t.key in words.marks["wondering"] for t in [first, *rest[:3]]
    )
    return (
        embedded
        or first.pos in (Pos.AUX, Pos.BE)
        or (first.pos is Pos.PREP and has(rest[:1], Pos.WH))
    )
