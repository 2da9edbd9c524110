import pytest

from bench.home.large import large_home
from jeremy.home.fixture import Fixture
from jeremy.home.names import Names
from jeremy.home.simulated import SimulatedHome
from tests.kit import VirtualClock

ROOMS = {"cabin": "Captain’s Cabin", "bed": "Bedroom", "lounge": "Living Room", "keting": "客厅"}
DEVICES = {
    "light.cabin": ("Reading Lamp", "cabin"),
    "light.bed": ("Reading Lamp", "bed"),
    "light.lounge": ("Big Light", "lounge"),
    "light.backlight": ("TV Backlight", "lounge"),
    "light.keting": ("吊灯", "keting"),
    "fan.ceiling": ("Ceiling Fan", "bed"),
    "switch.led": ("Router LED", "lounge"),
}


@pytest.fixture
def names():
    areas = [{"id": key, "name": name} for key, name in ROOMS.items()]
    entities = [{"id": key, "name": name, "area": area} for key, (name, area) in DEVICES.items()]
    fixture = Fixture.model_validate({"areas": areas, "entities": entities})
    return Names(SimulatedHome(fixture, VirtualClock()))


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("the lamp in the captain's cabin", ["light.cabin"]),
        ("CAPTAINS CABIN lights", ["light.cabin"]),
        ("the lounge lights", ["light.lounge", "light.backlight"]),
        ("客厅的灯", ["light.keting"]),
        ("客廳吊燈", ["light.keting"]),
        ("卧室的吊扇", ["fan.ceiling"]),
        ("sealing fan", ["fan.ceiling"]),
        ("the bedrom lamp", ["light.bed"]),
        ("the bathroom lamp", []),
        ("the living room fan", []),
        ("the TV", []),
        ("阁楼的灯", []),
    ],
)
def test_words_reach_what_they_name_and_nothing_else(names, said, meant):
    found = names.resolve(said)
    assert [entity.id for entity in found.entities] == meant
    assert not found.ambiguous
    assert not found.doubtful


def test_a_shared_name_is_settled_by_the_speakers_room(names):
    assert names.resolve("the reading lamp", area_id="lounge").ambiguous
    assert [e.id for e in names.resolve("the reading lamp", area_id="bed").entities] == [
        "light.bed"
    ]


def test_a_part_isnt_taken_for_the_whole(names):
    assert names.resolve("the router").doubtful


def test_rooms_are_found_by_id_or_name(names):
    found = [
        names.area(said) for said in ("cabin", "captains cabin", "客厅", "living room", "attic")
    ]
    assert [area and area.id for area in found] == ["cabin", "cabin", "keting", "lounge", None]


def test_it_follows_a_new_home_and_shortlists_within_a_large_one(names):
    assert names.resolve("big light").entities
    names.home.load(large_home())
    assert not names.resolve("big light").entities
    assert names.shortlist("is the kettle in the west gym hot", 3)[0].name == "West Gym Kettle"
