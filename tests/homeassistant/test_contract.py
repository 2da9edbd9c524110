"""What every `Home` does. The simulator is only worth testing on while it agrees with Core."""

from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest

from jeremy.core.clock import SystemClock
from jeremy.core.errors import UnavailableError
from jeremy.core.plan import Change
from jeremy.home import media
from jeremy.home.simulated import SimulatedHome
from tests.homeassistant.kit import HOME, connected
from tests.kit import eventually

KITCHEN, BEDROOM = "media_player.kitchen_speaker", "media_player.bedroom_speaker"
ONE = {"repeat": "one"}


@pytest.fixture
def simulated():
    home = SimulatedHome(HOME, SystemClock(UTC))

    async def set_state(*change):
        home.set_state(*change)

    async def messages(entity_id):
        return [home.entities[entity_id].attributes["last_message"]]

    return SimpleNamespace(home=home, set_state=set_state, messages=messages)


@pytest.fixture
async def real(tmp_path, core, admin):
    async with connected(tmp_path, core, attach=()) as house:

        async def set_state(*change):
            await admin.set_state(*change)
            await house.parts.hub.refresh()

        async def messages(entity_id):
            return [call["message"] for call in await admin.calls(entity_id)]

        yield SimpleNamespace(home=house.home, set_state=set_state, messages=messages)


@pytest.fixture(params=["simulated", pytest.param("real", marks=pytest.mark.services)])
def world(request):
    return request.getfixturevalue(request.param)


def change(entity_id, service, **data):
    return Change(entity_id=entity_id, service=f"{entity_id.split('.')[0]}.{service}", data=data)


def playing(world, player):
    entity = world.home.entities[player]
    return entity.attributes["media_title"] if entity.state == "playing" else None


async def test_entities_have_their_names_rooms_and_floors(world):
    lamp, layout = world.home.entities["light.desk_lamp"], world.home.layout
    assert (lamp.name, lamp.aliases, lamp.state) == ("Desk Lamp", ("台灯",), "on")
    room = layout.areas[lamp.area_id]
    assert (room.name, room.aliases) == ("Office", ("书房",))
    assert layout.floors[room.floor_id].name == "Upstairs"
    assert world.home.entities.keys() == {entity.id for entity in HOME.entities}
    assert (layout.temperature_unit, world.home.problem()) == ("°C", None)


async def test_an_entity_with_no_room_is_in_that_of_its_device(world):
    puck = world.home.entities["assist_satellite.puck"]
    assert (puck.area_id, puck.device_name) == ("kitchen", "Puck")
    assert list(world.home.layout.device_areas.values()) == ["kitchen"]


SERVICES = [
    (change("light.porch_light", "turn_on"), "on", {"brightness": 200}),
    (change("light.desk_lamp", "turn_off"), "off", {"brightness": None}),
    (change("light.bed_light", "turn_on", brightness_pct=40), "on", {"brightness": 102}),
    (change("light.bed_light", "turn_on", rgb_color=[255, 0, 0]), "on", {"rgb_color": [255, 0, 0]}),
    (change("light.bed_light", "turn_on", brightness=0), "off", {}),
    (change("switch.heater", "toggle"), "on", {}),
    (change("fan.ceiling_fan", "turn_on"), "on", {"percentage": 50}),
    (change("fan.ceiling_fan", "set_percentage", percentage=0), "off", {"percentage": 0}),
    (change("lock.front_door", "unlock"), "unlocked", {}),
    (change("cover.garage_door", "open_cover"), "open", {"current_position": None}),
    (change("cover.kitchen_window", "close_cover"), "closed", {"current_position": 0}),
    (change("cover.office_window", "set_cover_position", position=30), "open", {}),
    (change("valve.garden_sprinkler", "open_valve"), "open", {"current_position": 100}),
    (change("climate.thermostat", "set_temperature", temperature=23), "heat", {"temperature": 23}),
    (change("climate.thermostat", "set_hvac_mode", hvac_mode="cool"), "cool", {}),
    (change("media_player.tv", "volume_up"), "playing", {"volume_level": 0.4}),
    (change("media_player.tv", "media_pause"), "paused", {}),
    (change("vacuum.robot_vacuum", "start"), "cleaning", {}),
    (change("todo.shopping_list", "add_item", item="eggs"), "2", {}),
    (change("script.party_time", "turn_on"), "off", {}),
]


async def test_the_copy_shows_a_change_as_soon_as_it_is_made(world):
    for step, state, attributes in SERVICES:
        await world.home.apply(step)
        entity = world.home.entities[step.entity_id]
        shown = {key: entity.attributes.get(key) for key in attributes}
        assert (entity.state, shown) == (state, attributes), step


async def test_a_change_from_outside_is_signalled_and_leaves_the_layout(world):
    seen, layout = [], world.home.layout
    world.home.state_changed.listen(seen.append)
    await world.set_state("binary_sensor.back_door", "on")
    assert [(c.new.id, c.old.state, c.new.state) for c in seen] == [
        ("binary_sensor.back_door", "off", "on")
    ]
    assert seen[0].new.last_changed > seen[0].old.last_changed
    assert world.home.layout is layout


async def test_what_cannot_be_done_is_never_reported_as_done(world):
    await world.set_state("switch.heater", "unavailable")
    for step in (
        change("switch.heater", "turn_on"),
        change("switch.nothing", "turn_on"),
        change("light.desk_lamp", "explode"),
        change("todo.shopping_list", "remove_item", item="caviar"),
    ):
        with pytest.raises(UnavailableError):
            await world.home.apply(step)


async def test_a_list_keeps_text_as_text(world):
    await world.home.apply(change("todo.shopping_list", "add_item", item="{{ 6 * 7 }} 个鸡蛋"))
    await world.home.apply(
        change("todo.shopping_list", "update_item", item="milk", status="completed")
    )
    found = await world.home.fetch(
        "todo.shopping_list", "todo.get_items", {"status": ["needs_action"]}
    )
    assert [item["summary"] for item in found["items"]] == ["{{ 6 * 7 }} 个鸡蛋"]


async def test_a_calendar_gives_the_events_of_a_period(world):
    events = [
        {"summary": "Dentist", "start": "2030-01-08 09:00+00:00", "end": "2030-01-08 10:00+00:00"},
        {"summary": "Holiday", "start": "2030-01-09", "end": "2030-01-10"},
        {"summary": "Later", "start": "2030-02-01", "end": "2030-02-02"},
    ]
    await world.set_state("calendar.family", None, {"events": events})
    period = {"start_date_time": "2030-01-08T00:00:00Z", "end_date_time": "2030-01-15T00:00:00Z"}
    found = await world.home.fetch("calendar.family", "calendar.get_events", period)
    assert [(event["summary"], event["start"]) for event in found["events"]] == [
        ("Dentist", "2030-01-08T09:00:00+00:00"),
        ("Holiday", "2030-01-09"),
    ]


async def test_one_occurrence_of_a_series_is_moved_and_another_deleted(world):
    series = {"summary": "Choir", "uid": "choir", "rrule": "FREQ=DAILY"}
    events = [
        series | {"start": day, "end": day, "recurrence_id": day.replace("-", "")}
        for day in ("2030-01-08", "2030-01-09", "2030-01-10")
    ]
    await world.set_state("calendar.family", None, {"events": events})
    period = {"start_date_time": "2030-01-08T00:00:00Z", "end_date_time": "2030-01-15T00:00:00Z"}

    async def listed(service="calendar.list_events"):
        return (await world.home.fetch("calendar.family", service, period))["events"]

    assert "uid" not in (await listed("calendar.get_events"))[0]
    first, second, _ = ({key: e[key] for key in ("uid", "recurrence_id")} for e in await listed())
    ends = {"dtstart": "2030-01-12T18:00:00+00:00", "dtend": "2030-01-12T19:00:00+00:00"}
    moved = {"summary": "Choir", **ends}
    await world.home.apply(change("calendar.family", "update_event", **first, event=moved))
    await world.home.apply(change("calendar.family", "delete_event", **second))
    assert [event["start"] for event in await listed()] == ["2030-01-10", ends["dtstart"]]


async def test_an_item_is_told_from_its_namesake_by_its_id(world):
    twins = [{"summary": "jam", "status": status} for status in ("completed", "needs_action")]
    await world.set_state("todo.shopping_list", None, {"todo_items": twins})
    found = await world.home.fetch("todo.shopping_list", "todo.get_items", {})
    for item, still_open in (("jam", "1"), (found["items"][1]["uid"], "0")):
        await world.home.apply(
            change("todo.shopping_list", "update_item", item=item, status="completed")
        )
        assert world.home.entities["todo.shopping_list"].state == still_open


async def test_the_weather_has_a_forecast(world):
    found = await world.home.fetch("weather.home", "weather.get_forecasts", {"type": "daily"})
    assert [(day["condition"], day["temperature"]) for day in found["forecast"]][1] == ("rainy", 8)


async def test_history_starts_with_the_state_at_its_start(world):
    await world.set_state("sensor.office_temperature", "17")
    start = datetime.now(UTC)
    for reading in ("18", "16.5"):
        await world.set_state("sensor.office_temperature", reading)

    async def recorded():
        end = start + timedelta(hours=1)
        samples = await world.home.history("sensor.office_temperature", start, end)
        return samples if len(samples) == 3 else None

    samples = await eventually(recorded)
    assert [sample.state for sample in samples] == ["17", "18", "16.5"]
    assert abs(samples[0].at - start) < timedelta(milliseconds=1)
    assert samples[0].at < samples[1].at < samples[2].at


async def test_a_player_plays_what_its_search_finds_and_selects_a_source(world):
    player = world.home.entities[KITCHEN]
    assert await media.search_player(world.home, player, "polka") == []
    (found,) = await media.search_player(world.home, player, "邓丽君")
    await world.home.apply(found.played_on(player))
    assert playing(world, KITCHEN) == "月亮代表我的心"
    for service, data in (("select_source", {"source": "Classic FM"}), ("repeat_set", ONE)):
        await world.home.apply(change(KITCHEN, service, **data))
        assert world.home.entities[KITCHEN].attributes.items() >= data.items()


async def test_local_media_is_searched_opened_and_played(world):
    player = world.home.entities[KITCHEN]
    (file,) = await media.search_sources(world.home, player, "OCEAN")
    assert (file.title, file.type, file.media_class) == ("ocean waves", "audio/mpeg", "music")
    await world.home.apply(file.played_on(player))
    assert playing(world, KITCHEN) == "ocean_waves"
    (folder,) = await media.search_sources(world.home, player, "cello")
    within = await media.open_folder(world.home, player, folder)
    assert (folder.can_play, [each.title for each in within]) == (False, ["01 Prelude"])


async def test_players_are_grouped_and_the_leader_leaves(world):
    await world.set_state(KITCHEN, "playing", {"media_title": "So What"})
    await world.home.apply(change(KITCHEN, "join", group_members=[BEDROOM]))
    assert world.home.entities[BEDROOM].attributes["group_members"] == [KITCHEN, BEDROOM]
    await world.home.apply(change(KITCHEN, "unjoin"))
    assert [playing(world, each) for each in (KITCHEN, BEDROOM)] == [None, "So What"]


async def test_a_player_without_the_feature_neither_searches_nor_groups(world):
    await world.set_state(KITCHEN, None, {"supported_features": ["play_media"]})
    with pytest.raises(UnavailableError):
        await media.search_player(world.home, world.home.entities[KITCHEN], "jazz")
    with pytest.raises(UnavailableError):
        await world.home.apply(change(KITCHEN, "join", group_members=[BEDROOM]))


async def test_satellites_and_phones_get_text_as_text(world):
    text = "{{ 6 * 7 }} 吃饭了"
    for entity_id, service in (
        ("assist_satellite.office", "announce"),
        ("notify.alex_phone", "send_message"),
    ):
        await world.home.apply(change(entity_id, service, message=text))
        assert await world.messages(entity_id) == [text]
        with pytest.raises(UnavailableError):
            await world.home.apply(change(f"{entity_id}_2", service, message=text))
