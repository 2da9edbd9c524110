meanings:
  TeachNickname: give a device a nickname
  ForgetNickname: forget a nickname
lists:
  device: {wildcard: true}
  nickname: {wildcard: true}
# A nickname may be any words, even a command's, so these forms don't go by what the words suggest.
intents:
  TeachNickname:
    data:
      - sentences: ["refer to {device} as {nickname}", "when i say {nickname} i mean {device}"]
  ForgetNickname:
    data: [{sentences: ["(forget|remove|delete) the (nickname|name) {nickname}"]}]
