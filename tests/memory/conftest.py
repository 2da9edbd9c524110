import asyncio

import pytest

from jeremy.models.embedder import ENGLISH, load_embedder
from jeremy.models.hub import ModelHub
from jeremy.settings import load_settings
from tests.memory.kit import Jeremy
from tests.rigs.neo4j import Neo4j


@pytest.fixture(scope="package")
def neo4j_server(tmp_path_factory):
    with Neo4j(tmp_path_factory.mktemp("neo4j")) as server:
        yield server


@pytest.fixture
def neo4j(neo4j_server):
    neo4j_server.empty()
    return neo4j_server


@pytest.fixture(scope="package")
def hub():
    return ModelHub(load_settings({}).models)


@pytest.fixture(scope="package")
def embedder(hub):
    return asyncio.run(load_embedder(hub, ENGLISH))


@pytest.fixture
async def jeremy(tmp_path):
    async with Jeremy(tmp_path) as started:
        yield started


@pytest.fixture(params=["sqlite", pytest.param("neo4j", marks=pytest.mark.services)])
def store_url(request):
    return request.getfixturevalue("neo4j").url if request.param == "neo4j" else None


@pytest.fixture
async def either(tmp_path, store_url):
    """A Jeremy on each store in turn."""
    async with Jeremy(tmp_path, store_url) as started:
        yield started
