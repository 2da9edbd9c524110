# The syntax is in language/patterns.py.
words:
  # Its key in skills/everyday/units.py, and its name.
  measure:
    {'毫米|mm': [mm, 毫米], '厘米|公分|cm': [cm, 厘米], '米|公尺|m': [m, 米], '公里|千米|km': [km, 公里],
     英寸: [inch, 英寸], 英尺: [foot, 英尺], 码: [yard, 码], 英里: [mile, 英里], 海里: [nautical_mile, 海里],
     里: [li, 里], 尺: [chi, 尺], 寸: [cun, 寸],
     '毫克|mg': [mg, 毫克], '克|g': [g, 克], '公斤|千克|kg': [kg, 公斤], 吨: [tonne, 吨], 盎司: [ounce, 盎司],
     磅: [pound, 磅], 斤: [jin, 斤], 两: [liang, 两],
     '毫升|ml': [ml, 毫升], '公?升|l': [l, 升], '立方米?': [m3, 立方米], 茶匙: [teaspoon, 茶匙],
     '汤[匙勺]': [tablespoon, 汤匙], '(美制)?杯': [cup, 美制杯],
     '液体?盎司': [fluid_ounce, 液盎司], '美制液体?盎司': [us_fluid_ounce, 美制液盎司], '英制液体?盎司': [imperial_fluid_ounce, 英制液盎司],
     '品脱': [pint, 品脱], '美制品脱': [us_pint, 美制品脱], '英制品脱': [imperial_pint, 英制品脱],
     '夸脱': [quart, 夸脱], '美制夸脱': [us_quart, 美制夸脱], '英制夸脱': [imperial_quart, 英制夸脱],
     '加仑': [gallon, 加仑], '美制加仑': [us_gallon, 美制加仑], '英制加仑': [imperial_gallon, 英制加仑],
     '平方?米|平方': [m2, 平方米], '平方(公里|千米)': [km2, 平方公里], 平方英尺: [ft2, 平方英尺],
     英亩: [acre, 英亩], 公顷: [hectare, 公顷], 亩: [mu, 亩],
     '(公里|千米)每小时': [kmh, 公里每小时], 英里每小时: [mph, 英里每小时], 米每秒: [ms, 米每秒], 节: [knot, 节],
     '秒钟?': [second, 秒], '分钟': [minute, 分钟], '个?小时': [hour, 小时], 天: [day, 天],
     '周|个?星期': [week, 周], 年: [year, 年],
     '焦耳?': [j, 焦耳], '千焦': [kj, 千焦], '[千大]卡': [kcal, 千卡], '千瓦时|度电': [kwh, 千瓦时],
     '瓦特?': [w, 瓦], 千瓦: [kw, 千瓦], 百帕: [hpa, 百帕], 千帕: [kpa, 千帕], 巴: [bar, 巴],
     '摄氏度?|°c': [celsius, 摄氏度], '华氏度?|°f': [fahrenheit, 华氏度], '开尔文': [kelvin, 开尔文]}
  portion: {半: 0.5}
  zone:
    {'北京|上海|中国': Asia/Shanghai, 香港: Asia/Hong_Kong, '台北|台湾': Asia/Taipei, '东京|日本': Asia/Tokyo,
     '首尔|韩国': Asia/Seoul, 新加坡: Asia/Singapore, '曼谷|泰国': Asia/Bangkok, '新德里|印度': Asia/Kolkata,
     迪拜: Asia/Dubai, 莫斯科: Europe/Moscow, '伦敦|英国': Europe/London, '巴黎|法国': Europe/Paris,
     '柏林|德国': Europe/Berlin, '罗马|意大利': Europe/Rome, '纽约|华盛顿|波士顿': America/New_York,
     芝加哥: America/Chicago, '洛杉矶|旧金山|西雅图': America/Los_Angeles, 多伦多: America/Toronto,
     温哥华: America/Vancouver, 悉尼: Australia/Sydney, 墨尔本: Australia/Melbourne,
     '奥克兰|新西兰': Pacific/Auckland}
patterns:
  quantity: '(<portion=portion>|<amount=count>)_'
  count: '(负|零下|-)?[\d.,零〇一二两三四五六七八九十百千万亿点]{1,30}?'
  is: '(是|等于|有|为|相当于|合|换算?成|转换?[成为])+'
  which-day: '(几月)?几[号日]|(星期|周|礼拜)几|哪一?天|什么日[期子]|多少号'
sentences:
  Time:
    - '<tell-me>?(现在|当前)?的?是?(几点钟?(几分)?|什么时间|时间(是多少|是几点)?)了?吗?|现在是?什么时候了?|报时'
    - '<tell-me>?(现在)?<place=text>(时间)?(现在)?是?(几点钟?|什么时间)了?'
  Date: ['<tell-me>?(今天|现在)?是?(<which-day>)(,?<which-day>)?了?吗?|<tell-me>?今天的?日期(是什么|是多少)?|现在是?几月份?']
  Year: ['<tell-me>?(今年|现在)是?(哪一?年|几几年|什么年份)']
  TimeThen: ['<tell-me>?<when=text>是?几点钟?']
  IsItDay: ['今天是不是<when=text>|今天是<when=text>吗']
  Until:
    - '(距离?|离|到)?<when=text>还[有剩要]?(多少天|几天|多久|多长时间)'
    - '还[有剩要](多少天|几天|多久|多长时间)(到|是|过)?<when=text>'
  Day: ['<tell-me>?<when=text>(是|在)?(<which-day>|什么时候)']
  Convert:
    - '把?<quantity>(<from=measure>|度)_<is>?(多少|几)个?_<to=measure>'
    - '把?<quantity>(<from=measure>|度)_(换算?成|转换?[成为])_<to=measure>(是多少)?'
    - '<from=measure><quantity>度<is>(多少<to=measure>|<to=measure>多少度)'
  Sum: ['(计算|算)?(一下)?,?<sum=text>(的结果)?((等于|是|得|=)(多少|几)?)?']
  Again: ['你?再说一[遍次]|重复一[遍次下]|重复|你(刚才|刚刚)?说(的是)?什么|我?没听清楚?(,再说一遍)?|什么']
  Abilities: ['你?都?(能|会|可以)(帮我)?[做干]些?(什么|啥)|你都?会些?什么|你有(什么|哪些)(功能|本领)|我(可以|能)(说|问你?)些?什么']
  Hello: ['你好|您好|嗨|哈[喽啰]|喂|(下午|晚上|中午)好']
  GoodMorning: ['早上好|早安|上午好|早']
  GoodNight: ['晚安']
  Goodbye: ['再见|拜拜|回头见']
  Thanks: ['(好的?,?)?(谢谢[你您]?|多谢|(非常)?感谢你?|谢了|辛苦了)|太好了|真棒|干得好']
  HowAreYou: ['你好吗|你(最近|今天)?(怎么样|还好吗)']
  WhoAreYou: ['你是谁|你叫什么(名字)?|你的名字是什么']
  AreYouThere: ['你?还?在吗|你?在不在|你?能?听[得]?[到见]吗|你在听吗']
  NeverMind: ['算了|没事了?|不用了|没什么|取消|就这样|当我没说']
# Plain regular expressions, applied in order: `operators` before numbers are read, and `forms`
# after, where # is a number.
operators:
  '再?(加上?|\+)': '+'
  '再?(减去?|减掉|负的?|-)': '-'
  '再?(乘[以上]?|[×*x])': '*'
  '再?(除以|[÷/])': '/'
  '的平方(?!根)': '** 2'
  '的立方(?!根)': '** 3'
  '\^': '**'
forms:
  '#的?(?:平方根|开平方|开方|开根号)': '\1 ** 0.5'
  '(?:根号|√)#': '\1 ** 0.5'
  '#的立方根': '\1 ** (1 / 3)'
  '的#次[方幂]': ' ** \1'
  '百分之#': '(\1 / 100)'
  '#%': '(\1 / 100)'
  '#分之#': '(\2 / \1)'
  '的1半': ' / 2'
  '的#倍': ' * \1'
  '的(?=\()': ' * '
  '打\s*(\d)(?:\.?(\d))?折': ' * 0.\1\2'
replies:
  time: "现在是{time}。"
  time_in: "{place}现在是{time}。"
  time_ahead: "{place}现在是明天{time}。"
  time_behind: "{place}现在是昨天{time}。"
  time_then: "是{time}。"
  date: "今天是{date}。"
  year: "今年是{year}年。"
  day_is: "是{date}。"
  day_was: "是{date}。"
  is_today: 就是今天。
  to_go: "还有{length}。"
  ago: "已经过去{length}了。"
  about: "大约{value}"
  sum: "答案是{value}。"
  by_zero: 不能除以零。
  too_big: 这个数太大了。
  no_answer: 这道题没有实数解。
  converted: "{amount}{source}等于{value}{target}。"
  unlike: "{one}和{other}不是同一类单位，不能换算。"
  nothing_said: 我还没说过什么。
  Abilities: 我可以控制家里的设备、告诉你它们的状态，设置计时器、闹钟和提醒，管理清单和笔记，执行例程，还能记住你告诉我的事。试试说“晚上十一点关灯”，或者“记住备用钥匙在鞋柜里”。
  Hello: 你好，需要我做什么？
  GoodMorning: 早上好。
  GoodNight: 晚安。
  Goodbye: 再见。
  Thanks: 不客气。
  HowAreYou: 我很好，谢谢。
  WhoAreYou: 我是 Jeremy，这个家的语音助手。
  AreYouThere: 我在。
  NeverMind: 好的。
