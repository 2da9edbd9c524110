from dataclasses import replace

import pytest

from jeremy.core.errors import SlowError
from jeremy.core.request import Door, Route
from jeremy.home.identity import Identity

KITCHEN, BEDROOM, TV = (f"media_player.{n}" for n in ("kitchen_speaker", "bedroom_speaker", "tv"))
PLAIN = {"supported_features": ["play_media", "pause", "stop"]}


def done(response):
    return [(a.service.partition(".")[2], a.entity_id) for a in response.actions if a.ok]


def title(house, player):
    entity = house.home.entities[player]
    return entity.attributes.get("media_title") if entity.state == "playing" else None


@pytest.mark.parametrize(
    ("said", "player", "playing"),
    [
        ("Play some jazz", KITCHEN, "Late Night Jazz"),
        ("can I listen to the album Abbey Road", KITCHEN, "Abbey Road"),
        ("put some Miles Davis on in the bedroom", BEDROOM, "So What"),
        ("play radio four in the kitchen", KITCHEN, "BBC Radio 4"),
        ("put Netflix on", TV, "Netflix"),
        ("play some Bach", KITCHEN, "01 Prelude"),
        ("放一首邓丽君的歌", KITCHEN, "月亮代表我的心"),
        ("在卧室放海浪声", BEDROOM, "海浪声"),
        ("我想听中国之声", KITCHEN, "中国之声"),
    ],
)
async def test_it_starts_and_says_what_started(house, said, player, playing):
    response = await house.ask(said)
    assert [action.entity_id for action in response.actions] == [player]
    assert title(house, player) == playing
    assert playing in response.reply


async def test_a_player_with_no_search_plays_a_file_or_says_what_it_needs(house):
    house.home.set_state(KITCHEN, None, PLAIN)
    response = await house.ask("play ocean waves")
    assert response.actions[0].data["media_content_id"].endswith("/Sounds/ocean_waves.mp3")
    response = await house.ask("play some jazz")
    assert (response.route, response.actions) == (Route.DECLINED, ())
    assert "Music Assistant" in response.reply


@pytest.mark.parametrize(
    "said",
    [
        "play some polka",
        "play jazz in the garage",
        "play radio 2",
        "don't play any jazz",
        "别放爵士乐",
    ],
)
async def test_what_is_missing_or_unwanted_starts_nothing(house, said):
    assert (await house.ask(said)).actions == ()


async def test_a_search_that_fails_is_not_told_as_nothing_found(house, monkeypatch):
    async def fetch(*_):
        raise SlowError("Home Assistant didn't answer in time.")

    monkeypatch.setattr(house.home, "fetch", fetch)
    assert "gave no answer" in (await house.ask("play some jazz")).reply


async def test_it_asks_for_a_room_or_a_station(house):
    assert (await house.ask("play some jazz", area="Office")).expects_answer
    assert done(await house.ask("the bedroom", area="Office")) == [("play_media", BEDROOM)]
    assert (await house.ask("put the radio on", area="Kitchen")).expects_answer
    await house.ask("Classic FM", area="Kitchen")
    assert title(house, KITCHEN) == "Classic FM"


async def test_another_rooms_station_is_only_offered(house):
    response = await house.ask("play Classic FM", area="Bedroom")
    assert (response.expects_answer, response.actions) == (True, ())
    assert done(await house.ask("yes", area="Bedroom")) == [("select_source", KITCHEN)]


async def test_what_is_said_to_jeremys_own_microphone_plays_on_its_own_speaker(house):
    house.home.set_state(BEDROOM, None, PLAIN)
    own_id = f"{Identity.load(house.parts.settings.data).mac.upper()}-media_player"
    house.home.entities[BEDROOM] = replace(house.home.entities[BEDROOM], unique_id=own_id)
    response = await house.ask("play ocean waves", area="Hall", door=Door.ROOM)
    assert done(response) == [("play_media", BEDROOM)]


@pytest.mark.parametrize("said", ["play some music", "播放音乐"])
async def test_music_is_not_a_paused_film(house, said):
    house.home.set_state(TV, "paused", {"media_content_type": "movie"})
    assert TV not in [entity for _, entity in done(await house.ask(said, area="Living Room"))]
    house.home.set_state(TV, "paused", {"media_content_type": "music"})
    assert done(await house.ask(said, area="Living Room")) == [("media_play", TV)]


async def test_a_tv_that_is_off_is_turned_on_first(house):
    house.home.set_state(TV, "off")
    assert done(await house.ask("put Netflix on")) == [("turn_on", TV), ("select_source", TV)]


async def test_sounds_for_a_while_end_by_themselves(house):
    await house.ask("rain sounds in the bedroom for thirty minutes")
    await house.clock.advance(minutes=29)
    assert title(house, BEDROOM) == "Rain Sounds"
    await house.clock.advance(minutes=2)
    assert house.state(BEDROOM) == "paused"


@pytest.mark.parametrize("said", ["play this everywhere", "全屋播放这首歌"])
async def test_this_is_played_everywhere_by_grouping(house, said):
    await house.ask("play some jazz")
    assert done(await house.ask(said)) == [("join", KITCHEN)]
    assert [title(house, each) for each in (BEDROOM, TV)] == ["Late Night Jazz", "The Evening News"]
    await house.ask("undo that")
    assert [title(house, each) for each in (KITCHEN, BEDROOM)] == ["Late Night Jazz", None]


async def test_players_that_cannot_be_grouped_are_left_alone(house):
    await house.ask("play some jazz")
    house.home.set_state(BEDROOM, "paused", PLAIN)
    response = await house.ask("play this everywhere")
    assert (response.route, response.actions) == (Route.DECLINED, ())


@pytest.mark.parametrize("features", [{}, PLAIN], ids=["grouped", "restarted"])
async def test_music_is_moved(house, features):
    house.home.set_state(BEDROOM, None, features)
    await house.ask("play ocean waves")
    await house.ask("move the music to the bedroom")
    assert [title(house, each) for each in (KITCHEN, BEDROOM)] == [None, "ocean_waves"]


async def test_music_moved_to_a_room_of_its_group_stops_here(house):
    for said in ("play some jazz", "play this everywhere", "move the music to the bedroom"):
        await house.ask(said)
    assert [title(house, each) for each in (KITCHEN, BEDROOM)] == [None, "Late Night Jazz"]


async def test_what_is_playing_here_is_named_and_repeated(house):
    await house.ask("play Shake It Off")
    for said in ("what's this?", "这是什么歌"):
        reply = (await house.ask(said)).reply
        assert "Shake It Off" in reply
        assert not reply.startswith(("Yes", "是"))
    await house.ask("put this song on repeat")
    assert house.home.entities[KITCHEN].attributes["repeat"] == "one"


@pytest.mark.parametrize(
    ("said", "named"), [("add this to my party playlist", "playlist"), ("收藏这首歌", "收藏")]
)
async def test_what_no_player_can_do_is_declined_by_name(house, said, named):
    response = await house.ask(said)
    assert (response.route, response.actions) == (Route.DECLINED, ())
    assert named in response.reply
