# Errors, status details and remedies: one English sentence each, less its full stop.
# `{}` is a value; write `{1}` and `{0}` to change their order. A test lists those that are missing.
full_stop: 。

wiring: |
  请断电后接好传感器，把对应的一行加到 config.txt，然后重启。括号内是针脚号。

  DHT11/22：3.3 V (1)，地 (6)，数据线接 GPIO 4 (7)
    dtoverlay=dht11,gpiopin=4
  DS18B20：3.3 V (1)，地 (6)，数据线接 GPIO 17 (11)，数据线与 3.3 V 之间接 4.7 kΩ
    dtoverlay=w1-gpio,gpiopin=17
  I2C：3.3 V (1)，地 (6)，SDA (3)，SCL (5)
    dtparam=i2c_arm=on 再加下面的一行：
    SHT3x   dtoverlay=i2c-sensor,sht3x
    SHT4x   dtoverlay=i2c-sensor,sht4x
    AHT20   dtoverlay=i2c-sensor,aht10
    BME280  dtoverlay=i2c-sensor,bme280

sentences:
  # Status and the machine
  Restart Jeremy: 请重启 Jeremy
  Then restart Jeremy: 然后重启 Jeremy
  Try again: 请再试一次
  Upgrade: 请升级
  See the log: 请查看日志
  Loading: 正在加载
  Loading {}: 正在加载 {}
  Connecting: 正在连接
  Connected: 已连接
  Not connected: 未连接
  Jeremy keeps trying: Jeremy 会继续尝试
  Jeremy failed: Jeremy 出错了
  Its log has the cause: 原因见日志
  '{} MB free': 剩余 {} MB
  Set no_llm, choose openai/whisper-tiny for whisper, or stop other programs:
    请设置 no_llm，把 whisper 改为 openai/whisper-tiny，或关闭其他程序
  Free some space: 请腾出一些空间
  Unused models and old backups are the usual cause: 通常是不用的模型和旧备份占了地方
  It has had too little power: 曾经供电不足
  Use the Pi's official power supply: 请使用树莓派官方电源
  Heat has slowed it: 因过热而降速
  Fit a fan or a heat sink: 请加装风扇或散热片
  No throttling is reported: 没有降频
  Correct `{}`: 请改正 `{}`
  Correct `wake_word`: 请改正 `wake_word`
  Mute and guest mode have been turned on, in case they were: 保险起见，已打开静音和访客模式
  Set them as you want them: 请按需要重新设置

  # Files
  'Can''t read {}: {}': 无法读取 {}：{}
  'Can''t write {}: {}': 无法写入 {}：{}
  'Can''t write to {}: {}': 无法写入 {}：{}
  'Can''t use {}: {}': 无法使用 {}：{}
  'Can''t make {}: {}': 无法创建 {}：{}
  'Can''t delete {}: {}': 无法删除 {}：{}
  'Can''t rename {}: {}': 无法重命名 {}：{}
  'Can''t take a snapshot of {}: {}': 无法为 {} 创建快照：{}
  'Can''t erase the recordings in {}: {}': 无法删除 {} 中的录音：{}
  The disk that holds {} is full: '{} 所在的磁盘已满'
  Check its disk's free space: 请检查磁盘的剩余空间
  Another program is reading {}: 另一个程序正在读取 {}
  Close it: 请关闭它
  Delete it: 请删除它
  '{} has format {}, from a newer Jeremy': '{} 的格式为 {}，来自更新版本的 Jeremy'
  '{} was missing or out of date, and has been written again': '{} 丢失或已过时，已重新写入'
  Stop Jeremy and put back a copy from a backup of the data folder:
    请停止 Jeremy，从数据文件夹的备份中放回一份
  Stop Jeremy and put back a copy from a backup of the data folder, or {}:
    请停止 Jeremy，从数据文件夹的备份中放回一份，或者{}
  set things again: 重新设置
  move it away, since nothing new is saved: 把它移走，否则新的内容无法保存
  Or delete the file, if it is there, and teach the nicknames again: 也可以删除这个文件，再重新教一遍昵称
  No reading is kept until it is mended or moved away: 修好或移走它之前，不会保存读数
  No turn is recorded until it is mended or moved away: 修好或移走它之前，不会记录对话
  '{} would be emptied at each stop, so backups go to the data folder':
    '{} 每次停止时都会被清空，所以备份改存到数据文件夹'
  Set memory_backups to a folder in /config or /share:
    请把 memory_backups 设为 /config 或 /share 下的文件夹

  # Files that the user writes
  '{} is over the limit of {} MB': '{} 超过了 {} MB 的上限'
  '{} isn''t UTF-8 text': '{} 不是 UTF-8 文本'
  Save it as UTF-8: 请另存为 UTF-8
  '{} is nested more than {} deep': '{} 的嵌套超过了 {} 层'
  '{} has over {} levels or {} values': '{} 超过了 {} 层或 {} 个值'
  '{}, line {}: {}': '{} 第 {} 行：{}'
  '{}, line {}: {}: {}': '{} 第 {} 行：{}：{}'
  '{}, line {}: delete the control character': '{} 第 {} 行：请删除控制字符'
  '{}, line {}: !secret and !include aren''t read here':
    '{} 第 {} 行：这里不支持 !secret 和 !include'
  Write the value itself, in quotes if it starts with !: 请直接写出值，以 ! 开头的要加引号
  '{}, line {}: put text that starts with { in quotes': '{} 第 {} 行：以 {{ 开头的文字要加引号'
  '{}, line {}: {} is given twice': '{} 第 {} 行：{} 出现了两次'
  put text that starts with * in quotes: 以 * 开头的文字要加引号
  delete this ---, which starts a second document: 请删除这个 ---，它会另起一个文档
  delete this ``` and the one that closes it: 请删除这个 ``` 和与它配对的那个
  type a space after the colon: 请在冒号后加一个空格
  type a space in place of the tab: 请把制表符换成空格
  type a plain colon and a space after {}: 请在 {} 后面用半角冒号加空格
  type a plain comma between items, or put the text in quotes: 各项之间请用半角逗号；如果是一句话，请加半角引号
  start each item with a plain - and a space: 每一项请以半角 - 加空格开头
  put text that has a colon in quotes, or line this key up: 含冒号的文字要加引号；如果这是键，请把它对齐
  'put text that has a # in quotes, or type a space after a comment''s #':
    '含 # 的文字要加引号；如果是注释，请在 # 后加空格'
  line this up with the other keys or items of its level: 请把这一行与同级的键或项对齐
  '{}, and put any quotes around the whole of its text': '{}；如有引号，要括住整段文字'
  write this as keys and values, one to a line: '这里应该每行写成“键: 值”'
  write this as a list, with - before each item: 这里应该写成列表，每项以 - 开头
  '{} has two meanings': '{} 有两个不同的意思'
  indent with spaces, not tabs: 请用空格缩进，不要用制表符
  type an ordinary space in place of the special one: 请把特殊空格换成普通空格
  type a plain colon and a space in place of ：: 请把全角冒号换成半角冒号加空格
  It isn't JSON from line {} on: 从第 {} 行起不是有效的 JSON
  no such key: 没有这个键
  Mend that first: 请先修好它
  Mend that line: 请改正那一行
  That was skipped: 已跳过
  Mend it and restart Jeremy: 请修好后重启 Jeremy
  '{} is too long': '{} 太长了'
  Keep it under 200 words or Chinese characters: 请保持在 200 个词或汉字以内
  '{} of your own': '{} 个自定义意图'
  it has no words: 里面没有文字
  At most {} sentences can be taught: 最多只能教 {} 句话
  write a slot as {name}, and use no < > or \: 槽位请写成 {{name}}，不要使用 < > 或 \
  at most {} parts can be in any order: 最多 {} 个部分可以任意排序
  its brackets don't pair up: 括号不成对
  it needs a word that is always said, or it would match anything: 至少要有一个必说的词，否则任何话都会匹配
  a slot is a list of words, `{}`, or a range such as 1..60 of at most {} numbers:
    槽位可以是词语列表、`{}`，或 1..60 这样最多 {} 个数的范围
  '{{}} isn''t listed under the slots of {}': '{{{}}} 没有列在 {} 的 slots 下'
  '{} is the name of two intents': 有两个意图都叫 {}
  it may have at most {} intents, and has {}: 最多可以有 {} 个意图，现在有 {} 个
  a step has exactly one of do, say and report: 每一步只能有 do、say、report 中的一个
  '{} has more than {} routines': '{} 中的例行程序超过了 {} 个'
  '{}: another file has this name or phrase': '{}：另一个文件已经用了这个名称或说法'
  '{}: a name or phrase has no words': '{}：有个名称或说法没有文字'
  That routine is left out until its file is mended: 文件修好之前，这个例行程序不会生效
  '{}: when: {} isn''t a repeating time of day, such as "every weekday at 7 am", or an interval of a minute or more':
    '{}：when：{} 既不是“每个工作日早上7点”这样的重复时间，也不是一分钟以上的间隔'
  '{} took over {} s to load': '{} 的加载超过了 {} 秒'
  another tool has this name: 另一个工具已经用了这个名称
  it needs a docstring, or a name that starts with _: 它需要文档字符串，或以 _ 开头的名称
  timeout_s has to be over 0 and at most {}: timeout_s 必须大于 0 且不超过 {}
  '{} has to be typed as str, int, float, bool or a Literal':
    '{} 的类型必须是 str、int、float、bool 或 Literal'
  no parameter may be called tool: 参数不能叫 tool
  the sentence {} isn't a valid template: 句子 {} 不是有效的模板
  '{} and the parameters disagree about {{}}': '{} 与参数在 {{{}}} 上不一致'
  That isn't a Markdown or text file inside the notes folder: 这不是笔记文件夹里的 Markdown 或文本文件
  '{} is over 1 MB or isn''t UTF-8 text': '{} 超过 1 MB，或不是 UTF-8 文本'
  'Can''t write the note {}: {}': 无法写入笔记 {}：{}
  'Notes left out until they are mended: {}': 这些笔记修好之前不会使用：{}
  it is a link, or not an ordinary file: 它是链接，或不是普通文件
  the limits are 1 MB each and 5 MB in all: 每个不能超过 1 MB，总共不能超过 5 MB

  # Requests
  'text: it is empty': text：内容为空
  'query: it is empty': query：内容为空
  'name: it is empty': 名字不能为空
  it is empty: 内容为空
  'text: it is over the limit of {} characters': text：超过了 {} 个字的上限
  The text is over the limit of {} characters: 文字超过了 {} 个字的上限
  The body is over the limit of {} MB: 请求超过了 {} MB 的上限
  'language: {} isn''t a language tag such as en or zh-CN':
    language：{} 不是 en 或 zh-CN 这样的语言标签
  no such time: 没有这个时间
  '{} isn''t one line of UTF-8': '{} 不是一行 UTF-8 文本'
  Delete it for a new token: 删除它即可生成新令牌
  The form can't be read: 无法读取表单
  That isn't the token: 令牌不对
  That link is too old, or cut short: 链接已过期，或不完整
  The panel is for administrators: 只有管理员可以使用面板
  'Send the token as Authorization: Bearer, or sign in with: jeremy panel':
    '请用 Authorization: Bearer 发送令牌，或运行 jeremy panel 登录'
  Only the panel itself can use its sign-in: 面板的登录只能由面板自己使用
  This route takes {}: 这个地址只接受 {}
  There is no such route: 没有这个地址
  The body doesn't match its Content-Encoding or Transfer-Encoding:
    请求内容与 Content-Encoding 或 Transfer-Encoding 不符
  'Can''t listen on {}, port {}: {}': 无法监听 {} 的 {} 端口：{}
  Listening on {}, port {}: 正在监听 {} 的 {} 端口
  Choose another with --port or --host: 请用 --port 或 --host 换一个
  Nothing with that id is scheduled: 这项安排已经不在了
  There is no routine of that name: 没有这个名称的例行程序
  Only a routine taught by voice can be deleted here: 这里只能删除用语音教的例行程序
  No sentence with that id has been taught: 没有教过这句话
  Choose another with --{}-port or --{}-host: 请用 --{}-port 或 --{}-host 换一个

  # Memory
  Memory isn't available: 记忆暂时无法使用
  Memory hasn't been opened: 记忆还没有打开
  Memory has no such {}: 记忆里没有这一项（{}）
  There is no memory with that id: 没有这条记忆
  Nothing in memory is called {}: 记忆里没有叫 {} 的
  Memory already has something called {}: 记忆里已经有叫 {} 的了
  Merge the two: 请合并这两项
  Give q or node, not both: q 和 node 只能给一个
  Give content, or for_guests: 请提供 content 或 for_guests
  Give ids, or since: 请提供 ids 或 since
  'since: add the offset, as 2026-03-04T10:00:00+01:00':
    since：请加上时区，如 2026-03-04T10:00:00+08:00
  write it in ISO 8601, as 2026-03-04T10:00:00: 请用 ISO 8601 格式，如 2026-03-04T10:00:00
  the year must be from 1000 to 8999: 年份必须在 1000 到 8999 之间
  a private memory needs a speaker: 私人记忆必须注明是谁的
  a private memory can't be for guests: 私人记忆不能告诉访客
  A draft needs its time before its dates can be read: 要先有说话的时间，才能读出其中的日期
  '{} is closed, as during a restore': '{} 已关闭，可能正在恢复'
  There is no readable backup in {}: '{} 中没有可读的备份'
  There is no {} in {}: '{1} 中没有 {0}'
  To bring back what the backups hold, run `jeremy memory restore`, or use Restore in the panel's Memory:
    要找回备份中的内容，请在面板的“记忆”页点“恢复”，或运行 `jeremy memory restore`
  '{} is over the limit of {} MB for notes': '{} 超过了笔记 {} MB 的上限'
  a line has one of memory, merge and forgotten: 每行必须有 memory、merge、forgotten 中的一个
  '{}, line {}: an export starts with {}': '{} 第 {} 行：导出文件应以 {} 开头'
  '{}, line {}: nested too deep': '{} 第 {} 行：嵌套太深'
  '{}, line {}: this isn''t UTF-8': '{} 第 {} 行：这不是 UTF-8'
  '{}, line {}: over {} characters': '{} 第 {} 行：超过了 {} 个字'
  Recall finds fewer paraphrases until it has loaded: 加载完成之前，换个说法可能查不到记忆
  New memories wait on disk: 新的记忆暂存在本机
  Start Neo4j, or check neo4j_url: 请启动 Neo4j，或检查 neo4j_url
  This Jeremy was started without neo4j_url: Jeremy 启动时没有设置 neo4j_url
  Set it, and restart: 请设置后重启
  An entry at {} can't be read: '{} 上有一条记录无法读取'
  Neo4j at {} is used by a newer Jeremy: '{} 上的 Neo4j 正被更新版本的 Jeremy 使用'
  Neo4j at {} refuses the password: '{} 上的 Neo4j 不接受这个密码'
  'Neo4j at {} refuses: {}': '{} 上的 Neo4j 拒绝了请求：{}'
  Neo4j at {} doesn't answer: '{} 上的 Neo4j 没有响应'
  Memory answers by words alone, and is less sure, until it has loaded:
    加载完成之前，记忆只按字面回答，把握也更小

  # Home Assistant and MQTT
  The home is simulated: 这是一个模拟的家
  Set ha_url and ha_token to control a home: 要控制家里的设备，请设置 ha_url 和 ha_token
  Home Assistant needs a token: 连接 Home Assistant 需要令牌
  Check that it runs at {} (ha_url): 请确认它正运行在 {}（ha_url）
  Set ha_token to an administrator's long-lived access token: 请把 ha_token 设为管理员的长期访问令牌
  Home Assistant isn't answering: Home Assistant 没有响应
  Home Assistant's certificate isn't trusted: Home Assistant 的证书不受信任
  Home Assistant refused the token: Home Assistant 不接受这个令牌
  Home Assistant didn't answer in time: Home Assistant 响应超时
  The token isn't that of a Home Assistant administrator: 这个令牌不属于 Home Assistant 管理员
  Home Assistant couldn't do that ({}): Home Assistant 没能完成（{}）
  That device has no satellite that can speak now: 这个设备现在没有可以播报的语音卫星
  '{} refused {}': '{} 拒绝了 {}'
  '{} has no service {}': '{} 不支持 {}'
  '{} is unavailable': '{} 不可用'
  The value has to be between {} and {}: 数值必须在 {} 到 {} 之间
  The Supervisor refused it: Supervisor 拒绝了请求
  Add the Wyoming integration by hand, with {}: 请用 {} 手动添加 Wyoming 集成
  Assist needs Home Assistant, and Jeremy's Wyoming port:
    使用 Assist 需要 Home Assistant 和 Jeremy 的 Wyoming 端口
  No weather is exposed, though Home Assistant has it: Home Assistant 里有天气，但没有公开
  No calendar is exposed, though Home Assistant has one: Home Assistant 里有日历，但没有公开
  No list is exposed, though Home Assistant has one: Home Assistant 里有清单，但没有公开
  Choose them under Settings → Voice assistants → Expose: 请在“设置 → 语音助手 → 公开”中选上它们
  The pipeline {} handles commands locally, past Jeremy's confirmations:
    语音助手 {} 会在本地处理命令，绕过 Jeremy 的确认
  Press Set up Assist, or switch off "Prefer handling commands locally":
    请点“设置 Assist”，或关闭“优先在本地处理命令”
  The preferred pipeline uses Jeremy: 首选的语音助手正在使用 Jeremy
  The preferred pipeline doesn't use Jeremy, nor its confirmations:
    首选的语音助手没有使用 Jeremy，也不经过它的确认
  Press Set up Assist, in the panel's Status: 请在面板的“状态”页点“设置 Assist”
  Home Assistant can't reach Jeremy at {}, port {}: Home Assistant 连不上 Jeremy（{} 的 {} 端口）
  Set wyoming_host to an address that it can reach, or add the Wyoming Protocol integration there by hand:
    请把 wyoming_host 设为它能访问的地址，或在那里手动添加 Wyoming Protocol 集成
  Jeremy's Wyoming integration hasn't loaded: Jeremy 的 Wyoming 集成还没有加载
  Set mqtt_url to show Jeremy as a device: 设置 mqtt_url 后，Jeremy 会显示为一个设备
  '{} refused the login': '{} 拒绝了登录'
  Check the user and password in mqtt_url: 请检查 mqtt_url 中的用户名和密码
  '{} isn''t answering': '{} 没有响应'
  Check mqtt_url: 请检查 mqtt_url

  # The speaker in Home Assistant
  'Write {"key": ""} in it, restart, and add the device to Home Assistant again':
    '请在其中写入 {{"key": ""}}，重启后再把设备添加到 Home Assistant'
  Add Jeremy's Wyoming integration to Home Assistant:
    请把 Jeremy 的 Wyoming 集成添加到 Home Assistant
  '{} is missing or unavailable': '{} 不存在或不可用'
  'Home Assistant''s pipeline failed: {}': Home Assistant 的语音助手出错了：{}
  Only an http or https address can be played: 只能播放 http 或 https 地址
  The media's server answered {}: 媒体服务器返回了 {}
  The media can't be fetched ({}): 无法获取媒体（{}）
  Check that Jeremy can reach Home Assistant's local URL:
    请确认 Jeremy 能访问 Home Assistant 的本地网址
  The sound is over the limit of {} bytes: 声音超过了 {} 字节的上限
  A {} is damaged: '{} 已损坏'
  The peer doesn't speak the protocol, or has no key: 对方不支持这个协议，或没有密钥
  The peer has the wrong key: 对方的密钥不对
  A frame has the wrong marker: 数据帧的标记不对
  A number in a frame is too long: 数据帧中的数字太长
  A frame can't be decrypted: 无法解密数据帧
  A message is over the limit of {} bytes: 消息超过了 {} 字节的上限
  The key isn't in Base64: 密钥不是 Base64 格式
  A key is {} random bytes: 密钥应为 {} 个随机字节

  # Hearing and speaking
  Opening the microphone: 正在打开麦克风
  The microphone is muted: 麦克风已静音
  Listening for "{}": 正在等待唤醒词“{}”
  The microphone has stopped: 麦克风停止了工作
  The speaker has stopped: 扬声器停止了工作
  The sound system doesn't answer: 声音系统没有响应
  The {} {} can't be opened: 无法打开{} {}
  Is it in use?: 它是不是正被占用？
  No single {} matches {}: 找不到唯一匹配 {1} 的{0}
  There is no {}: 没有{}
  microphone: 麦克风
  speaker: 扬声器
  PortAudio isn't installed (apt install libportaudio2):
    没有安装 PortAudio（apt install libportaudio2）
  The room's speaker is switched off by no_room: 房间音箱已被 no_room 关闭
  This Jeremy was started for typed text only: 这个 Jeremy 启动时只启用了文字输入
  'Send JSON, or the audio itself with Content-Type: audio/wav':
    '请发送 JSON，或以 Content-Type: audio/wav 直接发送音频'
  '{} has {} requests waiting': '{} 还有 {} 个请求在排队'
  Whisper is still loading: Whisper 还在加载
  There is no speech-to-text model: 没有语音识别模型
  The audio is silent, or there is no speech in it: 录音里没有声音，或没有人说话
  The audio is empty: 录音是空的
  The audio is over the limit of {} seconds: 录音超过了 {} 秒的上限
  Speech is limited to {} seconds: 一次最多说 {} 秒
  Can't use audio of {} Hz and {} channels: 无法使用 {} Hz、{} 声道的音频
  Can't use audio of {} bytes a sample: 无法使用每个采样 {} 字节的音频
  Send 16-bit audio: 请发送 16 位音频
  That isn't audio, or it is damaged: 这不是音频，或已损坏
  Send WAV, FLAC, MP3, Ogg or WebM: 请发送 WAV、FLAC、MP3、Ogg 或 WebM
  There is no voice for {}: 没有 {} 语言的声音
  Set `voice` to one for {}: 请把 `voice` 设为 {} 语言的声音
  The voice {} needs g2pW, which Jeremy hasn't: 声音 {} 需要 g2pW，而 Jeremy 没有
  Use huayan: 请使用 huayan
  The voice {} is neither a name such as en_US-john-medium, an .onnx file or its folder, nor owner/repo/file.onnx on the hub:
    声音 {} 既不是 zh_CN-huayan-medium 这样的名称、.onnx 文件或其文件夹，也不是模型库中的 owner/repo/file.onnx
  'The Piper voice {} can''t be loaded: {}': 无法加载 Piper 声音 {}：{}
  espeak-ng is missing, or can't speak {}: 缺少 espeak-ng，或它不会说 {}
  'The Whisper model in {} can''t be loaded: {}': 无法加载 {} 中的 Whisper 模型：{}
  This Whisper model doesn't know the language {}: 这个 Whisper 模型不懂 {} 语言
  The wake word {} is neither one of {} nor a microWakeWord .json file:
    唤醒词 {} 既不是 {} 之一，也不是 microWakeWord 的 .json 文件
  '{} isn''t a TensorFlow Lite model': '{} 不是 TensorFlow Lite 模型'
  '{} isn''t a usable microWakeWord file: {}': '{} 不是可用的 microWakeWord 文件：{}'
  'The microphone is missing or switched off: the input is completely silent':
    麦克风没有接上或已关闭：完全听不到声音
  'There is no microphone: the input is the speaker''s own output': 没有麦克风：听到的是扬声器自己的输出
  Plug one in and check its mute switch: 请插上麦克风，并检查它的静音开关
  In the add-on, choose it under Audio on the Configuration tab; elsewhere, set `microphone`:
    在加载项里，请到“配置”页的“音频”中选择它；其他情况请设置 `microphone`
  To do without, turn on `no_room`: 如果不需要，请打开 `no_room`

  # Models
  Downloading {}: 正在下载 {}
  Converting {}: 正在转换 {}
  Check the network or `hub_url`, or set `{}` to a model of your own:
    请检查网络或 `hub_url`，或把 `{}` 设为你自己的模型
  Check the network or `hub_url`, or set `llm` or `no_llm`:
    请检查网络或 `hub_url`，或设置 `llm` 或 `no_llm`
  The model hub refused {} (HTTP {}): 模型库拒绝提供 {}（HTTP {}）
  Check the name, or set hub_url to a mirror: 请检查名称，或把 hub_url 设为镜像地址
  Can't download {} ({}): 无法下载 {}（{}）
  Check the network, or set hub_url to a mirror: 请检查网络，或把 hub_url 设为镜像地址
  The model hub gave no size for {}: 模型库没有给出 {} 的大小
  Check hub_url: 请检查 hub_url
  The download of {} was cut: '{} 的下载中断了'
  It will be resumed: 稍后会继续下载
  '{} arrived damaged': 下载的 {} 已损坏
  It will be downloaded again: 稍后会重新下载
  'The disk that holds {} is too full: a model needs {} MB and {} MB are free':
    '{} 所在的磁盘空间不足：模型需要 {} MB，只剩 {} MB'
  The model folder {} has no {}: 模型文件夹 {} 中没有 {}
  The model {} is neither a folder nor a hub name (a/b): 模型 {} 既不是文件夹，也不是模型库中的名称（a/b）
  '{} isn''t on disk': 本机没有 {}
  Run `jeremy models fetch`: 请运行 `jeremy models fetch`
  The judge in {} won't load: 无法加载 {} 中的答案判断模型
  The embedder in {} won't load: 无法加载 {} 中的语义模型
  Only a BERT checkpoint, such as a MiniLM, can be converted: 只能转换 MiniLM 这样的 BERT 模型
  'Can''t convert {}: {}': 无法转换 {}：{}
  'Can''t convert the {} in {}: {}': 无法转换 {1} 中的 {0}：{2}
  '{} can''t be converted as Whisper: {}': '{} 无法转换为 Whisper 模型：{}'
  out of memory: 内存不足
  No local model is wanted: 已设置为不使用本地模型
  This machine has too little memory for one: 这台机器的内存不够运行语言模型
  Only {} MB of memory is free, too little for one: 可用内存只有 {} MB，不够运行语言模型
  llm_url can name a server: 可以用 llm_url 指定一台服务器
  llama-cpp-python isn't installed: 没有安装 llama-cpp-python
  Install Jeremy with its llm extra, or set no_llm: 请安装 Jeremy 的 llm 扩展，或设置 no_llm
  Install a C++ compiler and restart, or set no_llm: 请安装 C++ 编译器后重启，或设置 no_llm
  Compiling llama.cpp: 正在编译 llama.cpp
  Everything else works meanwhile: 其他功能照常可用
  'llama.cpp didn''t compile: {}': llama.cpp 编译失败：{}
  There is no model file {}: 没有模型文件 {}
  The model {} has neither a GGUF file nor safetensors weights:
    模型 {} 既没有 GGUF 文件，也没有 safetensors 权重
  only Llama-family checkpoints convert; use a GGUF file of this model:
    只能转换 Llama 系列的模型，请使用这个模型的 GGUF 文件
  it needs its tokenizer.model: 缺少它的 tokenizer.model
  its files don't give {}: 它的文件中没有 {}
  '{} isn''t a GGUF model that llama.cpp can load': '{} 不是 llama.cpp 能加载的 GGUF 模型'
  It used an instruction that this processor lacks (signal 4): 它用到了这个处理器不支持的指令（信号 4）
  Reinstall llama-cpp-python on this machine, or set no_llm:
    请在这台机器上重新安装 llama-cpp-python，或设置 no_llm
  It was killed (signal 9), most likely because memory ran out: 它被终止了（信号 9），多半是因为内存耗尽
  Set llm to a smaller model, or set no_llm: 请把 llm 设为更小的模型，或设置 no_llm
  Set llm to another model: 请把 llm 设为别的模型
  It stopped with code {}: 它已退出，代码为 {}
  The language model isn't available: 语言模型暂时无法使用
  'The language model failed: {}': 语言模型出错了：{}
  The language model server failed: 语言模型服务器出错了
  Its answer isn't that of an OpenAI-compatible server: 它的回答不符合 OpenAI 兼容接口
  It answered with HTTP {}: 它返回了 HTTP {}
  It doesn't answer: 它没有响应
  Check the server, llm_url, llm_url_model and llm_url_key:
    请检查服务器、llm_url、llm_url_model 和 llm_url_key
  Its answer was empty: 它的回答是空的

  # Sensors and pins
  None found: 没有找到
  'Found: {}': 找到了：{}
  '{} has no reading: {}': '{} 没有读数：{}'
  '{} is in the settings, but wasn''t found': 设置里有 {}，但没有找到
  Check the wiring and config.txt: 请检查接线和 config.txt
  The sensors' history can't be read: 无法读取传感器的历史
  it hasn't answered: 它还没有响应
  it has stopped answering: 它不再响应
  it has just been powered on: 它刚刚通电
  it has too little power: 它供电不足
  the driver's answer isn't a number: 驱动返回的不是数字
  a {} of {} isn't possible: '{} 不可能是 {}'
  it sent only zeros: 它只返回了零
  its answer was garbled: 它返回的数据是乱的
  'Not all are in use: {}': 部分引脚没有启用：{}
  GPIO {} is used by both {} and {}: GPIO {} 同时被 {} 和 {} 使用
  'GPIO {} can''t be used: {}': 无法使用 GPIO {}：{}
  this machine's GPIO pins can't be reached: 无法访问这台机器的 GPIO 引脚
  Move one of them: 请给其中一个换个引脚
  Check the pin numbers, and that Jeremy's user is in the gpio group:
    请检查引脚编号，并确认运行 Jeremy 的用户在 gpio 组中

# Those that aren't written whole in Jeremy's code: the system's, pydantic's, and joined ones.
borrowed:
  '{}; {}': '{}；{}'
  '{}: {}': '{}：{}'
  '{} is damaged, and has been left as it is': '{} 已损坏，未作改动'
  '{} is damaged: it held data, and is empty or missing': '{} 已损坏：它原有数据，现在却是空的或不见了'
  '{} ({} couldn''t be downloaded)': '{}（无法下载 {}）'
  Permission denied: 没有权限
  Operation not permitted: 不允许这项操作
  No such file or directory: 文件或文件夹不存在
  No space left on device: 磁盘已满
  Read-only file system: 文件系统是只读的
  Is a directory: 这是一个文件夹
  Not a directory: 这不是文件夹
  Input/output error: 读写出错
  Connection timed out: 连接超时
  Address already in use: 地址已被占用
  Field required: 缺少这一项
  Input should be a valid string: 应该是文字
  Input should be a valid list: 应该是列表
  Input should be {}: 应该是 {}
  String should have at most {} characters: 最多 {} 个字
  String should have at least 1 character: 不能为空
