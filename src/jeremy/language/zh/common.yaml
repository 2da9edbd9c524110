# Shared by every topic. A topic whose wildcards must keep every word sets `skip_words: []`.
skip_words: [请问, 请你, 麻烦你, 麻烦, 帮我, 帮忙, 请]
lists: {}
expansion_rules:
  end: (吧|啊|呀|呢|啦)
