"""Speech to text: Whisper on a window that fits the speech, and not on 30 s of padding.

The encoder takes a short window well, but the decoder then repeats itself, because it has learnt
to stop by attending to the padding. So the encoding of the padding is computed once, and a thinned
copy is put after each short encoding.
"""

import math
import re
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2 import StorageView
from ctranslate2 import __version__ as ctranslate2_version
from faster_whisper import WhisperModel
from faster_whisper.tokenizer import Tokenizer
from numpy.lib.stride_tricks import sliding_window_view

from jeremy_voice.audio import RATE, Samples
from jeremy_voice.errors import AudioError, ModelError
from jeremy_voice.grammar import Grammar
from jeremy_voice.language import HAN, data, is_phantom, is_unfinished, words
from jeremy_voice.prepared import Prepared, stamp
from jeremy_voice.rescoring import rescore

_FULL_S = 30
_SHORTEST_S = 8
_MARGIN_S = 3
# Longer speech often holds a number, and a skim of it would only put off the careful pass.
_SKIM_LONGEST_S, _SKIM_WINDOW_S = 2.1, 3
_LONG_S = 15  # Past this, little is saved, and faster-whisper's own path takes over.
_PADDING_VERSION = 1  # Raise it when `_encode` changes, so that the kept padding is made again.
_THINNING, _SKIM_THINNING = 3, 4
_PROMPT_TOKENS = 160
_TOKENS_A_SECOND = 9
_DOUBTFUL = -0.8  # The mean log probability of the tokens.
_SKIM_DOUBTFUL = -0.3
_SURE = 0.5  # The probability of all the tokens together.
_SURE_OF_LANGUAGE = 0.7
_NOT_SPEECH = 0.6
_SOUND_EFFECT = re.compile(r"\[.*?\]|\(.*?\)|\*.*?\*|[♪\ufffd]")
_SENTENCE = re.compile(r".+?(?:[.?!,](?:\s+|$)|[。？！，]|$)")


@dataclass(frozen=True)
class Hints:
    """What is known about the speech beforehand."""

    language: str
    names: Sequence[str] = ()  # The most likely first. As many as fit go in the prompt.
    grammar: Grammar | None = None
    other: "Hints | None" = None  # For a second language, used if the speech is surely in it.
    thorough: bool = True  # Doubtful speech is tried again on a window twice as long.


@dataclass(frozen=True)
class Transcript:
    text: str  # Empty if nothing was said.
    language: str
    skimmed: bool = False  # It is from the quick pass alone.


@dataclass(frozen=True)
class _Guess:
    text: str
    log_chance: float  # The mean of its tokens'.
    tokens: int
    ran_on: bool  # To the limit on tokens.
    no_speech: float

    @property
    def doubtful(self) -> bool:
        return self.ran_on or self.log_chance < _DOUBTFUL

    def is_sure_in(self, language: str) -> bool:
        """Told the wrong language, Whisper may still write the right one, and be sure of it."""
        in_its_script = bool(re.search(f"[{HAN}]", self.text)) == (language == "zh")
        return in_its_script and not self.ran_on and math.exp(self.log_chance * self.tokens) > _SURE


def without_repeats(text: str) -> str:
    """Drop what follows the first sentence or clause, if that only says it again."""
    first, *rest = _SENTENCE.findall(text) or [""]
    said = words(first)
    again = words("".join(rest))
    # Digits may well be said twice, and so may a single word.
    if len(said) < 2 or again[: len(said)] != said or "".join(said).isdigit():
        return text
    # The last word may have been cut short by the limit on tokens.
    loops = all(word == said[at % len(said)] for at, word in enumerate(again[:-1]))
    return str(first.strip()) if loops and len(again) != len(said) + 1 else text


class Recognizer:
    """Use it from one thread at a time."""

    def __init__(self, folder: Path, threads: int, prepared: Prepared | None = None) -> None:
        try:
            self._model = WhisperModel(
                str(folder), "cpu", compute_type="int8", cpu_threads=threads, local_files_only=True
            )
        except (RuntimeError, ValueError, OSError) as error:
            raise ModelError(f"The Whisper model in {folder} can't be loaded: {error}.") from error
        self.languages: tuple[str, ...] = tuple(self._model.supported_languages)
        hiss = np.random.default_rng(0).normal(0, 0.03, 2 * RATE).astype(np.float32)
        sources = folder, stamp(folder / "model.bin"), ctranslate2_version, _PADDING_VERSION
        self._padding = (prepared or Prepared()).array(
            "whisper-padding", sources, partial(self._encode, hiss, _FULL_S)
        )

    def warm_up(self, hints: Hints) -> None:
        """The first pass is slower than the rest, however little it is given."""
        if hints.language in self.languages:
            self._decode(self._encode(np.zeros(RATE, np.float32), 1), Hints(hints.language), "", 0)

    def transcribe(
        self,
        samples: Samples,
        hints: Hints,
        opening: str = "",
        unwanted: threading.Event | None = None,
    ) -> Transcript:
        """`opening` is words known to begin the audio, which the transcript leaves out.

        Setting `unwanted` gives up at the next stage.
        """
        if hints.language not in self.languages:
            raise AudioError(f"This Whisper model doesn't know the language {hints.language!r}.")
        unwanted = unwanted or threading.Event()
        duration_s = len(samples) / RATE
        window_s = max(_SHORTEST_S, math.ceil(duration_s) + _MARGIN_S)
        encoded = self._padded(samples, window_s if duration_s <= _LONG_S else _FULL_S)
        if unwanted.is_set():
            return Transcript("", hints.language)
        if duration_s > _LONG_S:
            return self._dictation(samples, self._spoken(encoded, hints), opening)

        guess = self._decode(encoded, hints, opening, duration_s)
        settled = guess.is_sure_in(hints.language) or self._is_expected(guess, hints)
        if not settled and not unwanted.is_set():
            if (spoken := self._spoken(encoded, hints)) is not hints:
                hints, guess = spoken, self._decode(encoded, spoken, opening, duration_s)
            if self._is_worth_a_retry(guess, hints) and not unwanted.is_set():
                encoded = self._padded(samples, min(2 * window_s, _FULL_S))
                guess = self._decode(encoded, hints, opening, duration_s)
        text = guess.text
        if is_phantom(text, hints.language) or (guess.doubtful and guess.no_speech > _NOT_SPEECH):
            text = ""
        if text and hints.grammar and not settled and not unwanted.is_set():
            text = rescore(text, hints.grammar, partial(self._score, encoded, hints, opening))
        return Transcript(text, hints.language)

    def skim(
        self, samples: Samples, hints: Hints, opening: str, unwanted: threading.Event
    ) -> Transcript:
        """One pass on a very short window. No words if there is any doubt.

        It takes two thirds of the time of `transcribe` and is wrong more often, so check it.
        """
        nothing, duration_s = Transcript("", hints.language), len(samples) / RATE
        known = hints.language in self.languages and data(hints.language).get("skimmed")
        if not known or duration_s > _SKIM_LONGEST_S:
            return nothing
        encoded = self._padded(samples, _SKIM_WINDOW_S, _SKIM_THINNING)
        if unwanted.is_set():
            return nothing
        guess = self._decode(encoded, hints, opening, duration_s)
        if guess.ran_on or guess.log_chance < _SKIM_DOUBTFUL or guess.no_speech > _NOT_SPEECH:
            return nothing
        return Transcript(guess.text, hints.language)

    def _is_worth_a_retry(self, guess: _Guess, hints: Hints) -> bool:
        """Not in the middle of a sentence, where it would hold up the reading of the whole."""
        is_speech = guess.no_speech < _NOT_SPEECH
        is_whole = not is_unfinished(guess.text, hints.language)
        return hints.thorough and guess.doubtful and is_speech and is_whole

    def _is_expected(self, guess: _Guess, hints: Hints) -> bool:
        return bool(hints.grammar and hints.grammar.accepts(words(guess.text)))

    def _spoken(self, encoded: Any, hints: Hints) -> Hints:
        if hints.other is None or hints.other.language not in self.languages:
            return hints
        chances = dict(self._model.model.detect_language(StorageView.from_array(encoded))[0])
        return hints.other if chances[f"<|{hints.other.language}|>"] > _SURE_OF_LANGUAGE else hints

    def _padded(self, samples: Samples, window_s: int, thinning: int = _THINNING) -> Any:
        encoded = self._encode(samples, window_s)
        return np.concatenate([encoded, self._padding[:, encoded.shape[1] :: thinning]], axis=1)

    def _encode(self, samples: Samples, window_s: int) -> Any:
        # faster-whisper's own features go through BLAS, whose threads then spin against Whisper's.
        extractor = self._model.feature_extractor
        size, hop = extractor.n_fft, extractor.hop_length
        frames = sliding_window_view(np.pad(samples[: window_s * RATE], size // 2), size)[::hop]
        power = np.square(np.abs(np.fft.rfft(frames[:-1] * np.hanning(size + 1)[:-1])))
        mel = np.zeros((len(extractor.mel_filters), window_s * RATE // hop), np.float32)
        mel[:, : len(power)] = np.einsum("mf,tf->mt", extractor.mel_filters, power)
        levels = np.log10(np.maximum(mel, 1e-10))
        features = (np.maximum(levels, levels.max() - 8) + 4) / 4
        return np.array(self._model.model.encode(StorageView.from_array(features[None])))

    def _tokenizer(self, hints: Hints) -> Any:
        multilingual = self._model.model.is_multilingual
        return Tokenizer(self._model.hf_tokenizer, multilingual, "transcribe", hints.language)

    def _prompt(self, hints: Hints) -> list[int]:
        tokenizer, language = self._tokenizer(hints), data(hints.language)
        listed, room = [], _PROMPT_TOKENS
        for name in hints.names:
            # Without punctuation, a name can't spell one of Whisper's control tokens.
            plain = " ".join(re.sub(r"[^\w'’-]", " ", name).split())
            if (room := room - len(tokenizer.encode(f" {plain}")) - 1) < 0:
                break
            listed.append(plain)
        names = language.get("name_separator", ", ").join(listed)
        text = (names and names + language.get("full_stop", ".")) + language.get("style", "")
        return list(tokenizer.encode(f" {text}")) if text else []

    def _decode(self, encoded: Any, hints: Hints, opening: str, duration_s: float) -> _Guess:
        tokenizer = self._tokenizer(hints)
        prompt = self._model.get_prompt(tokenizer, self._prompt(hints), True, opening or None)
        most = 8 + int(duration_s * _TOKENS_A_SECOND)
        [result] = self._model.model.generate(
            StorageView.from_array(encoded),
            [prompt],
            beam_size=1,
            # CTranslate2 writes no more than half of this.
            max_length=min(max(2 * most, len(prompt) + most), self._model.max_length),
            return_scores=True,
            return_no_speech_prob=True,
            suppress_blank=not opening,
        )
        tokens = result.sequences_ids[0]
        text = _tidy(tokenizer.decode(tokens), opening)
        ran_on, no_speech = len(tokens) >= most - 1, result.no_speech_prob
        return _Guess(without_repeats(text), result.scores[0], len(tokens), ran_on, no_speech)

    def _dictation(self, samples: Samples, hints: Hints, opening: str) -> Transcript:
        segments, _ = self._model.transcribe(
            samples,
            hints.language,
            beam_size=1,
            temperature=0,
            initial_prompt=self._prompt(hints),
            prefix=opening or None,
            condition_on_previous_text=False,
        )
        return Transcript(_tidy("".join(part.text for part in segments), opening), hints.language)

    def _score(
        self, encoded: Any, hints: Hints, opening: str, texts: Sequence[str]
    ) -> list[list[tuple[int, float]]]:
        """With no names in the prompt, so that it is the audio that decides."""
        tokenizer = self._tokenizer(hints)
        lead = f" {opening} " if opening else "" if hints.language == "zh" else " "
        encodings = [tokenizer.tokenizer.encode(lead + t, add_special_tokens=False) for t in texts]
        results = self._model.model.align(
            StorageView.from_array(encoded.repeat(len(texts), axis=0)),
            list(tokenizer.sot_sequence),
            [encoding.ids for encoding in encodings],
            16,  # The frames to find word times in, which aren't wanted.
        )
        return [
            [
                (end - len(lead), chance)
                for (_, end), chance in zip(encoding.offsets, result.text_token_probs, strict=False)
            ]
            for encoding, result in zip(encodings, results, strict=True)
        ]


def _tidy(text: str, opening: str) -> str:
    text = " ".join(_SOUND_EFFECT.sub("", text).split()).removeprefix(opening).lstrip(" ,.-，。")
    return text if words(text) else ""
