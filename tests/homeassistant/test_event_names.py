from jeremy.home.published import IntentEvents
from tests.kit import eventually, household


async def test_built_in_intents_have_the_manuals_names_in_every_language(tmp_path):
    asked = {
        ("turn on the heater", "en"): "turn_on",
        ("schalte Heater ein", "de"): "turn_on",
        ("is the heater on?", "en"): "get_state",
        ("set a timer for ten minutes", "en"): "schedule",
        ("call an ambulance", "en"): "call_for_help",
    }
    events, fired = IntentEvents(None), []
    events.fired.listen(lambda event: fired.append(event.intent))
    async with household(tmp_path, ["control", "questions", "schedule"]) as house:
        house.parts.spawn("events", events.run())
        for text, language in asked:
            events.note(await house.ask(text, language=language))
        await eventually(lambda: len(fired) == len(asked))
    assert fired == list(asked.values())
