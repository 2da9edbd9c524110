"""Chooses the language model: a server's, the local one, or the one backed by the other."""

import asyncio

import aiohttp

from jeremy.app.parts import Parts
from jeremy.core.errors import JeremyError, UnavailableError
from jeremy.core.status import State
from jeremy.language.text import read_tag
from jeremy.models import llm_install
from jeremy.models.hub import ModelHub, Progress, reporting
from jeremy.models.llm_choice import ChosenModel, NoRoomError, choose, suitable
from jeremy.models.llm_local import PART, LocalModel
from jeremy.models.llm_remote import RemoteModel, WithFallback
from jeremy.models.machine import Machine, model_threads, this_machine
from jeremy.settings import Settings

_FIRST_RETRY_S = 30
_LAST_RETRY_S = 3600


def wants_local_model(settings: Settings) -> bool:
    return not settings.no_llm and settings.llm.lower() != "none"


async def fetch_language_model(
    hub: ModelHub, settings: Settings, progress: Progress, machine: Machine | None = None
) -> ChosenModel:
    language = read_tag(settings.language)[0]
    return await choose(hub, settings.llm, language, machine or this_machine(), progress)


async def attach(parts: Parts) -> None:
    settings = parts.settings
    parts.llm = local = _start_local(parts)
    if settings.llm_url and not settings.no_llm:
        # llama-server hangs up after a stream without saying so, which would fail the next step.
        connector = aiohttp.TCPConnector(force_close=True)
        session = await parts.stack.enter_async_context(aiohttp.ClientSession(connector=connector))
        key = settings.llm_url_key.get_secret_value() if settings.llm_url_key else None
        remote = RemoteModel(session, parts.status, settings.llm_url, settings.llm_url_model, key)
        parts.llm = WithFallback(remote, local) if local else remote


def _start_local(parts: Parts) -> LocalModel | None:
    settings = parts.settings
    if not wants_local_model(settings):
        parts.status.report(PART, State.OFF, "No local model is wanted.")
        return None
    if not llm_install.is_installed():
        if settings.llm == "auto" and not suitable(read_tag(settings.language)[0], this_machine()):
            detail = "This machine has too little memory for one."
            parts.status.report(PART, State.OFF, detail, remedy="llm_url can name a server.")
            return None
        if not llm_install.installer():
            parts.status.report(
                PART,
                State.OFF if settings.llm_url else State.FAILED,
                "llama-cpp-python isn't installed.",
                remedy="Install Jeremy with its llm extra, or set no_llm.",
            )
            return None
    model = LocalModel(parts.status, settings.llm_threads or model_threads())
    parts.speech_work.changed.listen(model.pause)
    parts.status.report(PART, State.STARTING, background=True)
    parts.spawn(PART, _get_and_serve(parts, model))
    return model


async def _get_and_serve(parts: Parts, model: LocalModel) -> None:
    hub = ModelHub(parts.settings.models, parts.settings.hub_url, offline=parts.settings.offline)
    progress = reporting(parts.status, PART, background=True)
    if not llm_install.is_installed() and (command := llm_install.installer()):
        try:
            await llm_install.install(command, progress)
        except UnavailableError as error:
            remedy = "Install a C++ compiler and restart, or set no_llm."
            parts.status.report(PART, State.FAILED, str(error), remedy=remedy)
            return
    delay_s = _FIRST_RETRY_S
    while True:
        try:
            chosen = await fetch_language_model(hub, parts.settings, progress)
        except NoRoomError as error:
            parts.status.report(PART, State.OFF, str(error), remedy="llm_url can name a server.")
            return
        except JeremyError as error:
            remedy = "Check the network or `hub_url`, or set `llm` or `no_llm`."
            parts.status.report(PART, State.FAILED, str(error), remedy=remedy)
            if not isinstance(error, UnavailableError):
                return
            await asyncio.sleep(delay_s)
            delay_s = min(delay_s * 2, _LAST_RETRY_S)
        else:
            await model.serve(chosen)
            return
