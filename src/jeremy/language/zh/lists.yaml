# As en/lists.yaml.
meanings:
  ReadList: 读清单
  AddToList: 往清单里添加
  RunOut: 加到购物清单
  TakeOffList: 从清单里去掉一项
  ClearList: 清空清单
  CreateList: 新建清单
  DeleteList: 删除清单
any_list: [清单, 列表, 单子, 名单, 单, 事项, 当前, 整个, 新]
sorts:
  shopping: [购物, 采购, 买菜, 杂货]
  tasks: [待办, 任务, 家务, 必做]
any_item: [它们, 它, 这些, 那些, 这, 那, 东西, 项目, 条目, 事项, 一项, 物品]
hesitations: [嗯, 呃]
replies:
  add: "已把{items}加到{name}。"
  remove: "已从{name}删除{items}。"
  complete: "已在{name}划掉{items}。"
  clear: "已清空{name}。"
  clear_completed: "已清除{name}里已完成的项目。"
  failed: "{items}没有成功。"
  buy: 买
  offer_add: "要把{items}加到{name}吗？"
  which: "哪个清单：{names}？"
  no_lists: 我没有清单。请在 Home Assistant 中把清单公开给语音助手。
  not_on: "{name}里没有{items}。"
  which_item: "有好几项符合：{items}。请说是哪一项。"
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
  no_such: "我没有找到{name}这个清单。"
  already: "{name}里已经有{items}了。"
  already_done: "{name}里的{items}已经划掉了。"
  on_none: "清单里都没有{items}。"
  no_place: "{name}里没有那么多项。"
  ask_add: 要往清单里加什么？
  ask_take_off: "{name}里的哪一项？"
  offer_remove: "要从{name}删除{items}吗？"
  offer_clear: "{name}有{count}，要全部删除吗？"
  offer_clear_completed: "{name}有{count}已完成，要删除吗？"
  names: "有这些清单：{names}。"
  exists: "已经有{name}这个清单了。"
  cannot_create: 我不能新建清单。请在 Home Assistant 中添加“本地待办事项”，再公开给语音助手。
  cannot_delete: 清单本身只能在 Home Assistant 中删除。
  to_add: "把{items}加到{name}"
  to_remove: "从{name}删除{items}"
  to_complete: "在{name}划掉{items}"
