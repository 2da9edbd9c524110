"""The weather, on the demo home: partly cloudy today, rain tomorrow and sun on Friday."""

import pytest

TOMORROW = "The forecast tomorrow: rainy, 4 °C to 8 °C, 80% chance of rain."
ANSWERS = {
    "what's the weather": "It's partly cloudy and 7 °C.",
    "is it raining": "No. It's partly cloudy and 7 °C.",
    "is it sunny or cloudy": "It's partly cloudy and 7 °C.",
    "how windy is it": "The wind speed is 12 km/h.",
    "do I need an umbrella tomorrow": f"Yes. {TOMORROW}",
    "when will it rain": TOMORROW,
    "will it snow this week": "No. There is no snow in the forecast.",
    "how warm will it be on Friday": "The forecast on Friday: sunny, 2 °C to 11 °C.",
    "what's the weather next Wednesday": "I have no forecast for then.",
    "what's the weather in Paris": "I only have the weather for here, not for Paris.",
    "明天会下雨吗": "是的。预计明天有雨，4 °C到8 °C，降水概率80%。",
}


@pytest.mark.parametrize("question", ANSWERS)
async def test_weather(demo, question):
    assert (await demo.ask(question)).reply == ANSWERS[question]


async def test_a_follow_up_moves_the_day(demo):
    await demo.ask("what's the weather")
    assert (await demo.ask("and tomorrow?")).reply == TOMORROW


async def test_with_no_service_no_forecast_is_made_up(house):
    assert "no weather service" in (await house.ask("will it rain tomorrow")).reply


async def test_an_unavailable_service_is_said_to_be_so(demo):
    demo.home.set_state("weather.home", "unavailable")
    assert (await demo.ask("what's the weather")).reply == "The weather service is unavailable."
