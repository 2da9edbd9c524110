"""Tags the Chinese words whose part depends on the sentence."""

import re
from collections.abc import Mapping
from itertools import dropwhile, pairwise, takewhile

from jeremy.memory.extract.chinese_words import is_guessed, is_word
from jeremy.memory.extract.lexicon import Pos, lexicon
from jeremy.memory.extract.tokens import (
    NOMINAL,
    PAUSES,
    Token,
    Tokens,
    has,
    says,
)
from jeremy.memory.model import Kind

_BYGONE = re.compile(r"昨|大?前[天年]|去年|上+个?(?:周|星期|礼拜|月)")


def tag(sentence: list[Token], known: Mapping[str, Kind]) -> None:
    """Settle, in place, the words whose part depends on their neighbours."""
    words = lexicon("zh")
    _mark_question(sentence)
    for at, token in enumerate(sentence):
        before = sentence[at - 1] if at else None
        after = sentence[at + 1] if at + 1 < len(sentence) else None
        named = before is not None and before.key in words.marks["naming"]
        if token.pos is Pos.NOUN and not words.lists(token.word) and (named or token.word in known):
            token.pos, token.kind = Pos.NAME, known.get(token.word)
        elif _is_pet(sentence, at, known):
            token.pos, token.key, token.kind = Pos.NAME, token.word, Kind.PERSON
        elif _is_called(before, token, after) or _is_introduced(before, token, after):
            token.pos = Pos.NAME
        elif token.word in ("准备", "计划") and before and before.word in ("在", "正在"):
            token.pos = Pos.VERB
        elif token.word == "还" and _gives_back(before, after):
            token.pos, token.key = Pos.VERB, words.key("还给")
        elif token.word == "一" and after and says(sentence[at + 2 : at + 6], frozenset("就")):
            token.pos = Pos.FILLER if after.pos is Pos.VERB else token.pos  # 一喝咖啡就失眠
        elif _is_measure(before, token, after):
            token.pos = Pos.DET
        elif token.pos is Pos.VERB and _is_used_as_noun(before, token, after):
            token.pos = Pos.NOUN
        elif token.pos is Pos.SIDE and not (
            before and before.pos in (*NOMINAL, Pos.SIDE, Pos.NUMBER)
        ):
            attends = token.word == "上" and after is not None and after.pos is not Pos.FILLER
            token.pos = Pos.VERB if attends else Pos.FILLER


def _mark_question(sentence: list[Token]) -> None:
    """Give the forms that ask without a question word the tags of those that have one."""
    said = [token for token in sentence if token.pos is not Pos.STOP]
    for before, token in pairwise(said):
        if before.word == "干" and token.word in "嘛吗":
            token.pos = Pos.WH
        elif before.pos is Pos.WH and before.word in ("什么", "啥", "谁") and token.word in "都也":
            before.pos = Pos.FILLER  # 他什么都吃
    while said and said[-1].word in "啊呀":
        said.pop()
    if len(said) > 2 and said[-1].word in ("没", "没有") and said[-2].word not in "都也还并":
        done = said[-2].word == "了" or any(t.word == "过" for t in said)
        if done and said[-2].pos is not Pos.COMMA:
            said[-1].pos, said[-1].word, said[-1].key = Pos.FILLER, "吗", "吗"
    opening = list(dropwhile(lambda token: token.word in ("请", "你", "给", "帮", "我"), said))
    if len(opening) > 2 and opening[0].word in lexicon("zh").data["requesting"]:
        polite = said[0].word != "我" and opening[1].word == "一下"
        if polite and not has(opening[2:], Pos.WH, Pos.COMMA, Pos.BE):
            opening[0].pos = Pos.WH


def _is_pet(sentence: list[Token], at: int, known: Mapping[str, Kind]) -> bool:
    """可乐 is a drink, unless somebody has been given that name and it isn't being drunk."""
    words, token = lexicon("zh"), sentence[at]
    if token.pos is not Pos.NOUN or token.key in words.people or len(token.word) < 2:
        return False
    before = [each.key for each in sentence[max(at - 2, 0) : at]]
    if len(before) == 2 and before[0] in words.people and before[1] in words.marks["naming"]:
        return not has(sentence[at + 1 : at + 2], *NOMINAL, Pos.WH)
    return known.get(token.word) is Kind.PERSON and not any(key in "吃喝买" for key in before[-1:])


def _is_called(before: Token | None, token: Token, after: Token | None) -> bool:
    """The surname after 姓."""
    if not before or token.pos is not Pos.NOUN or (after and after.pos not in PAUSES):
        return False
    return before.word == "姓" and len(token.word) < 3 and token.key not in lexicon("zh").people


def _is_introduced(before: Token | None, token: Token, after: Token | None) -> bool:
    """The 思琪 of 我女儿思琪在读高三, which is in no dictionary."""
    words = lexicon("zh")
    if not (before and after and token.pos is Pos.NOUN and before.key in words.people):
        return False
    unknown = 1 < len(token.word) < 4 and not is_word(token.word) and is_guessed(token.word)
    return unknown and after.pos not in NOMINAL and not words.kinds_of(token.key)


def _gives_back(before: Token | None, after: Token | None) -> bool:
    """还 is "still" before a predicate, and "give back" where none follows."""
    if (
        not after
        or after.pos in PAUSES
        or after.word in ("了", "的", "钱", "书", "清", "回去", "吗")
    ):
        return True
    return bool(before and before.pos in (Pos.AUX, Pos.NOT) and after.pos in (*NOMINAL, Pos.ME))


def _is_measure(before: Token | None, token: Token, after: Token | None) -> bool:
    words = lexicon("zh")
    if not before or len(token.word) > 1 or token.word not in words.data["measures"]:
        return False
    if words.key(token.word) in words.marks["sizes"] or token.word in "门头":
        return False
    if before.word in ("几", "多少") or (before.pos is Pos.NUMBER and before.word.isdigit()):
        return token.pos is Pos.NOUN or token.word == "只"
    counted = after is not None and after.pos in NOMINAL
    return counted and before.word in "这那每了" and token.pos in (Pos.NOUN, Pos.FILLER)


def _is_used_as_noun(before: Token | None, token: Token, after: Token | None) -> bool:
    if before and before.pos is Pos.NUMBER and lexicon("zh").lists(token.word):
        return len(token.word) > 1 and token.key in lexicon("zh").events  # But 一天吃两片.
    if before and before.pos in (Pos.OF, Pos.DET, Pos.NUMBER):
        return True
    predicated = after and (after.pos is Pos.BE or after.key in lexicon("zh").marks["changing"])
    if predicated and token.key in lexicon("zh").events:
        return True  # 体检改到周五
    starts_a_phrase = not before or before.word == "把" or before.pos is Pos.ME
    unlisted = not lexicon("zh").lists(token.word)
    modifies = after is not None and after.pos is Pos.NOUN and len(token.word) > 1
    return unlisted and starts_a_phrase and modifies


def is_dated_back(tokens: Tokens) -> bool:
    """Whether its one time is gone by, which needs no 了: 昨天我去医院."""
    times = [token.word for token in tokens if token.when]
    return len(times) == 1 and bool(_BYGONE.match(times[0]))


def dates_a_deed(tokens: Tokens) -> bool:
    """是哪天打的 and 是周五来的 speak of what has been done."""
    asks = lexicon("zh").asks
    for at, token in enumerate(tokens):
        told = token.when and not token.when.repeat and has(tokens[:at][-1:], Pos.BE)
        if told and [t.pos for t in tokens[at + 1 : at + 3]] == [Pos.VERB, Pos.OF]:
            return True
        if token.pos is Pos.WH and asks.get(token.word) == "when":
            deed = list(takewhile(lambda t: t.pos is not Pos.OF, tokens[at + 1 :]))
            rest = tokens[at + 1 + len(deed) :]
            closed = has(tokens[:at], Pos.BE) or has(deed[-1:], Pos.VERB)
            habit = says(tokens, lexicon("zh").spelt["recurring"])
            return bool(rest) and has(deed, Pos.VERB) and closed and not habit
    return False
