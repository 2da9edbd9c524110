"""The same model, given every tool at once in the prompt that its model card documents.

It has what favours it: its prompt is cached, device names are resolved as Jeremy resolves them, an
answer in prose is spoken as it comes, and a second, plain prompt follows calls and refusals.
"""

import json
import re
import time
from contextlib import aclosing

from jinja2 import Template

from bench.agent.judging import Attempt
from jeremy.agent.model.deeds import ORDERS
from jeremy.agent.model.prose import sentences
from jeremy.core.errors import JeremyError
from jeremy.core.plan import Change
from jeremy.core.request import Request
from jeremy.core.skill import Effect
from jeremy.home.changes.order import Order
from jeremy.home.changes.services import changes_for
from jeremy.models.llm import Message, Prompt, complete

WINDOW_TOKENS = 4096
_SPEAKING = Message("system", "You are a home's voice assistant. Answer in one or two sentences.")
_REFUSAL = re.compile(r"\b(tool|function|parameter)s?\b", re.IGNORECASE)
_TEXT, _NUMBER = {"type": "string"}, {"type": "number"}
_DEVICE_TOOLS = {
    **{name: (f"{name.replace('_', ' ').capitalize()}: a device.", {}) for name in ORDERS},
    "set_value": (
        "Set a brightness, volume or position in percent, or a temperature.",
        {"value": _NUMBER},
    ),
    "add_item": ("Add an item to a list.", {"item": _TEXT}),
    "get_state": ("Get the state or reading of a device or sensor.", {}),
}


def documented_prompt(model_card):
    return Template(re.search(r'system_prompt = Template\("""(.*?)"""', model_card, re.DOTALL)[1])


class Baseline:
    def __init__(self, model, template, house):
        self._model, self._template, self._house = model, template, house
        self._tools = {tool.name: tool for tool in house.parts.agent.tools() if tool.specialist}
        self._system = None

    async def settle_in(self):
        """Read the prompt for this home before the clock starts."""
        names = ", ".join(entity.name for entity in self._house.home.entities.values())
        text = f"{self._template.render(tools=json.dumps(self._described()))}\n\nDevices: {names}"
        # The last home's prompt is restored first, so that only the devices have to be read.
        for system in filter(None, (_SPEAKING, self._system, Message("system", text))):
            await complete(self._model, Prompt((system, Message("user", "")), 0, fixed=1))
        self._system = Message("system", text)

    async def attempt(self, text, agree=False):
        attempt, started, output = Attempt(), time.perf_counter(), []

        async def recorded(pieces):
            async for piece in pieces:
                output.append(piece)
                yield piece

        def speak(sentence):
            if attempt.first_sentence_s is None:
                attempt.first_sentence_s = time.perf_counter() - started
                attempt.first_sentence = sentence
            attempt.reply += f"{sentence} "

        prompt = Prompt((self._system, Message("user", text)), fixed=1)
        async with aclosing(self._model.stream(prompt)) as pieces:
            async for sentence in sentences(recorded(pieces)):
                if "".join(output).lstrip().startswith(("<", "[")):
                    continue
                if _REFUSAL.search(sentence):
                    break
                speak(sentence)
        told = [await self._run(call, text, attempt) for call in _calls("".join(output), attempt)]
        if told or not attempt.reply:
            request = f"Tool results: {json.dumps(told)}\n{text}" if told else text
            prompt = Prompt((_SPEAKING, Message("user", request)), 60, fixed=1)
            async with aclosing(self._model.stream(prompt)) as pieces:
                async for sentence in sentences(pieces):
                    speak(sentence)
        return attempt

    def _described(self):
        shapes = [
            (name, about, {"device": _TEXT} | more, ["device", *more])
            for name, (about, more) in _DEVICE_TOOLS.items()
        ]
        for name, tool in self._tools.items():
            shape = tool.call.model_json_schema()
            fields = {
                key: {"type": each.get("type", "string")}
                for key, each in shape["properties"].items()
            }
            shapes.append((name, shape["description"], fields, shape.get("required", [])))
        return [
            {
                "type": "function",
                "function": {
                    "name": name,
                    "description": about,
                    "parameters": {"type": "object", "properties": fields, "required": required},
                },
            }
            for name, about, fields, required in shapes
        ]

    async def _run(self, call, text, attempt):
        try:
            name, arguments = call["name"], call["arguments"]
            if name in _DEVICE_TOOLS:
                ok, wrote, result = await self._use_device(name, **arguments)
            else:
                tool, turn = self._tools[name], self._house.parts.agent.open_turn(Request(text))
                done = await tool.run(tool.call.model_validate(arguments), turn)
                ok, wrote, result = done.ok, done.ok and tool.effect is not Effect.READ, done.text
        except JeremyError as error:
            return f"Error: {error}"
        except (KeyError, TypeError, ValueError, AttributeError):
            attempt.malformed += 1
            return "Error: no such tool, or wrong arguments."
        attempt.wrote |= wrote
        attempt.results += [result] * ok
        return result

    async def _use_device(self, name, device, value=None, item=None):
        home, found = self._house.home, self._house.parts.names.resolve(device)
        if not found.entities or found.ambiguous:
            return False, False, f"Error: there is no device {device}."
        if name == "get_state":
            states = (
                f"{e.name}: {e.state} {e.attributes.get('unit_of_measurement', '')}"
                for e in found.entities
            )
            return True, False, "; ".join(states)
        if name == "add_item":
            changes = [
                Change(entity_id=found.entities[0].id, service="todo.add_item", data={"item": item})
            ]
        else:
            order = ORDERS.get(name) or Order(number=float(value), link="to")
            changes = [c for entity in found.entities for c in changes_for(order, entity) or ()]
        if not changes:
            return False, False, f"Error: {device} can't do that."
        for change in changes:
            await home.apply(change)
        return True, True, f"Done: {name} {device} {item or value or ''}"


def _calls(output, attempt):
    """Prose, such as a refusal, is no call and isn't malformed."""
    if "<tool_call>" not in output:
        return []
    try:
        return list(json.loads(re.search(r"<tool_call>(.*?)</tool_call>", output, re.DOTALL)[1]))
    except (TypeError, ValueError):
        attempt.malformed += 1
        return []
