"""`/api/taught`: the user says what a missed or misread sentence should have meant."""

from aiohttp import web

from jeremy.core.errors import BadInputError
from jeremy.core.ports import Runner
from jeremy.core.request import Request
from jeremy.doors.http.bodies import read_json
from jeremy.language.phrasebook import Phrasebook
from jeremy.skills.custom.taught import plan_meaning
from jeremy.skills.safety import CallForHelp
from jeremy.understanding.exact.lessons import Lesson, Lessons

_WORDS = Phrasebook("custom")


def routes(lessons: Lessons, runner: Runner) -> list[web.RouteDef]:
    async def fault(lesson: Lesson) -> str:
        """A key of the replies. Planning changes nothing."""
        if lesson.is_circular:
            return "same_words"
        now = await runner.plan(runner.open_turn(Request(lesson.said)))
        if now and now.reading and isinstance(now.reading.intent, CallForHelp):
            return "is_a_call_for_help"
        meant = await plan_meaning(lesson.means, runner.open_turn(Request(lesson.means)), runner)
        return "" if meant and not meant.declined else "meaning_unknown"

    async def teach(request: web.Request) -> web.Response:
        lesson = await read_json(request, Lesson)
        if key := await fault(lesson):
            language = runner.open_turn(Request(lesson.means)).language
            raise BadInputError(_WORDS.say(language, key))
        await lessons.add(lesson)
        return web.json_response(_shown(lesson))

    async def list_all(_: web.Request) -> web.Response:
        return web.json_response({"taught": [_shown(each) for each in await lessons.all()]})

    async def remove(request: web.Request) -> web.Response:
        if not await lessons.remove(request.match_info["id"]):
            raise web.HTTPNotFound(reason="No sentence with that id has been taught.")
        return web.json_response({"deleted": request.match_info["id"]})

    return [
        web.get("/api/taught", list_all),
        web.post("/api/taught", teach),
        web.delete("/api/taught/{id}", remove),
    ]


def _shown(lesson: Lesson) -> dict[str, str]:
    return {"id": lesson.id} | lesson.model_dump()
