"""Idle work: summing up finished conversations, and the model's second reading of memories.

The model only proposes. Whatever isn't found in the user's own words is dropped.
"""

from collections.abc import Sequence
from contextlib import suppress

from pydantic import BaseModel, Field, ValidationError

from jeremy.core.errors import UnavailableError
from jeremy.language.text import detect, fold, join_items
from jeremy.memory.memory import Memory
from jeremy.memory.model import (
    HOUSEHOLD,
    Claim,
    Draft,
    Extraction,
    Kind,
    Mention,
    Record,
    Shard,
    Source,
)
from jeremy.memory.words import name_key, terms
from jeremy.models.llm import LanguageModel, Message, Prompt, complete
from jeremy.skills.memory.base import WORDS

_MAX_TOPICS = 6
_MAX_PROMPT_CHARS = 800
_SUMMARY_TOKENS = 60


class _Entity(BaseModel):
    name: str = Field(max_length=60)
    kind: Kind


class _Fact(BaseModel):
    subject: str = Field(max_length=60)
    predicate: str = Field(max_length=40)
    object: str = Field(max_length=60)


class _Proposal(BaseModel):
    entities: list[_Entity] = Field(max_length=6)
    facts: list[_Fact] = Field(max_length=4)


async def summarise(memory: Memory, conversation_id: str, model: LanguageModel | None) -> None:
    """Sum up what was kept in a conversation since its last summary, without private memories."""
    records: list[Record] = []
    for record in await memory.page(conversation_id=conversation_id):
        if record.source is Source.SUMMARY:
            break
        records.insert(0, record)
    if len(records) < 2:
        return
    said = "\n".join(record.content for record in records)
    language = detect(said, "en")
    text = await _model_summary(said, language, model) or _topics(records, language)
    # One of them may have been forgotten while the model wrote.
    if text and len(await memory.records(record.id for record in records)) == len(records):
        draft = Draft(
            content=text,
            said_at=records[-1].said_at,
            conversation_id=conversation_id,
            source=Source.SUMMARY,
        )
        await memory.encode(draft, Extraction(shard=Shard.EPISODIC))


def _topics(records: Sequence[Record], language: str) -> str:
    names = {name_key(m.name): m.name for r in records for m in r.extraction.mentions[:2]}
    topics = join_items(list(names.values())[:_MAX_TOPICS], language)
    return WORDS.say(language, "summary", topics=topics) if names else ""


async def _model_summary(said: str, language: str, model: LanguageModel | None) -> str:
    if not (model and model.ready and model.knows(language)):
        return ""
    prompt = Prompt(_messages("summary", said, language), _SUMMARY_TOKENS, fixed=1, background=True)
    text = ""
    with suppress(UnavailableError):
        text = " ".join((await complete(model, prompt)).split())
    allowed = {*terms(said), *terms(WORDS.data(language)["summary_words"])}
    # Pairs of Chinese characters change with word order, so single ones are compared.
    used = {term for term in terms(text) if term.isascii() or len(term) == 1}
    return text if used and used <= allowed else ""


async def enrich(memory: Memory, record: Record, model: LanguageModel) -> None:
    """Raises `UnavailableError` if a turn takes the model, and the memory waits for next time."""
    language, extra = detect(record.content, "en"), Extraction()
    if record.source is not Source.SUMMARY and model.knows(language):
        messages = _messages("facts", record.content, language)
        prompt = Prompt(messages, schema=_Proposal.model_json_schema(), fixed=1, background=True)
        with suppress(ValidationError):
            extra = _grounded(_Proposal.model_validate_json(await complete(model, prompt)), record)
    await memory.enrich(record.id, extra)


def _messages(task: str, text: str, language: str) -> tuple[Message, ...]:
    return Message("system", WORDS.data(language)["prompts"][task]), Message(
        "user", text[:_MAX_PROMPT_CHARS]
    )


def _grounded(proposal: _Proposal, record: Record) -> Extraction:
    """A proposed fact never closes another: only the rules may retire what the user said."""
    text, said = fold(record.content), set(terms(record.content))

    def is_said(words: str) -> bool:
        return bool(terms(words)) and fold(words) in text and set(terms(words)) <= said

    mentions = {
        fold(e.name): Mention(name=e.name, kind=e.kind)
        for e in proposal.entities
        if is_said(e.name)
    }
    speaker = Mention(name=record.speaker, kind=Kind.PERSON) if record.speaker else HOUSEHOLD
    denied = any(claim.ended for claim in record.extraction.claims)
    claims = []
    for fact in proposal.facts:
        subject, value = fold(fact.subject), fold(fact.object)
        is_speaker = subject in ("i", "我") and subject in text
        in_order = 0 <= text.find(subject) < text.rfind(value)
        if (
            not denied
            and in_order
            and (is_speaker or is_said(subject))
            and is_said(value)
            and is_said(fact.predicate)
        ):
            about = speaker if is_speaker else mentions.get(subject, Mention(name=fact.subject))
            claims.append(
                Claim(
                    subject=about,
                    predicate=fold(fact.predicate),
                    object=mentions.get(value),
                    value=fact.object,
                )
            )
    return Extraction(mentions=tuple(mentions.values()), claims=tuple(claims))
