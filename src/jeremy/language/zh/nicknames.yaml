meanings:
  TeachNickname: 给设备起个别名
  ForgetNickname: 忘掉一个别名
lists:
  device: {wildcard: true}
  nickname: {wildcard: true}
intents:
  TeachNickname:
    data: [{sentences: ["[以后]把{device}(叫做|叫作|称为){nickname}[<end>]"]}]
  ForgetNickname:
    data: [{sentences: ["(忘掉|忘记|删除|删掉){nickname}这个(名字|别名|昵称)"]}]
