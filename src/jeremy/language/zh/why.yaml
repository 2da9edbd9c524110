meanings:
  AskWhy: 解释我刚才做了什么
replies:
  nothing: 我最近没有做过什么的记录。
  wordless: '{time}我听到一句话，内容没有保存。'
  heard: "{time}，我听到“{heard}”。"
  scheduled: "{time}，到了之前安排的时间：“{heard}”。"
  sentences: 它符合我会的句式。
  examples: 它和我会的句式很接近。
  model: 这是语言模型判断的。
  dialogue: 它回答了我之前的提问。
  declined: 我听懂了，但没有照做。
  none: 我没听懂，所以什么也没做。
  changed: 所以我操作了{names}。
  failed: 我试着操作{names}，但失败了。
  memories: 我用到了你以前告诉我的事。
  said: 我回答的是：“{reply}”
