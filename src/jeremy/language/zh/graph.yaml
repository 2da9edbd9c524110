# The few closed classes of words that join what the graph's tagger finds.
segmented: true  # By jieba.
abbreviations: []
pronouns:
  me: [我]
  we: [我们, 咱们, 我家, 咱家]
  somebody: [他, 她, 他们, 她们]
  something: [它, 它们]
possessives:
  me: [我]
  we: [我们, 咱们, 我家, 咱家]
  somebody: [他, 她, 他们, 她们]
  something: [它, 它们]
owning: [的, 家, 家的, ""]  # Between an owner and what is owned.
owned: "{owner}的{thing}"
listing: [、, 和, 跟, 与, 还有, 以及]
# One has several of these, so the word alone is nobody's other name.
common_roles: [朋友, 好朋友, 老朋友, 同事, 同学, 大学同学, 客户]
verb_endings: [""]
