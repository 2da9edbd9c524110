"""One household behind its real doors: HTTP, Wyoming, and MQTT through Mosquitto."""

import json
from contextlib import asynccontextmanager

import aiomqtt
from wyoming.asr import Transcript
from wyoming.client import AsyncTcpClient

from jeremy.doors.mqtt.discovery import Topics
from jeremy.home.identity import Identity
from tests.kit import SKILLS, household
from tests.rigs.mosquitto import Mosquitto


class Doors:
    """Each way of asking gives the reply. `published` is what a subscriber to `#` has read."""

    def __init__(self, house, client, topics):
        self.house, self._client, self._topics = house, client, topics
        self.published = []

    async def http(self, text, conversation="one", speaker=None):
        self.house.clock.jump(seconds=2)
        body = {"text": text, "conversation_id": conversation, "speaker": speaker}
        return (await (await self.house.http.post("/api/ask", json=body)).json())["reply"]

    async def wyoming(self, text, conversation="one"):
        self.house.clock.jump(seconds=2)
        async with AsyncTcpClient("127.0.0.1", self.house.parts.wyoming_port) as client:
            context = {"conversation_id": conversation, "device_id": conversation}
            await client.write_event(Transcript(text, context=context).event())
            return (await client.read_event()).data["text"]

    async def mqtt(self, text):
        self.house.clock.jump(seconds=2)
        await self._client.publish(self._topics.of("ask", "set"), text)
        return json.loads(await self.read_until(self._topics.of("answer", "state")))["reply"]

    async def read_until(self, topic):
        while True:
            message = await anext(self._client.messages)
            if not message.topic.value.endswith("/set"):  # Those are this client's own.
                self.published.append((message.topic.value, message.payload.decode()))
            if message.topic.value == topic:
                return message.payload

    async def guests(self, are_here):
        await self.house.http.post("/api/controls", json={"guest": are_here})

    async def turns(self, speaker=""):
        query = {"limit": 500, "speaker": speaker}
        return await (await self.house.http.get("/api/turns", params=query)).text()


@asynccontextmanager
async def opened(folder, *more, **settings):
    topics = Topics(Identity.load(folder / "data"))
    with Mosquitto() as broker:
        given = {"mqtt_url": broker.url, "embedder": "off"} | settings
        async with (
            household(folder, (*SKILLS, "links", *more), **given) as house,
            aiomqtt.Client("127.0.0.1", broker.port) as client,
        ):
            await client.subscribe("#")
            doors = Doors(house, client, topics)
            await doors.read_until(topics.online)
            yield doors
