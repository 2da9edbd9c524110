"""Cuts Chinese into words: jieba's words, recut so that the listed ones stand alone."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from jeremy.language.numbers import parse_number
from jeremy.memory.extract.lexicon import Pos, lexicon
from jeremy.memory.extract.tokens import (
    PRONOUNS,
    Token,
    mark_pos,
)
from jeremy.memory.model import Kind

_LONGEST_MERGE = 4
_FIGURES = re.compile(r"[\d零〇一二两三四五六七八九十百千万半]+")
_NAMED = r"(?<=叫)(?![做什啥我你他她])[\u4e00-\u9fff]{2,3}(?=$|[,。!])"
# A whole amount, as 九百六, but not the 一 of 九百一个月.
_AMOUNT = (
    r"[一二两三四五六七八九十]+[百千万][零一二两三四五六七八九十百千万]*"
    r"(?:(?<!一)|(?![个小次斤天年月节晚张人]))"
)
# 茶几, 好几个 and 差不多大 ask nothing.
_NOT_ASKING = r"(?!(?<=[茶好十这那前没])几|(?<=[很好许太不最更么再])多[^少])"
_DIGITS = frozenset("一二三四五六七八九")
_CLINGING = "是要在的了就也都和跟给把"  # What jieba hangs on the end of an unknown word.
_NAME_KINDS = {"ns": Kind.PLACE, "nt": Kind.PLACE}


@cache
def _whole_words() -> str:
    """What jieba would join to its neighbours: question words, figures and Latin words."""
    grammar = lexicon("zh").grammar
    asking = [
        word for word in grammar if grammar[word] is Pos.WH or re.search("[几哪怎]|没[什啥]", word)
    ]
    longer = "|".join(sorted((word for word in asking if word != "哪"), key=len, reverse=True))
    listed = rf"{_NOT_ASKING}(?:{longer}|{_which()}|哪)"
    return rf"{listed}|{_AMOUNT}|[a-z0-9]+(?:[-.:/@_][a-z0-9]+)*"


def _which() -> str:
    """哪一只 and 哪双 ask which, and not where. In 在哪把车停了, 把 counts nothing."""
    measures = lexicon("zh").data["measures"]
    return rf"哪一[个家{measures}]|(?<![在去到])哪[{measures}]"


def is_word(word: str) -> bool:
    return lexicon("zh").lists(word) or word in lexicon("zh").nouns


def split(text: str, folded: str, names: Iterable[str]) -> list[Token]:
    """The words of a stretch of text that holds no time expression."""
    import rjieba  # Its dictionary takes 40 MB, which an English home is spared.

    pieces: list[tuple[str, str]] = []
    own = [re.escape(name) for name in names if 1 < len(name) < 5 and not _listed_parts(name)]
    whole = "|".join([*sorted(own, key=len, reverse=True), _NAMED, _whole_words()])
    for place, part in enumerate(re.split(f"({whole})", folded)):
        pieces += [(part, "")] if place % 2 else rjieba.tag(part)
    tokens, at, lead = [], 0, ""
    for word, label in _merged(_mended([each for piece in pieces for each in _recut(*piece)])):
        if word.isspace() and word != "\n":
            lead = " "
        else:
            tokens.append(_token(text[at : at + len(word)], word, label, lead))
            lead = ""
        at += len(word)
    return tokens


@lru_cache(maxsize=5000)
def _listed_parts(word: str) -> tuple[str, ...]:
    """The fewest listed words that make up this one, or none."""
    if is_word(word):
        return (word,)
    for cut in range(len(word) - 1, 0, -1):
        if is_word(word[:cut]) and (rest := _listed_parts(word[cut:])):
            return (word[:cut], *rest)
    return ()


def is_guessed(word: str) -> bool:
    """jieba joins characters that it finds no word for, as the 卡放 of 燃气卡放哪儿了."""
    import rjieba

    return len(rjieba.cut(word, hmm=False)) > 1


def _recut(word: str, label: str) -> list[tuple[str, str]]:
    words = lexicon("zh")
    if label == "ns" and not _is_place(word):
        label = "n"
    if word.isascii() or is_word(_plain(word)) or label in ("ns", ""):
        return [(word, label)]
    figures = _FIGURES.match(word)
    if figures and words.key(word[figures.end() :]) in words.marks["sizes"]:
        return [(figures[0], "m"), (word[figures.end() :], "")]
    if _is_phrase(word, label):
        return [(part, "") for part in _listed_parts(word)]
    if peeled := _peeled(word, label):
        return peeled
    verbal = len(word) == 2 and words.is_verb(word[1]) and not _is_person(word, label)
    if verbal and is_guessed(word):
        return [(word[0], ""), (word[1], "")]
    if len(word) == 2 and words.is_verb(word[0]) and word[1] in words.data["complements"]:
        return [(word[0], ""), (word[1], "u")]
    named = label.startswith("nr") or (len(word) == 3 and word[0] in words.data["surnames"])
    if named and len(word) > 1 and word[-1] in words.marks["after_names"]:
        return [(word[:-1], "nr"), (word[-1], "")]
    if len(word) > 1 and (words.grammar.get(word[0]) in (Pos.ME, Pos.THEY) or word[0] in "姓属"):
        return [(word[0], ""), *_recut(word[1:], "n")]
    if len(word) > 2 and word[0] in "看读听喝" and label != "n":
        return [(word[0], ""), (word[1:], "n")]
    if word[-1] in "在了吧吗呢" and len(word) > 1:
        return [(word[:-1], label), (word[-1], "")]
    return [(word, label)]


def _is_place(word: str) -> bool:
    """jieba's places include 上门, 北 and whatever it guesses near one."""
    words = lexicon("zh")
    if any(word in places for places in words.regions.values()):
        return True
    acts = words.is_verb(word[0]) and len(word) < 4 and word[-1] not in "市县区镇村州山"
    return len(word) > 1 and not acts


def _is_phrase(word: str, label: str) -> bool:
    """Whether listed words make it up, and each keeps its meaning: 喝茶, but not 家教."""
    words, parts = lexicon("zh"), _listed_parts(word)
    if not parts or min(map(len, parts)) > 1:
        return bool(parts)
    if label == "n" and len(word) == 2 and not is_guessed(word):
        opens = words.grammar.get(word[0]) in (*PRONOUNS, Pos.NOT, Pos.AUX) or word[0] in "新在"
        closes = words.grammar.get(word[1]) in (Pos.SIDE, Pos.BE, Pos.PREP) or word[1] == "叫"
        return opens or closes or words.is_verb(word[0])
    return any(part in words.grammar or words.is_verb(part) or part == "新" for part in parts)


def _peeled(word: str, label: str) -> list[tuple[str, str]]:
    """Undo a guess that took in a verb, a function word or a measure word: 嫂是, 学钩, 颗牙."""
    import rjieba

    words, pieces = lexicon("zh"), rjieba.tag(word, False)
    if len(pieces) < 2 or _is_person(word, label) or _FIGURES.match(word):
        return []
    (first, first_label), (last, last_label) = pieces[0], pieces[-1]
    if last in _CLINGING:
        return [*_recut(word[: -len(last)], "n" if len(pieces) > 2 else first_label), (last, "")]
    functional = words.grammar.get(first, Pos.SIDE) is not Pos.SIDE
    counts = first in words.data["measures"] or words.key(first) in words.marks["sizes"]
    if functional or counts or (len(first) == 1 and words.is_verb(first)):
        return [(first, ""), *_recut(word[len(first) :], "n" if len(pieces) > 2 else last_label)]
    return []


def _mended(pieces: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """Move a cut that fell inside a listed word: 小|名叫 is 小名|叫, and 我们|家养 is 我们家|养."""
    mended = pieces[:1]
    for word, label in pieces[1:]:
        before = mended[-1][0]
        strays = not (is_word(before) and is_word(word)) and not (before + word).isascii()
        loose = len(word) > 1 and label != "" and (is_word(word[1:]) or word[1:] in "俩仨")
        unknown = not is_word(word) and is_guessed(word)
        acts = lexicon("zh").is_verb(word[1:]) and (word[0] == "家" or word[-1] == "叫")
        if strays and loose and is_word(before + word[0]) and (unknown or acts):
            mended[-1:] = [(before + word[0], ""), (word[1:], "")]
        else:
            mended.append((word, label))
    return mended


def _merged(pieces: list[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    at = 0
    while at < len(pieces):
        count = 1
        for size in range(min(_LONGEST_MERGE, len(pieces) - at), 1, -1):
            joined = "".join(word for word, _ in pieces[at : at + size])
            if not joined.isascii() and (is_word(_plain(joined)) or _is_nickname(joined)):
                count = size
                break
        label = pieces[at][1]
        if count == 1 and at + 1 < len(pieces) and (pair := _pair(*pieces[at], *pieces[at + 1])):
            count, label = 2, pair
        yield "".join(word for word, _ in pieces[at : at + count]), label
        at += count


def _pair(word: str, label: str, after: str, after_label: str) -> str:
    """The label of two pieces that are one amount, as 三米六, or one name. Otherwise nothing."""
    data = lexicon("zh").data
    if label == "m" and word[-1] in "米斤块毛尺" and after in _DIGITS:
        return "m"
    surname = word in data["long_surnames"].split() or (len(word) == 1 and word in data["surnames"])
    given = after_label.startswith("nr") and len(after) < 3 and not is_word(after)
    return "nr" if surname and given and not _is_nickname(after) else ""


def _plain(word: str) -> str:
    """结的婚, 搬了家 and 老伴儿 are 结婚, 搬家 and 老伴."""
    words = lexicon("zh")
    if len(word) > 2 and word[-1] == "儿" and not is_word(word) and is_word(word[:-1]):
        return word[:-1]
    split = len(word) == 3 and word[1] in "的了过" and words.is_verb(word[::2])
    return word[::2] if split else word


def _is_nickname(word: str) -> bool:
    """As 小王, 老李 or 张医生."""
    words = lexicon("zh")
    surnames = words.data["surnames"]
    if len(word) == 2 and word[0] in words.data["name_prefixes"] and word[1] in surnames:
        return True
    if word[:2] in words.data["long_surnames"].split() and word[2:] in words.spelt["titles"]:
        return True
    return word[0] in surnames and word[1:] in words.spelt["titles"]


def _is_person(word: str, label: str) -> bool:
    data = lexicon("zh").data
    if _is_nickname(word) or (len(word) == 2 and word[0] == word[1] and label != "v"):
        return True
    long = word[:2] in data["long_surnames"].split()
    familiar = long or word[0] in data["surnames"] + data["name_prefixes"]
    return (
        label.startswith("nr")
        and familiar
        and 1 < len(word) < (5 if long or word[0] == "阿" else 4)
        and not lexicon("zh").kinds_of(word)
    )


def _token(text: str, word: str, label: str, lead: str) -> Token:
    words = lexicon("zh")
    word = _plain(word)
    token = Token(text, word, words.key(word), Pos.NOUN, lead)
    if word in words.grammar:
        token.pos, token.key = words.grammar[word], word
    elif not word[0].isalnum():
        token.pos = mark_pos(word[0])
    elif re.fullmatch(_which(), word):
        token.pos = Pos.WH
    elif is_word(word):
        token.pos = Pos.VERB if words.is_verb(word) else Pos.NOUN
    elif any(word in places for places in words.regions.values()):
        token.pos, token.kind = Pos.NAME, Kind.PLACE
    elif _is_person(word, label):
        token.pos, token.kind = Pos.NAME, Kind.PERSON
    elif label in _NAME_KINDS or (word.isascii() and word.isalpha() and text.istitle()):
        token.pos, token.kind = Pos.NAME, _NAME_KINDS.get(label)
    elif _is_number(word, label):
        token.pos = Pos.NUMBER
    elif label in ("d", "y", "e", "o", "c") or label.startswith("u"):
        token.pos = Pos.FILLER
    elif label == "v":
        token.pos = Pos.VERB
    return token


def _is_number(word: str, label: str) -> bool:
    figures = _FIGURES.match(word)
    if word.isascii() or not figures:
        return any(character.isdigit() for character in word)
    return label == "m" or bool(re.fullmatch(_AMOUNT, word)) or parse_number(word, "zh") is not None
