"""The word lists of `memory_words.yaml` and `memory_meanings.yaml`, ready for looking things up."""

from collections import defaultdict
from enum import StrEnum
from functools import cache, lru_cache

from Stemmer import Stemmer

from jeremy.language.phrasebook import Phrasebook
from jeremy.memory.words import name_key

_WORDS = Phrasebook("memory_words")
_MEANINGS = Phrasebook("memory_meanings")


class Pos(StrEnum):
    """A part of speech. The values of the closed classes are the keys under `grammar`."""

    NOUN = "noun"  # Adjectives too.
    NAME = "name"
    VERB = "verb"
    NUMBER = "number"
    TIME = "time"
    ME = "me"
    WE = "we"
    YOU = "you"
    THEY = "they"
    IT = "it"
    BE = "be"
    AUX = "aux"
    DET = "det"
    PREP = "prep"
    AND = "and"
    WH = "wh"
    NOT = "not"
    OF = "of"
    SIDE = "side"  # The 里 of 抽屉里.
    FILLER = "filler"
    COMMA = "comma"
    STOP = "stop"


def _words(text: str) -> list[str]:
    return [word.replace("_", " ") for word in text.split()]


def _rows(text: str) -> list[list[str]]:
    return [row.split() for row in text.split(",") if row.strip()]


@lru_cache(maxsize=20_000)
def _snowball(word: str) -> str:
    return str(Stemmer("english", 0).stemWord(word))


class Lexicon:
    """One language's lists. A word's key is shared by its forms and its synonyms."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.data = data = {**_WORDS.data(language), **_MEANINGS.data(language)}
        irregular = _rows(data["irregular"])
        self.pasts = {base: past for base, past, *_ in irregular}
        self.bases = {form: row[0] for row in irregular + _rows(data["plurals"]) for form in row}
        self.grammar = {w: Pos(pos) for pos, ws in data["grammar"].items() for w in _words(ws)}
        self.asks = {word: ask for ask, words in data["asks"].items() for word in _words(words)}
        self.spelt = {name: frozenset(_words(words)) for name, words in data["spelt"].items()}
        self.regions = {region: frozenset(places) for region, *places in _rows(data["regions"])}
        self.verbs = frozenset(_words(data["verbs"]))
        self.nouns = frozenset(_words(data.get("nouns", "")))
        self._verbs = {self.stem(verb) for verb in [*_words(data["verbs"]), *self.pasts]}

        self._keys: dict[str, str] = {}
        self.spellings: dict[str, list[str]] = defaultdict(list)
        for group in map(_words, data["same"]):
            for word in group:
                self._keys[word] = self.stem(group[0])
                if not word.endswith("ing"):  # A booking is an appointment, and a book isn't.
                    self._keys.setdefault(self.stem(word), self.stem(group[0]))

        self._listed = {*self.grammar, *_words(data["verbs"]), *self.pasts}
        for group in data["same"]:
            self._keyed(group)
        self.kinds = {self.key(kind): self._keyed(ws) for kind, ws in data["kinds"].items()}
        for kind, members in self.kinds.items():  # A beagle is a dog, and so a pet.
            self.kinds[kind] = members.union(*(self.kinds.get(each, ()) for each in members))
        self.hints = {self.key(word): self._keyed(ws) for word, ws in data["hints"].items()}
        self.marks = {name: self._keyed(words) for name, words in data["marks"].items()}
        self._keyed(" ".join([*data["kinds"], *data["hints"]]))
        self.people = self.kinds[self.key("person")]
        self.events = self.kinds[self.key("event")]
        starts = {w.replace("'", " ").split()[0] for w in self._listed if " " in w}
        self.phrase_starts = starts | {self.stem(word) for word in starts}

    def stem(self, word: str) -> str:
        if not word.isascii():
            return name_key(word)
        first, space, rest = word.partition(" ")
        return _snowball(self.bases.get(first, first)) + space + rest

    def key(self, word: str) -> str:
        if word in self._keys:
            return self._keys[word]
        if " " in word and word.removesuffix("s") in self._keys:
            return self._keys[word.removesuffix("s")]
        stem = self.stem(word)
        return self._keys.get(stem, stem)

    def lists(self, word: str) -> bool:
        """Whether some list has this word or phrase, in any form."""
        return word in self._listed or (word.isascii() and self.key(word) in self.spellings)

    def spells(self, word: str) -> bool:
        """As `lists`, but Oliver isn't a form of olive."""
        inflected = word in self.bases or word.endswith(("s", "ed", "ing"))
        return word in self._listed or (inflected and self.lists(word))

    def is_verb(self, word: str) -> bool:
        return self.stem(word) in self._verbs and not (
            word.endswith("er") and word not in self._listed
        )

    def kinds_of(self, key: str) -> frozenset[str]:
        """The kinds that a word is one of. A Chinese compound is of the kind of its last part."""
        endings = (
            [key] if key.isascii() or key in self.spellings else [key[i:] for i in range(len(key))]
        )
        return frozenset(k for k, members in self.kinds.items() if not members.isdisjoint(endings))

    def _keyed(self, words: str) -> frozenset[str]:
        for word in _words(words):
            self._listed.add(word)
            if word not in (known := self.spellings[self.key(word)]):
                known.append(word)
        return frozenset(map(self.key, _words(words)))


@cache
def lexicon(language: str) -> Lexicon:
    return Lexicon(language)
