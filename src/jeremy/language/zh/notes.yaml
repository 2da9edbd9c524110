mentions: [笔记, 备忘录]
question_marks: [什么, 哪, 几, 多少, 多久, 怎么, 怎样, 如何, 谁, 吗, 啥]
skip_words: []
lists:
  query: {wildcard: true}
  text: {wildcard: true}
  name: {wildcard: true}
expansion_rules:
  ask: "[请问|请你|请|麻烦你|麻烦][帮我|帮忙|给我]"
  note: (笔记本|笔记|备忘录)
  notes: "[我的|我们的|我]<note>"
  in: (里面|里|中|上)
  put: (写|记|加|添加|追加|保存|记录|存)
  look: (查找|查询|查查|查|搜索|搜|找找|找|看看|看)[一下|下]
intents:
  SearchNotes:
    data:
      - sentences:
          - "<ask>[在|从]<notes><in><look>[关于]{query}"
          - "<ask><look><notes>[<in>][的|关于]{query}"
          - "<ask><notes><in>(关于|对){query}(是怎么说的|怎么说的|怎么说|写了什么|说了什么)"
          - "<ask><notes><in>(有没有|有)[关于]{query}[的内容][吗]"
          - "<ask><notes><in>(是怎么说|怎么说|怎么写){query}[的]"
          - "<ask>(根据|按照)<notes>{query}"
  ReadNote:
    data:
      - sentences:
          - "<ask>(读|念)[一下|下]<notes>"
          - "<ask>(读|念|打开)[一下|下][我的]{name}[的]<note>"
          - "<notes><in>(写了|有|记了)(什么|啥)"
          - "[我的]{name}[的]<note><in>(写了|有|记了)(什么|啥)"
  ListNotes:
    data:
      - sentences:
          - "[我|我们][都]有(哪些|什么)<note>"
          - "<ask>列出[所有][的]<notes>"
  AddToNote:
    data:
      - sentences:
          - "<ask>(把|将){text}<put>(到|进|在)<notes>[<in>]"
          - "<ask>(把|将){text}<put>(到|进|在)[我的]{name}[的]<note>[<in>]"
          - "<ask>在<notes><in><put>[上|下|一条|一下]{text}"
          - "<ask>在[我的]{name}[的]<note><in><put>[上|下|一条|一下]{text}"
          - "<ask>(新建|创建|写)[一][个|条|篇](叫|名为){name}的<note>[内容是]{text}"
          - "<ask>(记|写|做|添加)[一](个|条)<note>{text}"
  AskNote:
    data:
      - sentences:
          - "<ask>(记|写|做|添加|新建)[一][个|条|下]<note>"
# Answers to 要记什么 that call the note off.
never_mind: [算了, 取消, 不用了, 没什么, 没事]
replies:
  open_task: "还没做：{text}"
  still_reading: 我还在读你的笔记，请稍后再问。
  ask_text: 要记什么？
  default_name: 笔记
  says: 笔记{file}里写着：{text}
  line: "{text}。"
  goes_on: 文件里还有更多内容。
  nothing: 笔记里没有找到相关内容。
  no_such_note: 没有找到叫{name}的笔记。
  no_notes: 你还没有笔记。
  notes: 你的笔记有{names}。
  more: 另外{count}篇
  added: 已经写进{file}了。
  bad_name: 我只能写在笔记文件夹里，请给笔记起一个简单的名字。
