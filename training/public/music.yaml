play_music:
  intent: PlayMedia
  slots: &massive
    artist_name: query
    song_name: query
    music_genre: query
    music_descriptor: query
    music_album: query
    playlist_name: query
    radio_name: query
    podcast_name: query
    podcast_descriptor: query
    audiobook_name: query
    audiobook_author: query
    movie_name: query
    person: query
    app_name: app
    house_place: where
play_radio: {intent: PlayMedia, slots: *massive, values: {kind: radio}}
play_podcasts: {intent: [PlayMedia, DeviceSketch], values: {kind: podcast}}
play_audiobook: {intent: PlayMedia, slots: *massive, values: {kind: audiobook}}
music_settings: {intent: [SetPlayMode, PlayMedia]}
music_query: {intent: AskHome, values: {ask: tell, state: playing}}
music_likeness: {intent: [RateMusic, Tell], values: {opinion: like}}
music_dislikeness: {intent: RateMusic, values: {opinion: dislike}}
PLAY_MUSIC:
  intent: PlayMedia
  slots:
    MUSIC_ARTIST_NAME: query
    MUSIC_TRACK_TITLE: query
    MUSIC_ALBUM_TITLE: query
    MUSIC_PLAYLIST_TITLE: query
    MUSIC_GENRE: query
    MUSIC_RADIO_ID: query
    MUSIC_PROVIDER_NAME: app
REPLAY_MUSIC: {intent: [SetPlayMode, PlayMedia], values: {mode: restart}}
LOOP_MUSIC: {intent: [SetPlayMode, PlayMedia]}
START_SHUFFLE_MUSIC: {intent: [SetPlayMode, PlayMedia], values: {mode: shuffle, shuffled: true}}
LIKE_MUSIC: {intent: RateMusic, values: {opinion: like}}
DISLIKE_MUSIC: {intent: RateMusic, values: {opinion: dislike}}
CREATE_PLAYLIST_MUSIC: {intent: RateMusic, values: {opinion: playlist}}
ADD_TO_PLAYLIST_MUSIC: {intent: RateMusic, values: {opinion: playlist}}
REMOVE_FROM_PLAYLIST_MUSIC: {intent: RateMusic}
