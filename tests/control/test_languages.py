"""Languages other than English and Chinese."""


async def test_an_exact_sentence_acts_and_gets_its_languages_reply(house):
    response = await house.ask("schalte Porch Light ein", language="de")
    assert (response.reply, house.state("light.porch_light")) == ("Licht eingeschaltet", "on")
    assert (await house.ask("ist Porch Light an", language="de")).reply == "Ja"


async def test_no_other_sentence_acts(house):
    assert not (await house.ask("schalte Porch Light nicht ein", language="de")).actions


async def test_a_failure_gets_no_reply_of_success(house):
    house.home.set_state("light.porch_light", "unavailable")
    assert "Fehler" in (await house.ask("schalte Porch Light ein", language="de")).reply


async def test_the_gate_still_asks_before_a_garage_opens(house):
    assert (await house.ask("öffne Garage Door", language="de")).expects_answer
    assert house.state("cover.garage_door") == "closed"
