"""Generation with llama.cpp. Only the language model's child process imports this."""

import codecs
import ctypes
import json
import time
from collections import OrderedDict
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import llama_cpp
import numpy as np
from llama_cpp.llama_chat_format import CHATML_CHAT_TEMPLATE, Jinja2ChatFormatter
from llguidance import LLMatcher
from llguidance.llamacpp import lltokenizer_from_vocab
from numpy.typing import NDArray

_BATCH_TOKENS = 48  # A cancellation is noticed between batches.
_KEPT_PREFIXES = 6
_REPEAT_WINDOW = 48
_REPEAT_PENALTY = 1.08
_TIMED_FROM_TOKENS = 16
Messages = Sequence[Mapping[str, str]]


class CancelledError(Exception):
    """The reply is no longer wanted."""


class Engine:
    """Greedy decoding, so that the same words always get the same answer."""

    def __init__(
        self, path: Path, window_tokens: int, threads: int, cancelled: Callable[[], bool]
    ) -> None:
        self._llama = llama = llama_cpp.Llama(
            str(path),
            n_ctx=window_tokens,
            n_batch=_BATCH_TOKENS,
            n_ubatch=_BATCH_TOKENS,
            n_threads=threads,
            n_threads_batch=threads,
            use_mmap=False,  # llama.cpp repacks the weights, and would hold them twice.
            verbose=False,
        )
        self._cancelled = cancelled
        vocabulary = llama_cpp.llama_model_get_vocab(llama.model)
        assert vocabulary is not None
        self._vocabulary = vocabulary
        self._grammar_tokens = lltokenizer_from_vocab(vocabulary)
        self._template = Jinja2ChatFormatter(
            llama.metadata.get("tokenizer.chat_template", CHATML_CHAT_TEMPLATE),
            eos_token=self._marker(llama.token_eos()),
            bos_token=self._marker(llama.token_bos()),
        )
        self._prefixes: OrderedDict[tuple[int, ...], ctypes.Array[ctypes.c_uint8]] = OrderedDict()
        self.tokens_read = 0  # Of the last prompt, not counting those that were cached.
        self.read_per_s: float | None = None

    def generate(
        self, messages: Messages, fixed: int, max_tokens: int, schema: Mapping[str, Any] | None
    ) -> Iterator[str]:
        """Raises `ValueError` for a prompt that can't fit or a schema that can't be met."""
        tokens = self._fit(messages, fixed, max_tokens)
        grammar = self._grammar(schema) if schema else None
        forced = self._forced(grammar)
        self._read(tokens + forced, self._prefix(messages[:fixed], tokens))
        text = codecs.getincrementaldecoder("utf-8")("ignore")
        written = list(forced)
        yield text.decode(self._llama.detokenize(forced))
        while len(written) < max_tokens and not (grammar and grammar.is_stopped()):
            token = self._next(grammar, written)
            if llama_cpp.llama_vocab_is_eog(self._vocabulary, token):
                return
            if grammar:
                grammar.consume_token(token)
            # What the grammar leaves no choice in is read in one batch, not written token by token.
            step = [token, *self._forced(grammar)]
            yield text.decode(self._llama.detokenize(step, prev_tokens=written))
            written += step
            if len(written) < max_tokens and not (grammar and grammar.is_stopped()):
                self._evaluate(step)

    def _marker(self, token: int) -> str:
        return self._llama.detokenize([token], special=True).decode() if token >= 0 else ""

    def _tokenize(self, messages: Messages) -> list[int]:
        chat: Any = messages
        text = self._template(messages=chat, enable_thinking=False).prompt
        has_start = text.startswith(self._template.bos_token)
        return self._llama.tokenize(text.encode(errors="ignore"), not has_start, special=True)

    def _fit(self, messages: Messages, fixed: int, max_tokens: int) -> list[int]:
        """The prompt's tokens, less its oldest exchanges if that is what it takes."""
        kept, first = list(messages), max(fixed, 1)
        while len(tokens := self._tokenize(kept)) + max_tokens > self._llama.n_ctx():
            if len(kept) < first + 3:
                raise ValueError("the request is too long for the language model")
            del kept[first : first + 2]
        return tokens

    def _prefix(self, fixed: Messages, tokens: list[int]) -> tuple[int, ...]:
        """The tokens that don't depend on what follows the fixed messages."""
        if not fixed:
            return ()
        one, other = (self._tokenize([*fixed, {"role": "user", "content": c}]) for c in "a1")
        return tuple(tokens[: min(_shared(one, other), _shared(one, tokens), len(tokens) - 1)])

    def _read(self, tokens: list[int], prefix: tuple[int, ...]) -> None:
        """Bring the model to the end of `tokens`, computing as little as possible."""
        llama = self._llama
        live = _shared(llama.input_ids[: llama.n_tokens].tolist(), tokens[:-1])
        if prefix in self._prefixes:
            self._prefixes.move_to_end(prefix)
            if live < len(prefix):
                state = self._prefixes[prefix]
                restored = llama_cpp.llama_state_seq_set_data(llama.ctx, state, len(state), 0)
                live = len(prefix) if restored else 0
                llama.input_ids[:live] = prefix[:live]
        else:
            live = min(live, len(prefix)) if prefix else live
        self._rewind(live)
        self.tokens_read = len(tokens) - llama.n_tokens
        started = time.monotonic()
        if prefix and prefix not in self._prefixes:
            self._evaluate(prefix[llama.n_tokens :])
            self._keep(prefix)
        self._evaluate(tokens[llama.n_tokens :])
        if self.tokens_read >= _TIMED_FROM_TOKENS:
            self.read_per_s = self.tokens_read / (time.monotonic() - started)

    def _rewind(self, length: int) -> None:
        memory = llama_cpp.llama_get_memory(self._llama.ctx)
        assert memory is not None
        if not llama_cpp.llama_memory_seq_rm(memory, 0, length, -1):
            # A recurrent model can't forget only the end of what it has read.
            llama_cpp.llama_memory_clear(memory, True)
            length = 0
        self._llama.n_tokens = length

    def _keep(self, prefix: tuple[int, ...]) -> None:
        state = (ctypes.c_uint8 * llama_cpp.llama_state_seq_get_size(self._llama.ctx, 0))()
        llama_cpp.llama_state_seq_get_data(self._llama.ctx, state, len(state), 0)
        self._prefixes[prefix] = state
        if len(self._prefixes) > _KEPT_PREFIXES:
            self._prefixes.popitem(last=False)

    def _evaluate(self, tokens: Sequence[int]) -> None:
        for start in range(0, len(tokens), _BATCH_TOKENS):
            if self._cancelled():
                raise CancelledError
            self._llama.eval(tokens[start : start + _BATCH_TOKENS])

    def _grammar(self, schema: Mapping[str, Any]) -> LLMatcher:
        source = LLMatcher.grammar_from_json_schema(
            json.dumps(schema, ensure_ascii=False),
            overrides={
                "whitespace_flexible": False,
                "item_separator": ", ",
                "key_separator": ": ",
                "coerce_one_of": True,
                "lenient": True,
            },
        )
        grammar = LLMatcher(self._grammar_tokens, source, log_level=0)
        if grammar.is_error():
            raise ValueError("a tool's arguments can't be put in a grammar")
        return grammar

    @staticmethod
    def _forced(grammar: LLMatcher | None) -> list[int]:
        if grammar is None or grammar.is_stopped():
            return []
        tokens = grammar.compute_ff_tokens()
        grammar.consume_tokens(tokens)
        return tokens

    def _next(self, grammar: LLMatcher | None, written: list[int]) -> int:
        size = self._llama.n_vocab()
        row = llama_cpp.llama_get_logits_ith(self._llama.ctx, -1)
        logits: NDArray[np.float32] = np.ctypeslib.as_array(row, (size,)).copy()
        if grammar:
            mask = np.frombuffer(grammar.compute_bitmask(), np.uint8)
            logits[np.unpackbits(mask, count=size, bitorder="little") == 0] = -np.inf
        elif recent := list(set(written[-_REPEAT_WINDOW:])):
            logits[recent] -= np.abs(logits[recent]) * (1 - 1 / _REPEAT_PENALTY)
        return int(logits.argmax())


def _shared(one: Sequence[int], other: Sequence[int]) -> int:
    """The length of the start that two token lists have in common."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((place for place, (a, b) in pairs if a != b), min(len(one), len(other)))
