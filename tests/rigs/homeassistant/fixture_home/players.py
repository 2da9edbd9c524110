"""A media player, with a search and grouping."""

from pathlib import PurePosixPath

from homeassistant.components import media_player, media_source

from .base import FixtureEntity, becomes, sets


class Player(FixtureEntity, media_player.MediaPlayerEntity):
    features = media_player.MediaPlayerEntityFeature
    async_turn_on = becomes("on")
    async_turn_off = becomes("off")
    async_media_play = becomes("playing")
    async_media_pause = becomes("paused")
    async_media_stop = becomes("idle")
    async_set_volume_level = sets("volume_level")
    async_mute_volume = sets("is_volume_muted")
    async_select_source = sets("source")
    async_set_shuffle = sets("shuffle")
    async_set_repeat = sets("repeat")
    async_media_seek = sets("media_position")

    def show(self):
        self._attr_state = self.now

    async def async_media_next_track(self):
        await self.act(media_track=self.given.get("media_track", 0) + 1)

    async def async_media_previous_track(self):
        await self.act(media_track=max(self.given.get("media_track", 0) - 1, 0))

    async def async_volume_up(self):
        await self.act(volume_level=min(round(self.given.get("volume_level", 0) + 0.1, 2), 1))

    async def async_volume_down(self):
        await self.act(volume_level=max(round(self.given.get("volume_level", 0) - 0.1, 2), 0))

    async def async_search_media(self, query):
        words = query.search_query.casefold().split()
        return media_player.SearchMedia(
            result=[
                media_player.BrowseMedia(
                    title=item["title"],
                    media_class=item.get("kind", "track"),
                    media_content_id=f"library://{item['title']}",
                    media_content_type="music",
                    can_play=True,
                    can_expand=False,
                )
                for item in self.given["library"]
                if all(word in str([*item.values()]).casefold() for word in words)
            ]
        )

    async def async_play_media(self, media_type, media_id, **_):
        title = media_id.removeprefix("library://")
        if media_source.is_media_source_id(media_id):
            found = await media_source.async_resolve_media(self.hass, media_id, self.entity_id)
            title = PurePosixPath(found.url).stem
        await self.act("playing", media_title=title)

    async def async_join_players(self, group_members):
        group = [self.entity_id, *group_members]
        for player in self._players(group):
            title = self.given.get("media_title")
            await player.act(self.now, group_members=group, media_title=title)

    async def async_unjoin_player(self):
        rest = [each for each in self.given.get("group_members", ()) if each != self.entity_id]
        for player in self._players(rest):
            await player.act(group_members=rest if len(rest) > 1 else [])
        await self.act("idle" if rest else None, group_members=[])

    def _players(self, entity_ids):
        return map(self.hass.data[media_player.DATA_COMPONENT].get_entity, entity_ids)
