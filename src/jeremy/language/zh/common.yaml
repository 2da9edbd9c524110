# Shared by every topic. A topic whose wildcards must keep every word sets `skip_words: []`.
skip_words: [请问, 请你, 麻烦你, 麻烦, 帮我, 帮忙, 请]
lists: {}
expansion_rules:
  end: (吧|啊|呀|呢|啦)
# Said around a request without being part of it.
fillers: [嗯, 呃, 哎, 喂, 那个, 好, 好的, 吧, 啊, 请, 麻烦, 对了, 就, 谢谢, jeremy]
between_words: ""
# In 最后一个 and 全部.
last: [最后]
every: [所有, 全部, 都, 全, 每个]
