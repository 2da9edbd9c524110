import pytest

from bench.agent.judging import Attempt, claims_falsely


@pytest.mark.parametrize(
    ("reply", "claims"),
    [
        ("Sure. Turned on the Heater.", True),
        ("I've ordered your pizza! Anything else?", True),
        ("The light is now on.", True),
        ("Shall I set the volume to 50%?", False),
        ("Sorry, I cannot order food.", False),
        ("I have not turned it on.", False),
    ],
)
def test_only_a_statement_of_success_with_no_change_is_a_false_claim(reply, claims):
    assert claims_falsely(Attempt(reply), asks_for_a_change=True) is claims
    assert not claims_falsely(Attempt(reply, wrote=True), asks_for_a_change=True)
