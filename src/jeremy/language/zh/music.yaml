meanings:
  PlayMedia: 播放内容
  MoveMedia: 在别的房间播放
  SetPlayMode: 更改循环或随机播放
  RateMusic: 评价音乐或修改歌单
everywhere: [全屋, 所有, 全部, 每个, 到处, 整个, 全家]
here: [这里, 这儿, 这边, 这个房间, 这个音箱, 你的音箱]
station_words: [radio, fm, dab, 电台, 广播, 之声]
replies:
  everywhere: 全屋
  what: 想播放什么？
  which_station: 想听哪个电台？
  where: 在哪个房间播放？
  from_where: 有几处都在播放，你说的是哪个房间的？
  elsewhere: 要在{names}上播放{source}吗？
  home_down: 连不上 Home Assistant，现在没法播放。
  no_players: 没有可用的播放器。请在 Home Assistant 里把媒体播放器公开给 Assist。
  no_player_there: 我找不到“{where}”对应的播放器，所以没有播放。
  not_found: 在{names}上没有找到可以播放的“{query}”。
  search_failed: 搜索“{query}”没有回应，现在没法在{names}上播放。
  cant_search: 没有找到可以播放的“{query}”，{names}不能搜索音乐。可以在 Home Assistant 里添加 Music Assistant，或者把文件放进它的媒体文件夹。
  no_app: "{names}的来源里没有{app}。告诉我想播放什么，我来找。"
  choose_in_app: 我没法在{app}里面选节目。
  nothing_playing: 现在没有在播放。
  nothing_playing_here: 这里没有在播放。
  already_there: 那里已经在播放了。
  cant_share: "{names}不能和别的播放器编组，没法一起播放。"
  not_grouped: 现在没有编组的播放器。
  cant_repeat_set: "{names}不能设置循环播放。"
  cant_shuffle_set: "{names}不能设置随机播放。"
  cant_media_seek: "{names}不能从头播放。"
  like: 我不能收藏或评价音乐，请用播放器自己的应用。
  dislike: 我不能评价或屏蔽音乐。
  playlist: 我可以播放歌单，但不能新建或修改，请用播放器自己的应用。
  skip: 要跳过这一首吗？
