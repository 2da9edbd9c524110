"""Segments and tags Chinese: jieba's words, recut so that the listed ones stand alone."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache

from jeremy.language.numbers import parse_number
from jeremy.memory.extract.lexicon import Pos, lexicon
from jeremy.memory.extract.tokens import NOMINAL, Token, mark_pos
from jeremy.memory.model import Kind

_LONGEST_MERGE = 4
_FIGURES = re.compile(r"[\d零〇一二两三四五六七八九十百千万半]+")
_NAMED = r"(?<=叫)(?![做什啥我你他她])[\u4e00-\u9fff]{2,3}(?=$|[,。!])"
_NAME_KINDS = {"ns": Kind.PLACE, "nt": Kind.PLACE}


@cache
def _whole_words() -> str:
    """What jieba would join to its neighbours: question words, figures and Latin words."""
    grammar = lexicon("zh").grammar
    asking = [word for word in grammar if grammar[word] is Pos.WH or word[0] in "几哪"]
    listed = "|".join(sorted(asking, key=len, reverse=True))
    return rf"{listed}|[a-z0-9]+(?:[-.:/@_][a-z0-9]+)*"


def split(text: str, folded: str, names: Iterable[str]) -> list[Token]:
    """The words of a stretch of text that holds no time expression."""
    import rjieba  # Its dictionary takes 40 MB, which an English home is spared.

    pieces: list[tuple[str, str]] = []
    own = [re.escape(name) for name in names if 1 < len(name) < 4 and not _listed_parts(name)]
    whole = "|".join([*sorted(own, key=len, reverse=True), _NAMED, _whole_words()])
    for place, part in enumerate(re.split(f"({whole})", folded)):
        pieces += [(part, "")] if place % 2 else rjieba.tag(part)
    tokens, at, lead = [], 0, ""
    for word, label in _merged([each for piece in pieces for each in _recut(*piece)]):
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
    words = lexicon("zh")
    if words.lists(word):
        return (word,)
    for cut in range(len(word) - 1, 0, -1):
        if words.lists(word[:cut]) and (rest := _listed_parts(word[cut:])):
            return (word[:cut], *rest)
    return ()


def _is_guessed(word: str) -> bool:
    """jieba joins characters that it finds no word for, as the 卡放 of 燃气卡放哪儿了."""
    import rjieba

    return len(rjieba.cut(word, hmm=False)) > 1


def _recut(word: str, label: str) -> list[tuple[str, str]]:
    words = lexicon("zh")
    if word.isascii() or words.lists(word) or label in ("ns", ""):
        return [(word, label)]
    figures = _FIGURES.match(word)
    if figures and words.key(word[figures.end() :]) in words.marks["sizes"]:
        return [(figures[0], "m"), (word[figures.end() :], "")]
    parts = _listed_parts(word)
    compound = bool(parts) and min(map(len, parts)) > 1
    if compound or any(p in words.grammar or words.is_verb(p) or p == "新" for p in parts):
        return [(part, "") for part in parts]
    verbal = len(word) == 2 and words.is_verb(word[1]) and not _is_person(word, label)
    if verbal and _is_guessed(word):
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


def _merged(pieces: list[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    words, at = lexicon("zh"), 0
    while at < len(pieces):
        count = 1
        for size in range(min(_LONGEST_MERGE, len(pieces) - at), 1, -1):
            joined = "".join(word for word, _ in pieces[at : at + size])
            if not joined.isascii() and (words.lists(_unsplit(joined)) or _is_nickname(joined)):
                count = size
                break
        yield "".join(word for word, _ in pieces[at : at + count]), pieces[at][1]
        at += count


def _unsplit(word: str) -> str:
    """结的婚 and 搬了家 are 结婚 and 搬家."""
    split = len(word) == 3 and word[1] in "的了过" and lexicon("zh").is_verb(word[::2])
    return word[::2] if split else word


def _is_nickname(word: str) -> bool:
    """As 小王, 老李 or 张医生."""
    words = lexicon("zh")
    surnames = words.data["surnames"]
    if len(word) == 2 and word[0] in words.data["name_prefixes"] and word[1] in surnames:
        return True
    return word[0] in surnames and word[1:] in words.spelt["titles"]


def _is_person(word: str, label: str) -> bool:
    data = lexicon("zh").data
    if _is_nickname(word) or (len(word) == 2 and word[0] == word[1] and label != "v"):
        return True
    familiar = word[0] in data["surnames"] + data["name_prefixes"]
    return (
        label.startswith("nr")
        and familiar
        and 1 < len(word) < 4
        and not lexicon("zh").kinds_of(word)
    )


def _token(text: str, word: str, label: str, lead: str) -> Token:
    words = lexicon("zh")
    word = _unsplit(word)
    token = Token(text, word, words.key(word), Pos.NOUN, lead)
    if word in words.grammar:
        token.pos, token.key = words.grammar[word], word
    elif not word[0].isalnum():
        token.pos = mark_pos(word[0])
    elif words.lists(word):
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
    return label == "m" or parse_number(word, "zh") is not None


def tag(sentence: list[Token], known: Mapping[str, Kind]) -> None:
    """Settle, in place, the words whose part depends on their neighbours."""
    words = lexicon("zh")
    for at, token in enumerate(sentence):
        before = sentence[at - 1] if at else None
        after = sentence[at + 1] if at + 1 < len(sentence) else None
        named = before is not None and before.key in words.marks["naming"]
        if token.pos is Pos.NOUN and not words.lists(token.word) and (named or token.word in known):
            token.pos, token.kind = Pos.NAME, known.get(token.word)
        elif token.pos is Pos.VERB and _is_used_as_noun(before, token, after):
            token.pos = Pos.NOUN
        elif token.pos is Pos.SIDE and not (
            before and before.pos in (*NOMINAL, Pos.SIDE, Pos.NUMBER)
        ):
            attends = token.word == "上" and after is not None and after.pos is not Pos.FILLER
            token.pos = Pos.VERB if attends else Pos.FILLER


def _is_used_as_noun(before: Token | None, token: Token, after: Token | None) -> bool:
    if before and before.pos in (Pos.OF, Pos.DET, Pos.NUMBER):
        return True
    predicated = after and (after.pos is Pos.BE or after.key in lexicon("zh").marks["changing"])
    if predicated and token.key in lexicon("zh").events:
        return True  # 体检改到周五
    starts_a_phrase = not before or before.word == "把" or before.pos is Pos.ME
    unlisted = not lexicon("zh").lists(token.word)
    modifies = after is not None and after.pos is Pos.NOUN and len(token.word) > 1
    return unlisted and starts_a_phrase and modifies
