# The syntax is in language/patterns.py. § stands for a length of time.
words:
  weekday: {'(周|星期|礼拜)?一': [0], '(周|星期|礼拜)?二': [1], '(周|星期|礼拜)?三': [2], '(周|星期|礼拜)?四': [3],
            '(周|星期|礼拜)?五': [4], '(周|星期|礼拜)?六': [5], '(周|星期|礼拜)?[日天]': [6], 周末: [5, 6]}
  so-often: {'(每|一)[天日][两二2]次': 2, '(每|一)[天日][三3]次': 3, '(每|一)[天日][四4]次': 4}
  holding: {'持续|': true}
patterns:
  sunset: '(日落|太阳下山)(的时候|时)'
  sunrise: '日出(的时候|时)'
  except-days: '除了?(?=周|星期|礼拜)<weekday>([、和]?(?!天)<weekday>)*([以之]?外)?,?|,?(?=周|星期|礼拜)<weekday>([、和]?<weekday>)*(除外|不用|不要)'
  starting: '从'
  onward: '(开始|起),?'
  bare-from: '从'
  lasting: ',?(连续|持续|一共|连着)'
  up-to: ',?(一直)?到|,'
  day-part: '凌晨|早上|早晨|上午|中午|下午|傍晚|晚上|夜里'
  clock: '<day-part>?((\d{1,2}|<small>)点钟?(半|[一三]刻|(\d{1,2}|<small>)分?)?|\d{1,2}:\d\d)'
  clocks: '<clock>(([,、和跟]|还有|以及)<clock>){1,5}(各|分别|都)?'
  second-thought: '[\s,。]*((哦|啊|不对|不是|不|错了|我是说|改成|还是)[\s,。]*)+'
  moment: '<so-often>|(吃完)?[早午晚]?饭[前后]?|(睡觉?|起床|出门|回家|下班|放学)[前后]|(等|待|过)一?会儿?|回头|稍后|晚点儿?|天[黑亮]了|等[^,]+?(?=,|再)|[^,]+?(的时候|时|[之以][后前])'
  timer: '倒计时器?|[计定]时器?'
  clockwork: '[计定]时|闹[钟铃]|提醒|叫'
  reminding: '提醒|叫我(?!起)|别让我忘'
  in-turn: '现在|先|然后|再'
  whenever: '每当|每次|只要'
  when: '(<standing=whenever>|当|等到?|一旦)'
  then: '(的时候|时|了?[之以]?后|了)'
  tell: '(请|就|记得|马上|都|要)*((告诉|通知|提醒|叫)(一下)?我们?|跟我说)(一下|一声)?'
  order: '(?=<verb>)\S.*?'
  mark: ''
  own-request: '<clockwork>|再[定来]|清单|什么|多少|怎么'
sentences:
  RemindOn:
    - '(<when>|如果|要是)?<condition=text><then>?,?_(就|记得)?提醒我们?(?!一下$|一声$)<task=rest>'
  Correct: ['(不对?,?|算了,?)?(还是)?(改|换)[到成为]<when=text>', '(不对,?是?|我是说|还是)<when=text>']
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
sun: {sunset: 太阳落下的时候, sunrise: 太阳升起的时候}
time_leads: []
replies:
  in: "{length}后"
  time_parts: "{first} {second}"
  at_hour: "{time}"
