"""A memory to test, told what each sentence means so that no test rests on the parser."""

from contextlib import AsyncExitStack

from jeremy.memory.memory import Memory
from jeremy.memory.model import Claim, Draft, Extraction, Kind, Mention, Relation
from jeremy.memory.stores.neo4j import Neo4jGraph
from tests.kit import VirtualClock


def person(name, *aliases):
    return Mention(name=name, kind=Kind.PERSON, aliases=aliases)


def place(name):
    return Mention(name=name, kind=Kind.PLACE)


def lies(thing, where):
    return Claim(
        subject=Mention(name=thing, kind=Kind.THING),
        relation=Relation.LOCATED_AT,
        predicate="location",
        object=place(where),
        value=where,
        single=True,
    )


def says(who, predicate, value="", **more):
    return Claim(subject=person(who), predicate=predicate, value=value, **more)


def files_holding(folder, word):
    files = (path for path in folder.rglob("*") if path.is_file())
    return [path.name for path in files if word.lower().encode() in path.read_bytes().lower()]


class Jeremy:
    def __init__(self, root, url=None, clock=None):
        self.root, self.url, self.clock = root, url, clock or VirtualClock()
        self.folder = root / "data"
        self._stack = AsyncExitStack()

    async def __aenter__(self):
        opening = Memory.open(self.folder, self.clock, shared=self.url and Neo4jGraph(self.url))
        self.memory = await self._stack.enter_async_context(opening)
        self.memory.extract = lambda *_: Extraction()
        if self.url:
            await self.memory.sharing.try_sync()
        return self

    async def __aexit__(self, *_):
        await self._stack.aclose()

    async def restart(self):
        """On Neo4j it starts from an empty folder, so whatever it knows came from the server."""
        if self.url:
            await self.memory.sharing.sync()
            self.folder = self.folder.with_name(f"{self.folder.name}+")
        await self.__aexit__()
        await self.__aenter__()

    async def tell(self, content, *meant, about=None, **fields):
        """A minute passes first. `meant` are mentions and claims."""
        self.clock.jump(minutes=1)
        read = Extraction(
            mentions=[each for each in meant if isinstance(each, Mention)],
            claims=[each for each in meant if isinstance(each, Claim)],
            period=about,
        )
        return await self.memory.encode(Draft(content=content, **fields), read)

    async def ask(self, query, limit=5, **options):
        return [hit.record.content for hit in await self.memory.recall(query, limit, **options)]

    async def holds(self, name, **options):
        node = await self.memory.node(name, viewer=options.get("viewer"))
        return [fact.value for fact in await self.memory.facts(node.id, **options)]
