meanings:
  PlayMedia: play something
  MoveMedia: play this in another room
  SetPlayMode: change how the music repeats or shuffles
  RateMusic: rate music or change a playlist
everywhere: [everywhere, every, all, whole, everything, throughout]
here: [here, this room, this speaker, your speaker]
# One of these makes a source a station.
station_words: [radio, fm, dab, 电台, 广播]
replies:
  everywhere: everywhere
  what: What shall I play?
  which_station: Which station shall I play?
  where: Which room shall I play it in?
  from_where: Several things are playing. Which room's do you mean?
  elsewhere: Shall I play {source} on {names}?
  home_down: I can't reach Home Assistant, so I can't play anything now.
  no_players: I have no player to play that on. Expose a media player to Assist in Home Assistant.
  no_player_there: I can't find one player for "{where}", so I haven't played anything.
  not_found: I couldn't find {query} to play on {names}.
  search_failed: The search for {query} gave no answer, so I can't play it on {names} now.
  cant_search: >-
    I couldn't find {query} to play on {names}, which can't search for music. Add Music Assistant
    to Home Assistant, or put the file in its media folder.
  no_app: I can't find {app} among the sources of {names}. Tell me what to play, and I'll look for that.
  choose_in_app: I can't choose what plays inside {app}.
  nothing_playing: Nothing is playing.
  nothing_playing_here: Nothing is playing here.
  already_there: It's already playing there.
  cant_share: I can't play it on {names}, for want of a way to group the players.
  not_grouped: There's no group of players to split.
  cant_repeat_set: I can't set repeat on {names}.
  cant_shuffle_set: I can't set shuffle on {names}.
  cant_media_seek: I can't go back to the start on {names}.
  like: I can't like or rate music. Use the player's own app for that.
  dislike: I can't rate or block music.
  playlist: I can play a playlist, but I can't make or change one. Use the player's own app for that.
  skip: Shall I skip this one?
