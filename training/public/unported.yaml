ADD_TO_PLAYLIST_MUSIC: {intent: Chat}

CREATE_PLAYLIST_MUSIC: {intent: Chat}

DISLIKE_MUSIC: {intent: Chat}

LIKE_MUSIC: {intent: Chat}

LOOP_MUSIC: {intent: Chat}

PLAY_MUSIC: {intent: Chat}

REMOVE_FROM_PLAYLIST_MUSIC: {intent: Chat}

REPLAY_MUSIC: {intent: Chat}

START_SHUFFLE_MUSIC: {intent: Chat}

music_dislikeness: {intent: Chat}

music_likeness: {intent: Chat}

music_query: {intent: Chat}

music_settings: {intent: Chat}

play_audiobook: {intent: Chat}

play_music: {intent: Chat}

play_podcasts: {intent: Chat}

play_radio: {intent: Chat}

