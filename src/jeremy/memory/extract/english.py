"""Tags English by word lists and by position. Speech has few capitals, so they are only a hint."""

import re
from collections.abc import Mapping
from itertools import dropwhile, pairwise, takewhile

from jeremy.memory.extract.lexicon import Pos, lexicon
from jeremy.memory.extract.tokens import (
    NOMINAL,
    PAUSES,
    PREDICATES,
    PRONOUNS,
    Token,
    has,
    mark_pos,
    says,
)
from jeremy.memory.model import Kind

_WORD = re.compile(
    r"(?P<lead>[^\S\n]*)(?P<word>can't stand|(?:dr|mrs?|ms|st|prof)\.|\w+(?=n't)|n't"
    r"|'(?:s|m|re|ve|ll|d)\b|o'clock|\d{1,3}(?:,\d{2,3})*,\d{3}(?:\.\d+)?\b"
    r"|\w+(?:(?:[-.:/@+]|'(?!(?:s|m|re|ve|ll|d)\b))\w+)*|\S|\n)"
)
_LONGEST_PHRASE = 4
_SUBJECTS = frozenset({"i", "we", "he", "she", "they", "you"})
_HAVE = ("have", "has", "had")
# Before these, 's is "has".
_HAS = frozenset({"got", "been", "had", "put", "gone", "gone up", "gone down"})
_ADVERBS = frozenset({"only", "always", "never", "usually", "often"})
_SKIPPED = (Pos.FILLER, Pos.NOT, Pos.TIME)


def split(text: str, folded: str) -> list[Token]:
    """The words of a stretch of text that holds no time expression."""
    words = lexicon("en")
    found = list(_WORD.finditer(folded))
    tokens, at = [], 0
    while at < len(found):
        start, count = found[at].start("word"), 1
        first = found[at]["word"]
        if first in words.phrase_starts or words.stem(first) in words.phrase_starts:
            sizes = range(min(_LONGEST_PHRASE, len(found) - at), 1, -1)
            count = next(
                (n for n in sizes if words.lists(folded[start : found[at + n - 1].end()])), 1
            )
        end = found[at + count - 1].end()
        tokens.append(_token(text[start:end], folded[start:end], " " if found[at]["lead"] else ""))
        at += count
    return tokens


def _token(text: str, word: str, lead: str) -> Token:
    words = lexicon("en")
    if len(word) == 1 and not word.isalnum():
        return Token(text, word, word, mark_pos(word), lead)
    word = word.rstrip(".")
    if word in words.grammar:
        return Token(text, word, word, words.grammar[word], lead)
    if any(character.isdigit() for character in word):
        return Token(text, word, word.replace(",", ""), Pos.NUMBER, lead)
    return Token(text, word, words.key(word), Pos.NOUN, lead)


def tag(sentence: list[Token], known: Mapping[str, Kind]) -> None:
    """Settle, in place, what the lists alone can't: names, verbs, and what 's stands for."""
    _tag_all_but_verbs(sentence, known)
    for at, token in enumerate(sentence):
        if token.pos is Pos.NOUN and (_is_verb(sentence, at) or _is_unlisted_verb(sentence, at)):
            token.pos = Pos.VERB
    _find_asked_verb(sentence)
    if sentence[0].word.endswith("ing") and has(sentence[1:], Pos.BE):
        sentence[0].pos = Pos.NOUN if sentence[0].pos is Pos.VERB else sentence[0].pos
    _find_change(sentence)
    for token, after in pairwise(sentence):
        if token.word in lexicon("en").spelt["seasons"] and after.pos is Pos.NOUN:
            token.pos, token.when = Pos.NOUN, None  # Winter tyres have no date.
    if not has(sentence, *PREDICATES):
        _guess_verb(sentence)
    _find_bare_name(sentence)


def _tag_all_but_verbs(sentence: list[Token], known: Mapping[str, Kind]) -> None:
    for at, token in enumerate(sentence):
        if token.word == "till" and has(sentence[max(at - 2, 0) : at], Pos.DET):
            timed = has(sentence[at + 1 : at + 2], Pos.TIME, Pos.NUMBER, Pos.DET, *PRONOUNS)
            token.pos = Pos.PREP if timed else Pos.NOUN
        elif _is_named_for_a_month(sentence, at):
            token.pos, token.kind = Pos.NAME, known.get(token.word)
        elif token.word == "'" and _is_plural_possessive(sentence, at):
            token.pos = Pos.OF
        elif token.pos is Pos.OF and _is_contraction(sentence, at):
            token.pos = Pos.AUX if says(sentence[at + 1 : at + 2], _HAS) else Pos.BE
        elif token.word == "last" and _is_adverb(sentence, at):
            token.pos = Pos.FILLER
        elif token.word in _HAVE and _is_perfect(sentence[at + 1 :]):
            token.pos = Pos.AUX
        elif token.pos is Pos.NOUN and _is_name(sentence, at, known):
            token.pos, token.key = Pos.NAME, token.word
            token.kind = known.get(token.word) or (Kind.PLACE if _is_place(sentence, at) else None)
        elif token.word == "like" and has(sentence[:at], Pos.BE) and _compares(sentence[at - 1]):
            token.pos = Pos.PREP


def _is_named_for_a_month(sentence: list[Token], at: int) -> bool:
    """As "June is allergic to cats" and "where does April live?", but not "in June it rains"."""
    token, before, words = sentence[at], sentence[max(at - 1, 0) : at], lexicon("en")
    if token.word not in words.spelt["month_names"] or token.when or has(before, Pos.PREP, Pos.DET):
        return False
    after = sentence[at + 1].word if at + 1 < len(sentence) else ""
    finite = words.is_verb(after) and (after.endswith("s") or is_past(after))
    asked = has(sentence[:1], Pos.WH, Pos.AUX, Pos.BE) and has(before, Pos.AUX, Pos.BE)
    return len(sentence) == 1 or asked or finite or after in ("is", "was", "has", "'s")


def _is_contraction(sentence: list[Token], at: int) -> bool:
    if at and sentence[at - 1].pos in (Pos.WH, Pos.IT, Pos.THEY):
        return True
    earlier = list(takewhile(lambda token: token.pos not in PAUSES, reversed(sentence[:at])))
    later = list(takewhile(lambda token: token.pos not in PAUSES, sentence[at + 1 :]))
    said = list(dropwhile(lambda token: token.pos is Pos.FILLER, later))
    if not said:
        return False
    following, *rest = said
    if following.word in _HAS or following.word in ("called", "named"):
        return True
    if has([*earlier, *later], Pos.BE, Pos.AUX) or has(earlier, Pos.PREP):
        return False
    words = lexicon("en")
    if any(words.is_verb(token.word) for token in earlier[1:] if is_past(token.word)):
        return False  # "I left it at Tom's on Friday."
    if following.word.endswith(("ic", "ed", "ing")):
        # "Tom's taking piano", but not "Tom's swimming lesson starts at five".
        finite = any(words.is_verb(t.word) and (is_past(t.word) or t.word[-1] == "s") for t in rest)
        acts = words.is_verb(following.word) and not finite and not has(earlier, Pos.WH)
        return acts or not has(rest[:1], Pos.NOUN)
    if following.pos is Pos.NUMBER:
        return not has(rest[:1], Pos.NOUN) or rest[0].key in words.marks["aging"]
    return following.pos in (Pos.PREP, Pos.DET, Pos.ME, Pos.TIME, Pos.NOT)


def _is_plural_possessive(sentence: list[Token], at: int) -> bool:
    """The mark of "the kids' dad", unless it closes a quotation."""
    owns = at > 0 and sentence[at - 1].word.endswith("s") and not sentence[at].lead
    quoted = any(token.word == "'" and token.pos is not Pos.OF for token in sentence[:at])
    return owns and not quoted and has(sentence[at + 1 : at + 2], Pos.NOUN, Pos.FILLER, Pos.NUMBER)


def _is_adverb(sentence: list[Token], at: int) -> bool:
    """ "When did I last give blood?", but not "how long does it last?" or "the last bus"."""
    if not at or sentence[at - 1].pos not in (*NOMINAL, *PRONOUNS):
        return False
    before, after = sentence[at - 1], sentence[at + 1 : at + 2]
    if before.word in _SUBJECTS:
        return has(after, Pos.NOUN, Pos.AUX)
    owned = before.word in lexicon("en").spelt["possessive"] or before.pos is Pos.IT
    return not owned and any(lexicon("en").is_verb(t.word) or is_past(t.word) for t in after)


def _compares(before: Token) -> bool:
    """ "It is like an icebox" and "what is Rome like?" aren't about liking."""
    return before.pos in (Pos.BE, Pos.NAME, Pos.NOUN)


def _is_place(sentence: list[Token], at: int) -> bool:
    if not at or has(sentence[at + 1 : at + 2], Pos.OF):
        return False
    before = sentence[at - 1]
    heads_there = at > 1 and sentence[at - 2].key in lexicon("en").marks["journeys"]
    return before.kind is Kind.PLACE or before.word == "in" or (before.word == "to" and heads_there)


def _is_perfect(following: list[Token]) -> bool:
    after = next((t for t in following if t.pos not in _SKIPPED and t.word not in _SUBJECTS), None)
    return after is not None and (after.pos is Pos.BE or is_past(after.word))


def _is_name(sentence: list[Token], at: int, known: Mapping[str, Kind]) -> bool:
    words, token = lexicon("en"), sentence[at]
    if token.word in words.spelt["titles"] and token.word != "miss":
        return True
    before = sentence[at - 1] if at else None
    if before and (before.word in words.spelt["titles"] or before.word in ("called", "named")):
        return before.word != "miss"
    if words.spells(token.word):
        if token.text.istitle() and token.key not in words.people and _is_pet(sentence, at, known):
            return True
        ordinary = token.key in words.people or words.kinds_of(token.key) or token.text.isupper()
        return bool(before) and token.text[0].isupper() and not ordinary and token.key != "wifi"
    if token.word in known:
        return True
    if before:
        return token.text[0].isupper() and not token.text.isupper()
    return has(sentence[1:2], Pos.OF)


def _is_pet(sentence: list[Token], at: int, known: Mapping[str, Kind]) -> bool:
    """Biscuit and Pepper are food, unless somebody has been given that name."""
    words, before = lexicon("en"), sentence[max(at - 2, 0) : at]
    introduced = any(token.key in words.marks["naming"] for token in before)
    apposed = any(token.key in words.people for token in before[-1:])
    alone = not has(sentence[at + 1 : at + 2], Pos.NOUN) or words.is_verb(sentence[at + 1].word)
    return introduced or (apposed and alone) or known.get(sentence[at].word) is Kind.PERSON


def _find_bare_name(sentence: list[Token]) -> None:
    """An unknown singular that is the whole subject, with no article, is somebody's name."""
    first, *rest = sentence
    if first.pos is not Pos.NOUN or lexicon("en").spells(first.word):
        return
    following = next((token for token in rest if token.pos is not Pos.FILLER), None)
    if not following or following.pos not in (*PREDICATES, Pos.AUX, Pos.NAME, Pos.AND):
        return
    plural = first.word.endswith("s") and not (
        following.word.endswith("s") or (following.pos is Pos.VERB and is_past(following.word))
    )
    if not plural and not first.word.endswith("ing"):
        first.pos, first.key = Pos.NAME, first.word


def is_past(word: str) -> bool:
    words, word = lexicon("en"), word.partition(" ")[0]
    irregular = words.bases.get(word, word) != word and not word.endswith("s")
    return (
        word in words.spelt["past"]
        or irregular
        or (word.endswith("ed") and not word.endswith("eed"))
    )


def _is_verb(sentence: list[Token], at: int) -> bool:
    words, word = lexicon("en"), sentence[at].word
    earlier = [token for token in sentence[:at] if token.pos not in _SKIPPED]
    before = earlier[-1] if earlier and earlier[-1].pos not in PAUSES else None
    after = sentence[at + 1] if at + 1 < len(sentence) else None
    if word in (*_HAVE, "can't stand") or (
        word.endswith("ing") and [t.pos for t in earlier[-2:]] == [Pos.ME, Pos.BE]
    ):
        return True
    if at == 1 and sentence[0].word == "to" and after and after.pos is not Pos.COMMA:
        return True
    if before and before.word in _SUBJECTS and not has(earlier[-2:], Pos.BE):
        return True
    if not words.is_verb(word.split()[0]):
        return False
    if before and before.word in ("what", "which") and after and after.pos in (Pos.BE, Pos.AUX):
        return False  # "What book am I reading?"
    if not before or before.pos is Pos.AND:
        bare = not after or after.pos not in (Pos.NOUN, Pos.OF, Pos.BE)
        return bare or (bool(before) and word.endswith("s"))
    if before.pos is Pos.BE:
        # "When is recycling?" and "what day is recycling pickup?" have no other subject.
        subject = len(earlier) == 2 and words.asks.get(earlier[0].word) in ("when", "where")
        return (word.endswith("ing") or is_past(word)) and not subject
    if before.pos in NOMINAL:
        if sentence[at - 1].word in _ADVERBS and not has(earlier, *PREDICATES):
            return True  # "Brook Farm only take cash."
        return _follows_its_subject(word, earlier, after)
    if before.pos is Pos.PREP:
        return before.word == "to" or (not after and has(earlier, Pos.AUX))
    if before.word in words.spelt["possessive"] or before.pos in (Pos.DET, Pos.OF, Pos.NUMBER):
        return False
    return before.pos is not Pos.VERB or is_past(word)


def _follows_its_subject(word: str, earlier: list[Token], after: Token | None) -> bool:
    if after and after.pos in (Pos.BE, Pos.OF) and len(earlier) < 4 and not has(earlier, Pos.WH):
        return False
    if word.endswith("ing"):
        return has(earlier, Pos.BE) and not (after and after.pos is Pos.NOUN)
    words = lexicon("en")
    somebody = earlier[-1].pos is Pos.NAME or earlier[-1].key in words.people
    if somebody and words.pasts.get(word) == word and not has(earlier, *PREDICATES):
        return True  # "Tom quit" and "Mum put" are past, though they don't look it.
    if is_past(word) or (has(earlier, Pos.AUX) and not has(earlier, Pos.VERB)):
        return True
    last_pause = max(
        (i for i, t in enumerate(earlier) if t.pos in (Pos.AND, Pos.COMMA, Pos.IT)), default=0
    )
    if has(earlier[last_pause:], *PREDICATES):
        return False
    return word.endswith("s") or earlier[-1].word.endswith("s") or has(earlier, Pos.AND)


def _is_unlisted_verb(sentence: list[Token], at: int) -> bool:
    """Its ending and its auxiliary show it: "has been preponed", "are we sowing", "won't budge"."""
    words, token = lexicon("en"), sentence[at]
    earlier = [each for each in sentence[:at] if each.pos not in _SKIPPED]
    if not earlier or words.kinds_of(token.key) or token.key in words.kinds:
        return False
    before, after = earlier[-1], sentence[at + 1 : at + 2]
    somebody = [each.pos is Pos.NAME or each.word in _SUBJECTS for each in earlier[-2:]]
    if token.word.endswith("ed") and not words.lists(token.word):
        passive = before.word in ("been", "being") or before.key == words.key("get")
        return passive or before.pos is Pos.AUX or (somebody[-1] and not has(earlier, *PREDICATES))
    if token.word.endswith("ing") and len(token.word) > 5 and not words.lists(token.word):
        if before.pos is Pos.BE:
            return somebody[0] and has(after, *NOMINAL, Pos.DET, Pos.PREP, Pos.TIME)
        asked = has(earlier, Pos.BE) and earlier[0].pos in (Pos.WH, Pos.BE)
        return asked and somebody[-1] and not has(earlier, Pos.VERB)
    modal = before.pos is Pos.AUX and before.word not in (
        *words.spelt["doing"],
        *_HAVE,
        "'s",
        "'ve",
    )
    denied = before.word in words.spelt["doing"] and sentence[at - 1].pos is Pos.NOT
    told = len(earlier) > 1 and not has(earlier, Pos.WH) and earlier[-2].pos not in PAUSES
    return (modal or denied) and told and not has(after, Pos.BE, Pos.OF)


def _find_asked_verb(sentence: list[Token]) -> None:
    """ "When did Amma slip?" has a verb after its subject, whether or not it is listed."""
    words = lexicon("en")
    said = [token for token in sentence if token.pos not in (Pos.FILLER, Pos.NOT)]
    helpers = [at for at, token in enumerate(said) if token.pos is Pos.AUX]
    if len(helpers) != 1 or has(said, *PREDICATES) or said[helpers[0]].word in (*_HAVE, "'ve"):
        return
    at = helpers[0]
    if at and not has(said[:2], Pos.WH):
        return
    phrase = list(
        takewhile(lambda t: t.pos in (*NOMINAL, *PRONOUNS, Pos.DET, Pos.OF), said[at + 1 :])
    )
    pairs = [
        pair for pair in pairwise(phrase) if pair[0].pos in NOMINAL and pair[1].pos is Pos.NOUN
    ]
    acting = [
        token
        for before, token in pairs
        if (before.pos is Pos.NAME or before.key in words.people) and token.key not in words.people
    ]
    if acting:
        acting[0].pos = Pos.VERB
    elif pairs and said[0].word != "who":  # "Who does the garden upkeep?"
        pairs[-1][1].pos = Pos.VERB


def _find_change(sentence: list[Token]) -> None:
    """ "Got pushed to Friday" is a move, and "raised her rate to 22" is a change."""
    words = lexicon("en")
    for at, (link, value) in enumerate(pairwise(sentence)):
        verb = next((token for token in reversed(sentence[:at]) if token.pos is Pos.VERB), None)
        if not verb or link.word not in ("to", "until", "till"):
            continue
        steered = sentence[at - 1].word in ("up", "down", "back", "off", "forward")
        if verb.word in ("put", "gone", "went", "brought") and not steered:
            continue
        if value.pos is Pos.TIME and verb.word in words.spelt["shifting"]:
            verb.key = words.key("move")
        elif value.pos is Pos.NUMBER and verb.word in words.spelt["adjusting"]:
            verb.key = words.key("change")


def _guess_verb(sentence: list[Token]) -> None:
    """A sentence has a verb. If none is listed, it is the first inflected word after a noun."""
    words = [token for token in sentence if token.pos not in (*PAUSES, Pos.FILLER)]
    for before, token in pairwise(words[:-1]):
        if token.pos is Pos.NOUN and before.pos in NOMINAL and token.word.endswith(("s", "ed")):
            token.pos = Pos.VERB
            return
