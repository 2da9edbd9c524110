"""Starts the parts in order, and stops them in reverse."""

from collections.abc import AsyncIterator, Collection
from contextlib import AsyncExitStack, asynccontextmanager
from importlib import import_module

from tzlocal import get_localzone

from jeremy.app.instance import claimed
from jeremy.app.parts import Parts
from jeremy.app.state import keep_mended
from jeremy.core import snapshot
from jeremy.core.clock import Clock, SystemClock
from jeremy.core.controls import Controls
from jeremy.core.status import Status
from jeremy.doors.http.access import Access, load_token
from jeremy.doors.http.server import listen, serving
from jeremy.language.text import region_of
from jeremy.settings import Settings

# Modules of this package. Each `attach` may use what the earlier ones have put in `Parts`.
PARTS = (
    *("home", "sensors", "agent", "everyday", "language_model", "memory"),
    *("control", "questions", "remember", "schedule", "thinker"),
    *("voice", "gpio", "links", "speaker", "api"),
)
_ALWAYS = {"home", "agent", "everyday", "api"}
_EVERYWHERE = {"0.0.0.0": "127.0.0.1", "::": "::1"}


@asynccontextmanager
async def running(
    settings: Settings, clock: Clock | None = None, *, only: Collection[str] = PARTS
) -> AsyncIterator[Parts]:
    """Models go on loading after this has started; `parts.status` tells how far they are."""
    async with AsyncExitStack() as stack:
        listener = stack.enter_context(listen(settings.host, settings.port))
        host = _EVERYWHERE.get(settings.host, settings.host)
        url = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
        stack.enter_context(claimed(settings.data, url))
        snapshot.settle(settings.data)
        clock = clock or SystemClock(settings.time_zone or get_localzone())
        clock.region = region_of(settings.language)
        status = Status()
        controls = Controls(settings.data / "controls.json", status)
        parts = Parts(settings, clock, controls, stack, status)
        keep_mended(parts, "controls", controls.file.path, controls.file.mend)
        parts.url, parts.access = url, Access(load_token(settings))
        for name in PARTS:
            if name in only or name in _ALWAYS:
                await import_module(f"jeremy.app.{name}").attach(parts)
        stack.push_async_callback(parts.agent.close)
        await parts.agent.warm_up()
        await stack.enter_async_context(serving(listener, parts.routes, parts.access, parts.status))
        parts.started.set()
        yield parts
