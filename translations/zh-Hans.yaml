configuration:
  area:
    name: 房间
    description: 这个音箱和它的传感器所在的房间。
  language:
    name: 语言
    description: 例如 en、en-GB、zh-CN 或 zh-TW。留空则跟随 Home Assistant。
  wake_word:
    name: 唤醒词
    description: hey_jarvis（默认）、okay_nabu、hey_mycroft、alexa，或 /config 下的 microWakeWord .json 文件。
  wake_sensitivity:
    name: 唤醒灵敏度
    description: 0 到 1。越高越容易唤醒，也越容易误唤醒。
  follow_up_s:
    name: 连续对话时间
    description: 回答之后的这几秒内不用再说唤醒词。
  quiet_hours:
    name: 安静时段
    description: 例如 22:00-07:00。回答会更轻，只有闹钟和计时器会主动发声。
  no_room:
    name: 不用麦克风和音箱
    description: 只为 Assist 卫星设备、手机应用和面板服务。
  reply_player:
    name: 播放回答的播放器
    description: 改由这个媒体播放器说出回答，例如 media_player.kitchen。
  keep_audio:
    name: 保留录音
    description: 保留房间里最近几次请求的录音。
  confirm:
    name: 确认方式
    description: 开锁、开门和撤防需要什么确认。默认是口头确认。
  pin:
    name: 密码
    description: 四到八位数字，确认方式为 pin 时需要说出。
  sensitive:
    name: 敏感实体
    description: 其他需要确认的实体 ID，用英文逗号分隔。* 是通配符。
  alert_at_once:
    name: 立即通报求救
    description: 有人求救时不再询问，直接通知所有房间和手机。
  keep_turns_days:
    name: 对话记录保留天数
    description: 默认 7 天。0 表示不保留。
  whisper:
    name: 语音识别模型
    description: auto、模型仓库名称或文件夹。
  voice:
    name: 声音
    description: auto、Piper 声音的名称或其 .onnx 文件。
  embedder:
    name: 语义模型
    description: auto、off、模型仓库名称或文件夹。用于按语义查找记忆。
  llm:
    name: 语言模型
    description: auto、none、模型仓库名称或 GGUF 文件。
  llm_url:
    name: 语言模型服务器
    description: 兼容 OpenAI 接口的服务器地址。
  llm_url_model:
    name: 服务器上的模型
    description: 留空则使用它列出的第一个。
  llm_url_key:
    name: 服务器密钥
    description: 它的 API 密钥（如果需要）。
  no_llm:
    name: 不用语言模型
    description: 本地和服务器上的都不使用。
  hub_url:
    name: 模型镜像
    description: 用来下载模型的 huggingface.co 镜像地址。
  offline:
    name: 离线
    description: 不下载任何模型。
  auto_remember:
    name: 自动记忆
    description: 不说“记住”也会记下事实、喜好和计划。默认开启。
  recall_strictness:
    name: 回忆的严格程度
    description: 记忆要多贴合问题才会回答。越宽松越能听懂换一种说法，也越容易答非所问。
  neo4j_url:
    name: Neo4j 服务器
    description: 例如 bolt://neo4j:password@host:7687。使用 Neo4j 加载项或不使用 Neo4j 时请留空。
  memory_backups:
    name: 记忆备份文件夹
    description: /config 或 /share 中的文件夹，例如 /share/jeremy-backups。
  keep_backups:
    name: 保留的记忆备份数
    description: 每周备份一次。默认保留 4 份。
  mqtt_url:
    name: MQTT 服务器
    description: 例如 mqtt://user:password@host:1883。留空则使用 MQTT 加载项。
  token:
    name: API 令牌
    description: 用于通过独立端口访问 HTTP 接口和面板。
  sensors:
    name: 传感器名称和校准
    description: 可选。面板里可以看到每个传感器的 ID。
  talk_button:
    name: 按键说话按钮
    description: 它的 GPIO 引脚。
  mute_button:
    name: 静音按钮
    description: 它的 GPIO 引脚。
  status_led:
    name: 状态指示灯
    description: 它的 GPIO 引脚。
  inputs:
    name: 输入
    description: 接在 GPIO 引脚上的人体传感器和门磁。
  relays:
    name: 继电器
    description: 接在 GPIO 引脚上的继电器，启动时为关闭状态。
  log_level:
    name: 日志级别
    description: 默认是 info。
network:
  8765/tcp: HTTP 接口和面板，需要令牌。
  10700/tcp: Wyoming 协议。它没有登录验证，只应在可信的网络中开放。
