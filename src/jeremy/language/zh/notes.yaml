skip_words: []
lists:
  text: {wildcard: true}
  name: {wildcard: true}
# Dictated words can sound like any other request.
intents:
  WriteNote:
    data:
      - sentences:
          - "在笔记里写(上|下){text}"
          - "新建一个叫{name}的笔记内容是{text}"
meanings:
  AskNotes: 查笔记
  HearNote: 读笔记
  AskWhichNotes: 列出笔记
  WriteNote: 把它写进笔记
replies:
  open_task: "还没做：{text}"
  still_reading: 我还在读你的笔记，请稍后再问。
  ask_query: 要查什么？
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
