"""Shopping and to-do lists."""

import pytest
import yaml

from jeremy.core.errors import UnavailableError
from jeremy.skills.lists.items import fetch_items
from tests.kit import household
from tests.questions.conftest import PARTS

LIVED_IN = [
    {"summary": "butter", "status": "completed"},
    {"summary": "butter"},
    {"summary": "Oat milk"},
    {"summary": "rice", "status": "completed"},
    {"summary": "两斤排骨"},
]
OPEN = ["butter", "Oat milk", "两斤排骨"]


@pytest.fixture
async def lived_in(tmp_path):
    """Three lists, and namesakes on the one for shopping."""
    shopping = {
        "name": "Shopping List",
        "aliases": ["购物清单"],
        "attributes": {"todo_items": LIVED_IN},
    }
    entities = [
        {"id": "todo.costco", "name": "Costco"},
        {"id": "todo.shopping", **shopping},
        {"id": "todo.chores", "name": "Household Chores"},
    ]
    home = tmp_path / "home.yaml"
    home.write_text(yaml.safe_dump({"entities": entities}))
    async with household(tmp_path, PARTS, home=home) as house:
        yield house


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


@pytest.mark.parametrize(
    ("sentence", "after"),
    [
        ("check butter off my shopping list", OPEN[1:]),
        ("add eggs bread and um washing up liquid", [*OPEN, "eggs", "bread", "washing up liquid"]),
        ("add soy sauce", [*OPEN, "soy sauce"]),
        ("把排骨从购物清单里删掉", OPEN[:2]),
        ("remove the first item from the shopping list", OPEN[1:]),
        ("add oat milk and jam to the shopping list", [*OPEN, "jam"]),
        ("add rice to the shopping list", ["butter", "Oat milk", "rice", "两斤排骨"]),
    ],
)
async def test_a_lived_in_list_is_changed_and_put_back(lived_in, sentence, after):
    await lived_in.ask(sentence)
    assert await _open_items(lived_in, "todo.shopping") == after
    await lived_in.ask("undo that")
    assert sorted(await _open_items(lived_in, "todo.shopping")) == sorted(OPEN)


@pytest.mark.parametrize(
    ("sentence", "reply"),
    [
        ("add oat milk", "Shopping List already has oat milk."),
        ("add oat milk to my shopping list", "Shopping List already has oat milk."),
        ("check off rice", "On Shopping List, that is checked off already: rice."),
        ("what lists do I have", "Your lists: Costco, Shopping List and Household Chores."),
        ("create a shopping list", "You already have a list called Shopping List."),
        ("请添加一个聚会的清单", "我不能新建清单。"),
        ("add plums to the shopping list tomorrow", "I can only change a list now"),
    ],
)
async def test_it_says_why_nothing_changes(lived_in, sentence, reply):
    response = await lived_in.ask(sentence)
    assert response.reply.startswith(reply)
    assert response.actions == ()


@pytest.mark.parametrize(
    ("sentence", "named", "left"),
    [
        ("take butter and oat milk off the shopping list", "butter and Oat milk", 3),
        ("clear the completed items from the shopping list", "2 items", 3),
        ("delete my shopping list", "5 items", 0),
    ],
)
async def test_deleting_several_items_is_named_and_confirmed(lived_in, sentence, named, left):
    asked = await lived_in.ask(sentence)
    assert (named in asked.reply, asked.actions) == (True, ())
    await lived_in.ask("yes")
    assert len(await fetch_items(lived_in.home, "todo.shopping")) == left


async def test_it_asks_for_what_was_not_named(demo):
    assert (await demo.ask("add an item to the shopping list")).expects_answer
    await demo.ask("green tea and black tea")
    assert "green tea and black tea" in (await demo.ask("take the tea off the list")).reply
    await demo.ask("the green tea")
    assert await _open_items(demo, "todo.shopping_list") == ["milk", "black tea"]
