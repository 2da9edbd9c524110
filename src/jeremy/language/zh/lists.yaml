# As en/lists.yaml.
skip_words: []
lists:
  item: {wildcard: true}
  list: {wildcard: true}
expansion_rules:
  lead: "[请|麻烦][你][再][帮我|给我|帮忙]"
  add: (加|添加|加入|放|写|记|加上|添)
  remove: (删除|删掉|删了|去掉|移除|拿掉)
  tick: (划掉|勾掉|标记为[已]完成|标为[已]完成|打勾)
  in: "[里|里面|中|上|上面]"
intents:
  HassListAddItem:
    data:
      - sentences:
          - "<lead>(把|将){item}[也]<add>(到|进|入|在){list}"
          - "<lead>(把|将){item}[也](加入|添加){list}"
          - "<lead>(添加|加){item}(到|进){list}"
          - "<lead>[在|往|给]{list}[再](加|添加|加入|加上|写上|记上)[一个|一项|一下]{item}"
          - "[再|还要](加|添加|加上){item}"
  JeremyRanOut:
    data:
      - sentences: ["家里的{item}(用|吃|喝)完了"]
  HassListCompleteItem:
    data:
      - sentences:
          - "<lead>(把|将){list}(里|中|上)的{item}<tick>[<end>]"
          - "<lead>(把|将){item}[从{list}]<tick>[<end>]"
          - "<lead>(划掉|勾掉)[{list}(里|中|上)的]{item}"
  HassListRemoveItem:
    data:
      - sentences:
          - "<lead>(把|将){item}从{list}<remove>[<end>]"
          - "<lead>(把|将){list}(里|中|上)的{item}<remove>[<end>]"
          - "<lead>从{list}<remove>{item}"
          - "<lead><remove>[{list}(里|中|上)的]{item}"
  JeremyClearList:
    data:
      - sentences: ["<lead>清空{list}", "<lead>(把|将){list}清空[<end>]"]
  JeremyClearCompleted:
    data:
      - sentences: ["<lead>(清除|清理){list}<in>已完成的[项目|事项]"]
words:
  polite: 请问|请|帮我|麻烦|你|那|jeremy|吧|啊|谢谢
  "ask:what": 什么|啥|哪些|谁|告诉我|(读|念|看|查|说)[一]下|看看|查看|读出|念念
  "ask:when": 什么时候
  "ask:count": (几|多少)(个|项|样|件|条)|多少
  "ask:whether": 吗|么|有没有|是不是|在不在
  follow: 呢
  list: 清单|列表|单子
  "sort:shopping": 购物|采购
  "sort:shopping list": 购物单
  "sort:tasks": 待办[事项]|任务
  duty: 需要|要|得
  "duty sort:tasks": (要|需要|得|没)做
  "duty sort:shopping buying plainly": (要|需要|得)买
  done: 已完成|完成了|做完了|买了
  empty: 空
  due: 到期|截止
  pronoun: 上面|里面|它
  "article own": 我[们][的]
  article: 里|中|上|这个
  filler: 的|了|是|在|有|还|都|给|东西|事[情]|现在|一共|些|内容
separators: [",", 、, 还有, 以及, 和, 跟]
not_goods: [钱, 电]
not_items: [它, 它们, 这个, 那个, 这些, 那些, 算了]
corrections: [不对, 不是]
trim: [一些, 一点, 点]
pairs: [和牛, 暖和, 高跟鞋]
verbs: [给, 去, 找, 约, 陪, 联系, 提醒, 告诉, 邀请, 打扫, 整理, 修, 洗, 取, 交]
replies:
  add: "已把{items}加到{name}。"
  remove: "已从{name}删除{items}。"
  complete: "已在{name}划掉{items}。"
  clear: "已清空{name}。"
  clear_completed: "已清除{name}里已完成的项目。"
  failed: "{items}没有成功。"
  buy: 买
  list_word: 清单
  offer_add: "要把{items}加到{name}吗？"
  offer_clear: "{name}有{count}，要全部删除吗？"
  which: "哪个清单：{names}？"
  no_such: "我没有找到{name}。"
  no_lists: 我没有清单。请在 Home Assistant 中把清单公开给语音助手。
  not_on: "{name}里没有{items}。"
  which_item: "有好几项符合：{items}。请说是哪一项。"
  what_item: 我不知道要加什么，所以没有添加。
  not_later: 清单只能现在修改，所以没有改动。请去掉时间再说一遍，或者让我提醒你。
  too_many: "一次最多{count}项。"
  guest: 访客模式下不能删除清单里的内容。
  unread: "我读不了{name}。"
  has: "{name}里有{items}。"
  count: "{name}里有{items}。"
  has_done: "{name}里已完成的有{items}。"
  more: "另外{count}项"
  one_item: 1项
  items: "{count}项"
  empty: "{name}是空的。"
  none_fits: "{name}里没有这一项。"
  due: "{item}（{when}到期）"
  or: "{others}还是{last}"
  comma: 、
