"""What somebody who looks through memory needs: a strict search, and another name for a node."""

from jeremy.core.clock import Clock
from jeremy.core.errors import BadInputError
from jeremy.core.locale import Locale
from jeremy.language.phrasebook import Phrasebook
from jeremy.language.text import detect, fold
from jeremy.language.times import find_times
from jeremy.memory.memory import Memory
from jeremy.memory.model import Draft, Extraction, Hit, Mention, Node, Record, Source

_WORDS = Phrasebook("remember")
_RELATED_COSINE = 0.35  # Letters typed at random stay below this.


async def search(
    memory: Memory, text: str, limit: int, clock: Clock, viewer: str | None
) -> tuple[list[Record], list[Node]]:
    """The memories that bear on a text, and the nodes that it names.

    Recall gives its best guesses, however poor. A list that people read has to be able to be empty.
    """
    hits = await memory.recall(text, limit, speaker=viewer, viewer=viewer)
    named = await memory.named(text, viewer=viewer)
    dated = find_times(text, Locale(detect(text, "en"), clock.region), clock.now())

    def bears(hit: Hit) -> bool:
        if hit.words or fold(text) in fold(hit.record.content) or (named and hit.linked):
            return True
        return (hit.meaning or 0) >= _RELATED_COSINE

    return [hit.record for hit in hits if dated or bears(hit)], named


async def add_name(memory: Memory, node: Node, name: str, viewer: str | None) -> Node:
    """Keep "Anna is also called Annie", since every name has to come from a memory's words."""
    if not any(letter.isalnum() for letter in name):
        raise BadInputError("name: it is empty")
    if await memory.node(name, viewer=viewer):
        raise BadInputError(f"Memory already has something called {name!r}. Merge the two.")
    public = await memory.node(node.id)
    names = (public or node).name, name.strip()
    words = _WORDS.say(detect(" ".join(names), "en"), "also_called", name=names[0], other=names[1])
    owner = None if public else viewer  # The name of a private node is private too.
    await memory.encode(
        Draft(content=words, speaker=owner, private=not public, kept=True, source=Source.API),
        Extraction(mentions=tuple(Mention(name=each, kind=node.kind) for each in names)),
    )
    return await memory.merge(node.id, name, viewer=viewer)
