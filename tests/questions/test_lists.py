"""Shopping and to-do lists."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jeremy.core.errors import UnavailableError
from jeremy.skills.lists.items import fetch_items, split_items


async def _open_items(house, entity_id):
    return [item.summary for item in await fetch_items(house.home, entity_id) if not item.done]


async def test_two_items_are_added_and_read_back(demo):
    added = await demo.ask("add eggs and bread to my shopping list")
    assert added.reply == "Added eggs and bread to Shopping List."
    assert (await demo.ask("what's on it?")).reply == "On Shopping List: milk, eggs and bread."
    await demo.ask("add butter too")
    await demo.ask("remove the eggs")
    await demo.ask("check off milk")
    assert await _open_items(demo, "todo.shopping_list") == ["bread", "butter"]
    await demo.ask("undo that")
    assert "milk" in await _open_items(demo, "todo.shopping_list")


async def test_the_same_in_chinese(demo):
    await demo.ask("把鸡蛋和面包加到购物清单")
    await demo.ask("把鸡蛋从购物清单里删掉")
    assert (await demo.ask("上面有什么")).reply == "购物清单里有milk和面包。"


@pytest.mark.parametrize(
    ("said", "items"),
    [
        ("Oat milk, apples, and mac and cheese", ["Oat milk", "apples", "mac and cheese"]),
        ("call mum and dad", ["call mum and dad"]),
        ("sweep the porch and wash the car", ["sweep the porch", "wash the car"]),
        ("go to the bank", ["go to the bank"]),
        ("1,000 screws", ["1,000 screws"]),
        ("tea, no wait, coffee", ["coffee"]),
        ("don't forget the cake", ["don't forget the cake"]),
    ],
)
async def test_items_are_kept_as_they_were_said(house, said, items):
    await house.ask(f"Add {said} to the Aldi list, please.")
    assert await _open_items(house, "todo.aldi") == items


@given(st.lists(st.text("xyz", min_size=1, max_size=5), min_size=1, max_size=6, unique=True))
def test_any_row_of_items_splits_back(items):
    assert split_items(", ".join(items[:-1]) + " and " + items[-1], "en") == items


@pytest.mark.parametrize(
    "sentence",
    [
        "don't add eggs to the grocery list",
        "should I add eggs to the grocery list",
        "did you add eggs to the grocery list",
        "add eggs to the grocery list if we're out",
        "add socks to my packing list",
        "remove caviar from the grocery list",
        "add this song to my playlist",
        "I'm out of ideas",
        "别把牛奶加到购物清单",
        "购物清单里加牛奶了吗",
        "我已经把牛奶加到购物清单了",
    ],
)
async def test_these_change_no_list(house, sentence):
    response = await house.ask(sentence)
    assert (response.actions, response.expects_answer) == ((), False)


async def test_it_asks_which_list(house):
    assert (
        await house.ask("add tape to my list")
    ).reply == "Which list: Groceries, Aldi or Chores?"
    await house.ask("Aldi")
    assert await _open_items(house, "todo.aldi") == ["tape"]


@pytest.mark.parametrize(
    ("sentence", "after"), [("clear the grocery list", []), ("we're out of tea", ["rice", "tea"])]
)
async def test_these_wait_for_a_yes(house, sentence, after):
    assert (await house.ask(sentence)).expects_answer
    assert await _open_items(house, "todo.groceries") == ["rice"]
    await house.ask("yes")
    assert await _open_items(house, "todo.groceries") == after


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("how many things are on my to-do list", "Chores has 2 items."),
        ("who do I have to call", "On Chores: Ring the plumber."),
        ("what needs repairing", "On Chores: Fix the gate."),
        ("what's due tomorrow", "On Chores: Fix the gate, due tomorrow."),
        ("what do we need to buy", "On Groceries: rice."),
        ("is rice on the shopping list", "Yes. On Groceries: rice."),
        ("do I need to buy milk", "No. I don't see that on Groceries."),
        ("what's on my Aldi list", "Aldi is empty."),
    ],
)
async def test_an_answer_names_only_what_was_asked_for(house, question, answer):
    assert (await house.ask(question)).reply == answer


async def test_an_item_that_failed_is_not_claimed(demo, monkeypatch):
    apply = demo.home.apply

    async def refuse_bread(change):
        if change.data["item"] == "bread":
            raise UnavailableError("The list is full.")
        await apply(change)

    monkeypatch.setattr(demo.home, "apply", refuse_bread)
    reply = (await demo.ask("add eggs and bread to the shopping list")).reply
    assert reply == "Added eggs to Shopping List. It didn't work for bread."


async def test_a_guest_takes_nothing_off(demo):
    demo.parts.controls.set(guest=True)
    await demo.ask("remove milk from the shopping list")
    assert await _open_items(demo, "todo.shopping_list") == ["milk"]
