# The syntax is in language/patterns.py. § stands for a length of time.
words:
  kinds:
    '(定时|延时|预定)的?(任务|命令|操作)': [command, routine]
    '倒计时器?|[计定]时器?': [timer]
    '闹钟|闹铃': [alarm]
    '提醒(事项)?': [reminder, watch]
    '监视|监控提醒|通知': [watch]
  everything: {'定时安排|预定的事': [timer, alarm, reminder, command, watch, routine, notice]}
  missed: {'错过|漏掉': [notice]}
  reminded: {'提醒我|通知我|告诉我': [reminder, watch]}
  woken: {'[叫喊]醒?我(起床)?': [alarm]}
  timed: {定时: [timer, command]}
  weekday: {'(周|星期|礼拜)?一': [0], '(周|星期|礼拜)?二': [1], '(周|星期|礼拜)?三': [2], '(周|星期|礼拜)?四': [3],
            '(周|星期|礼拜)?五': [4], '(周|星期|礼拜)?六': [5], '(周|星期|礼拜)?[日天]': [6], 周末: [5, 6]}
  so-often: {'(每|一)[天日][两二2]次': 2, '(每|一)[天日][三3]次': 3, '(每|一)[天日][四4]次': 4}
  pick: {'最后一?个?|最新|上一个': newest, '下一?个': soonest}
  holding: {'持续|': true}
patterns:
  sunset: '(日落|太阳下山)(的时候|时)'
  sunrise: '日出(的时候|时)'
  month-end: '每个?月的?(最后一天|月?底)'
  weekends: '^周末(?=的?<clock>的?([叫喊]|<alarm>))'
  urging: '^别忘了(?=.*(提醒|叫)我)'
  except-days: '除了?(?=周|星期|礼拜)<weekday>([、和]?(?!天)<weekday>)*([以之]?外)?,?|,?(?=周|星期|礼拜)<weekday>([、和]?<weekday>)*(除外|不用|不要)'
  starting: '从'
  onward: '(开始|起),?'
  bare-from: '从'
  lasting: ',?(连续|持续|一共|连着)'
  up-to: ',?(一直)?到|,'
  day-part: '凌晨|早上|早晨|上午|中午|下午|傍晚|晚上|夜里'
  clock: '<day-part>?((\d{1,2}|<small>)点钟?(半|[一三]刻|(\d{1,2}|<small>)分?)?|\d{1,2}:\d\d)'
  clocks: '<clock>(([,、和跟]|还有|以及)<clock>){1,5}(各|分别|都)?'
  hours: '<clock>(([,、和跟]|还有|以及)<clock>)*'
  dangling: '[是在和]$|^和$'
  second-thought: '[\s,。]*((哦|啊|不对|不是|不|错了|我是说|改成|还是)[\s,。]*)+'
  moment: '<so-often>|(吃完)?[早午晚]?饭[前后]?|(睡觉?|起床|出门|回家|下班|放学)[前后]|(等|待|过)一?会儿?|回头|稍后|晚点儿?|天[黑亮]了|等[^,]+?(?=,|再)|[^,]+?(的时候|时|[之以][后前])'
  timelike: '[前后时底初末旬节夕]|时候|[两二三四五\d]次|^(每|等|到)[^,]+?|完[^,]{0,3}|(周|星期|礼拜)[一二三四五六日天]'
  timer: '倒计时器?|[计定]时器?'
  alarm: '闹钟|闹铃'
  clockwork: '[计定]时|闹[钟铃]|提醒|叫'
  reminding: '提醒|叫我(?!起)|别让我忘'
  plural: '所有|全部'
  the-alarm: '(?!)'
  in-turn: '现在|先|然后|再'
  a: '_(一?个|一?下)_'
  start: '再?(设置|设定|设|定|订|开始|启动|创建|新建|添加|开启|打开|开|加|来|弄|上|调|我要|我需要)(好)?'
  name: '(?!.*(取消|删|停|关|暂|继续|恢复|重|查|还|多少|什么|哪|不|别|没|所有|全部|[有把给的个]|我))[^§,]{1,12}?'
  label: '[^§,]{1,30}?'
  called: ',?_(名字?[叫为是]做?|叫做?|命名为|用来|用于)'
  which: '(?!.*(所有|全部|不要(?!了$)|别|[设定]一?个))[^§,]{1,40}?'
  leading: '<before=which>'
  all: '(所有|全部|每个)的?'
  target: '<my>?<all=all>?(<which=leading>_的?(那个)?)??_<kinds=kinds>'
  erase: '删除|删掉|删了|清除|清空|移除|去掉|撤销'
  hush: '取消掉?|停止|停掉|停下|关闭|关掉|关了|关上|结束|终止'
  left: '(还剩下?|还有|剩下?|剩余|还要|还需要?)(多长时间|多少时间|多久|几分钟|多少分钟|多少|几秒)(结束|响|到|才?好)?'
  whenever: '每当|每次|只要'
  when: '(<standing=whenever>|当|等到?|一旦)'
  then: '(的时候|时|了?[之以]?后|了)'
  tell: '(请|就|记得|马上|都|要)*((告诉|通知|提醒|叫)(一下)?我们?|跟我说)(一下|一声)?'
  order: '(?=<verb>)\S.*?'
  remind: '(提醒(一下)?我们?(一下)?|叫我|别让我忘[了记]|<start><a>?的?提醒(事项)?)'
  mark: ''
  occasion: '(?!.*(不用|不要|不必|别|没|无需)(再|提前|到时|提醒))\S.*?'
  other: '(?!我|事项|一下)(爸爸?|妈妈?|爷爷|奶奶|姥[姥爷]|外[公婆]|老[公婆]|孩子们?|儿子|女儿|大家)\S+'
sentences:
  StartTimer:
    - '<start>?<a>?§_的?(<name=name>的?)??_(<timer>)(<called><name=label>)?'
    - '<start>?<a>?(<name=name>的?)??_(<timer>),?_(时间|时长)?(设?[为成到]|设置为)?_§(<called><name=label>)?'
    - '<start><a>?(名字?[叫为]|叫做?)<name=name>的_§_的?(<timer>)'
    - '(给|为)<name=name><start>?<a>?(§_的?(<timer>)|(<timer>)_§)'
    - '把(<timer>)(设置?|[设]?定|调)[为成到]_§|[定计]个?_§(的时)?|[定计]个时,?_§'
  AskTimer:
    - '<start><a>?(<name=name>的?)??(<timer>)|[计定]个?时'
  WakeUp:
    - '(<when=text>)??,?_(记得)?([叫喊]我们?起[床来]|[叫喊]醒我们?|把我叫醒|唤醒我)'
    - '<when=text>[叫喊]我(一下)?'
  SetAlarm:
    - '(<day=text>)??(帮我|给我)?<start><a>?<when=text>_的?(<alarm>)(<called><name=label>)?'
    - '<start><a>?<when=text>_的<name=name>(<alarm>)'
    - '<start><a>?(<alarm>),?_(时间是|[在为到])?<when=text>(响|叫我(起床)?)?'
    - '把?(<alarm>)(设置?|设?定)[在为到成]?<when=text>'
    - '<when=text>(帮我|给我)?<start><a>?(<alarm>)'
    - '<when=text>的(<alarm>)((帮我|给我)?<start>(一下)?)?'
    - '<start><a>?(<alarm>)'
  RemindLead: ['(<remind>|<opening>*|在)']
  Remind:
    - '<opening>*(记得)?<remind>'
    - '<opening>*(记得|别忘了)?<remind>[,:]?_(提醒我)?(?!.*(在哪|什么|是谁|怎么|多少|吗$))(?!起床)(要|该|记得)?<task=rest>'
    - '<start><a>?的?<task=text>的提醒'
    - '<opening>*(记得)?提醒(一下)?<task=other>'
  Hours: ['在?<hours=hours>']
  RemindUntimed:
    - '(?=[^,]*?<timelike>,?_[再就]?(请|记得)?提醒)<occasion>提醒(一下)?我们?(一下)?(?![了过]|.*了$)<task=rest>'
  RemindAhead:
    - '<task=occasion>,?_(请|记得|你)*提前_§_(提醒|叫)(一下)?我们?(一下)?'
    - '提前_§_提醒(一下)?我们?,?<task=rest>'
  RemindThen: ['<task=occasion>(,_(到时候?)?|到时候?)(请|记得|你)*提醒(一下)?我们?(一下)?']
  RemindOn:
    - '(<when>|如果|要是)?<condition=text><then>?,?_(就|记得)?提醒我们?(?!一下$|一声$)<task=rest>'
  Task: ['(?!(算了|取消|不用了?|没什么|没事)$)(提醒我)?<task=rest>']
  Tell:
    - '<tell-me>?<target>_<left>'
    - '<tell-me>?<left><surely=mark>|剩余时间<surely=mark>'
    - '<tell-me>?<which=which>_<left>'
    - '<tell-me>?<target>的?(状态|情况|剩余时间|怎么样了?|到了吗|结束了吗|还在[走跑]吗)'
    - '<tell-me>?<target>(是|[设定]在|[设定]的是?)?(几点钟?|什么时候|什么时间)(的|响|结束)?'
    - '<tell-me>?(我们?)?(现在|<which=which>)??(我)?都?还?(有|[设定]置?了)(哪些|什么|几个|多少个?|没有)(<kinds=kinds>|<kinds=everything>)吗?'
    - '(我们?)?(现在|<which=which>)??(我)?(有|[设定]置?了)<kinds=kinds>了?(吗|没有?)'
    - '(查看|查询|列出|显示|看看|看一下|查一下|读一下|念一下|告诉我)<target>(列表|的?状态)?'
    - '我<kinds=missed>了?(什么|哪些)(提醒|消息)?了?吗?'
  Pause: ['暂停(一下)?<target>', '把?<target>都?先?暂停(一下)?']
  Resume: ['(继续|恢复)<target>', '[把让]?<target>都?(继续|恢复)']
  Restart: ['(重新开始|重新启动|重新|重置|重启)<target>', '把?<target>(重新开始|重置)']
  Extend:
    - '[给把为]?<target>再?(加上?|增加|延长|多加)_§'
    - '再?(加上?|增加|延长|多加)(<target>)?_§'
  Shorten:
    - '[给把为]?<target>再?(减去?|减少|减掉|缩短)_§'
    - '(减去?|减少|减掉|缩短)(<target>)?_§'
  Move: ['把?<target>(改|调|换|推迟|提前)[到成为]<when=text>']
  Later: ['把?<target>(推迟|延后|推后|延迟|往后[推调挪]|调晚)_§']
  Earlier: ['把?<target>(提前|往前[调挪]|调早)_§']
  Correct: ['(不对?,?|算了,?)?(还是)?(改|换)[到成为]<when=text>', '(不对,?是?|我是说|还是)<when=text>']
  Cancel:
    - '(<erase>|<hush>)<kinds=timed>'
    - '(<erase>|<hush>)<target>'
    - '跳过<target><once=mark>'
    - '除了<but=which>的?(那个|<kinds>)?([以之]外)?,?_把?(其[他它余]的?|别的)?<kinds=kinds>[全都]+(<erase>|<hush>)了?<all=mark>'
    - '<which=which>就?(不用|不要|别)再?<kinds=woken>了?'
    - '把?<target>(都<all=mark>|全部?都?<all=mark>)?给?(<erase>|<hush>)了?'
    - '(不要|不用|不需要)<target>了|<target>(不要|不用|不需要)了'
    - '(<erase>|<hush>)<all=all><kinds=everything>'
    - '(不要|不用|别)再?<kinds=reminded><which=which>了?<maybe=mark>'
    - '取消<kinds=reminded><which=which>'
  Choice:
    - '(全部|所有的?|全都|都|两个都)(取消|要|暂停)?<all=mark>'
    - '<which=which>(?<!第.)的?([那这]?一?个)?<kinds>?|<which=ordinal>个'
  TakeBack: ['(不对?,?)?(取消|撤销|删掉)(刚才的|刚才那个|它|这个)?|算了|(算了,?)?(还是)?(不用|别)(开|关|定|提醒我?|叫我?)了']
  Silence: ['停+(止|下来?|一下)?|(把它)?关(掉|了)']
  Snooze: ['(贪睡|小睡|稍后提醒|稍后再响)_§?|(让我)?再睡_(§|一会儿?)']
  LaterStill: ['(过|等)?_§_[之以]?后?再(响|叫我|提醒我)(一次)?|推迟_§|再来_§|(待|等一?)会儿?再(叫|提醒)我']
  Watch:
    - '(<when>|如果|要是)<condition=text>(<then>|的话)?,?_<tell><surely=mark>'
    - '<condition=text>(<then>|的话)?,?_<tell>'
  OnEvent:
    - '<when><both=rest>'
    - '(?!如果|要是)<condition=text>(的时候|时|[之以]后),?_就?<command=order>'
  OnlyIf:
    - '(如果|要是)<both=rest>'
  Check: ['(如果|要是)<condition=text>(了|的话)*,?_<tell>']
  Untimed:
    - '<moment>,?_[再就]?<command=rest>'
  Clause: ['<condition=text>(<then>|的话)?,?_(那?就|都)?(帮我)?']
  Order: ['(打开|开启|开(?![会车始])|关(?!于)|锁上|解锁|把(?!.*(日历|日程|清单)))<rest>']
  Keep: ['把?<thing=text>(一直)?开[着]?到<end=text>']
  Lit: ['让?<thing=text>(?<=灯)亮_§']
  InAWhile: ['定时_§_([之以]?后)?,?<command=order>']
  Sleep: ['[给把]?<thing=text>定时_§_([之以]?后)?关[闭掉机]?']
# How each of these intents is said as a plain command.
plainly:
  Keep: "打开{thing}直到{end}"
  Lit: "打开{thing}§"
  InAWhile: "§后{command}"
  Sleep: "§后关闭{thing}"
# Words that are put another way before they are read.
reworded: {month-end: 每月31号, weekends: 每个周末, urging: ''}
sun: {sunset: 太阳落下的时候, sunrise: 太阳升起的时候}
time_leads: []
fillers: [的, 我, 你, 个, 那, 这, 了]
turned: {我: 你}
replies:
  in: "{length}后"
  hour: "{hour:02}:00"
  time_parts: "{first} {second}"
  when: "{condition}时"
  whenever: "每当{condition}时"
  comma: 、
  first_time: "{when}（第一次是{first}）"
  last_time: "{when}（最后一次是{last}）"
  but_not: "{when}（{days}除外）"
  skipped: "好的，{days}跳过，{what}还保留着。"
  ended_late: "本该{deeds}，现在已经补上了。"
  event_at: "{when}{task}"
  and_back: "{deeds}，{length}后再{then}"
  only_if: "在{condition}的情况下{deeds}"
  named_timer: "{name}计时器"
  plain_timer: "{length}的计时器"
  set_timer: "好的，计时{length}。"
  set_named_timer: "好的，{name}计时{length}。"
  timer_left: "{timer}还剩{left}。"
  timer_paused: "{timer}已暂停，还剩{left}。"
  timer_done: "{timer}时间到了。"
  set_alarm: "好的，闹钟会在{when}响。"
  set_named_alarm: "好的，{task}闹钟会在{when}响。"
  set_reminder: "好的，{when}我会提醒你：{task}。"
  set_command: "好的，{when}我会{task}。"
  set_check: "好的，{when}如果{task}，我会告诉你。"
  name_check: "{when}查看是否{task}的提醒"
  list_check: "{when}如果{task}，我会告诉你。"
  unchecked_watch: "我无法确认是否{condition}。"
  set_watch: "好的，{when}我会告诉你。"
  set_routine: "好的，{when}我会执行{task}。"
  already: "现在已经是这样了，所以我会等下一次。"
  name_alarm: "{when}的闹钟"
  name_named_alarm: "{when}的{task}闹钟"
  name_reminder: "{when}{task}的提醒"
  name_command: "{when}{task}的定时任务"
  name_watch: "{when}的通知"
  name_routine: "{when}执行{task}的定时任务"
  name_notice: "消息：{task}"
  list_alarm: "{when}有闹钟。"
  list_named_alarm: "{when}有{task}闹钟。"
  list_reminder: "{when}：{task}。"
  list_command: "{when}我会{task}。"
  list_watch: "{when}我会告诉你。"
  list_routine: "{when}我会执行{task}。"
  list_notice: "{when}：{text}"
  and_more: "另外还有{count}个。"
  alarm_rings: "{time}的闹钟响了。"
  named_alarm_rings: "{time}的闹钟响了：{name}。"
  reminder_sounds: "提醒你：{task}。"
  watch_sounds: "{condition}。"
  late: "这条消息原定于{when}。{text}"
  stale: "时间已经过了，所以我没有{deeds}。"
  unchecked: "我无法确认条件，所以没有{deeds}。"
  failed: "到了{deeds}的时间。{reply}"
  cancelled: "已取消{what}。"
  cancelled_many: "已取消{count}个{kind}。"
  plural_timer: 计时器
  plural_alarm: 闹钟
  plural_reminder: 提醒
  plural_command: 定时任务
  plural_watch: 通知
  plural_routine: 定时任务
  plural_notice: 消息
  plural_entry: 定时安排
  no_timer: 现在没有计时器。
  no_alarm: 现在没有闹钟。
  no_reminder: 现在没有提醒。
  no_watch: 我没有在留意什么。
  no_notice: 你没有错过什么。
  no_entry: 现在没有这样的安排。
  no_timer_then: 现在没有计时器。
  no_alarm_then: 那时没有闹钟。
  no_reminder_then: 那时没有提醒。
  no_watch_then: 那时没有通知。
  no_entry_then: 那时没有提醒或定时任务。
  no_such: 我没找到这一个，所以没有改动。
  gone: 这一个已经不在了。
  dismissed: "已停止{what}。"
  alarm: 闹钟
  reminder: 提醒
  nothing_to_snooze: 刚才没有闹钟响。
  option: "{name}"
  which: "哪一个：{options}，还是{last}？"
  ask_length: 多长时间？
  ask_when: 什么时候？
  ask_hour: 几点？
  ask_hours: 每天{count}次，分别在几点？
  at_hour: "{time}"
  daily: 每天
  daily_at: 每天{hours}
  ask_task: 要提醒你什么？
  passed: "{when}已经过去了。"
  passed_day: 那个时间已经过去了。
  unclear_time: 我没听清是什么时候，所以没有设置。
  too_often: 最快只能每分钟重复一次。
  bad_length: 我能计时一秒到一周。
  cant_adjust: 不能改这么多。
  unreadable: "我读不了保存的定时安排，不知道之前设了什么。原因见状态页。"
  unsaved: "我没法保存它，重启后会丢失。原因见状态页。"
  full: "最多只能有{most}个定时安排，请先取消一些。"
  cant_watch: 我没办法留意这件事，所以没有设置。
  no_way_back: 我不知道之后该怎么恢复，所以没有改动。
  untimed: 我不知道那是什么时候，所以没有改动。请说一个时间，或者传感器能测到的情况。
  not_later: 这件事不能定时去做，所以没有改动。
  one_at_a_time: 我没听懂后半句，所以没有改动。请一件一件地说。
  unsure: 我不确定你说的是哪个设备，所以没有设置。
