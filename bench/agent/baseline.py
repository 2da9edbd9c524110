"""The same model, given every tool at once in the prompt that its model card documents.

It has what favours it: its prompt is cached, device names are resolved as Jeremy resolves them, an
answer in prose is spoken as it comes, and a second, plain prompt follows calls and refusals.
"""

import json
import re
import time
from contextlib import aclosing
from dataclasses import replace

from jinja2 import Template

from bench.agent.judging import Attempt
from jeremy.agent.model import forms
from jeremy.agent.model.devices import ORDERS
from jeremy.agent.model.prose import sentences
from jeremy.core.errors import JeremyError
from jeremy.core.intent import Stakes
from jeremy.core.plan import Authority
from jeremy.core.request import Request
from jeremy.home.changes.order import Order
from jeremy.home.changes.services import changes_for
from jeremy.models.llm import Message, Prompt, complete
from jeremy.understanding.utterance import read_utterance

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
    "get_state": ("Get the state or reading of a device or sensor.", {}),
}
_FORMS = {form.tool: form for form in (*forms.HOME, *forms.SCHEDULE)}


def documented_prompt(model_card):
    return Template(re.search(r'system_prompt = Template\("""(.*?)"""', model_card, re.DOTALL)[1])


class Baseline:
    def __init__(self, model, template, house):
        self._model, self._template, self._house = model, template, house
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
        shapes += [(name, form.meaning("en"), form.arguments, []) for name, form in _FORMS.items()]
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
                ok, wrote, result = await self._use_form(_FORMS[name], arguments, text)
        except JeremyError as error:
            return f"Error: {error}"
        except (KeyError, TypeError, ValueError, AttributeError):
            attempt.malformed += 1
            return "Error: no such tool, or wrong arguments."
        attempt.wrote |= wrote
        attempt.results += [result] * ok
        return result

    async def _use_form(self, form, arguments, text):
        agent = self._house.parts.agent
        turn = agent.open_turn(Request(text))
        plan = await agent.plan_intent(form.filled(arguments, read_utterance(text, "en")), turn)
        if plan is None:
            return False, False, "Error: nothing was found."
        done = await agent.carry_out(replace(plan, authority=Authority.TEMPLATE), turn)
        ok = bool(done.results) and all(result.ok for result in done.results)
        return ok, ok and form.kind.stakes is not Stakes.READS, done.reply

    async def _use_device(self, name, device, value=None):
        home, found = self._house.home, self._house.parts.names.resolve(device)
        if not found.entities or found.ambiguous:
            return False, False, f"Error: there is no device {device}."
        if name == "get_state":
            states = (
                f"{e.name}: {e.state} {e.attributes.get('unit_of_measurement', '')}"
                for e in found.entities
            )
            return True, False, "; ".join(states)
        order = ORDERS.get(name) or Order(number=float(value), link="to")
        changes = [c for entity in found.entities for c in changes_for(order, entity) or ()]
        if not changes:
            return False, False, f"Error: {device} can't do that."
        for change in changes:
            await home.apply(change)
        return True, True, f"Done: {name} {device} {value or ''}"


def _calls(output, attempt):
    """Prose, such as a refusal, is no call and isn't malformed."""
    if "<tool_call>" not in output:
        return []
    try:
        return list(json.loads(re.search(r"<tool_call>(.*?)</tool_call>", output, re.DOTALL)[1]))
    except (TypeError, ValueError):
        attempt.malformed += 1
        return []
