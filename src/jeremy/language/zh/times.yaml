# The syntax is in language/patterns.py, and the fields are in language/times/pieces.py.
words:
  weekday: {'一|1': 0, '二|2': 1, '三|3': 2, '四|4': 3, '五|5': 4, '六|6': 5, '日|天|7': 6}
  weekdays: {'一|1': [0], '二|2': [1], '三|3': [2], '四|4': [3], '五|5': [4], '六|6': [5], '日|天': [6],
             工作日: [0, 1, 2, 3, 4], 末: [5, 6]}
  shift: {'上上个?': -2, '下下个?': 2, '上一?个?': -1, '下一?个?': 1, '这一?个?|本': 0}
  year-word: {大前年: -3, 前年: -2, '去年|上一年': -1, '今年|本年': 0, '明年|来年|下一年': 1, 大后年: 3, 后年: 2}
  day-word: {大前天: -3, '前[天日]': -2, '昨[天日]|昨儿个?': -1, '今[天日]|今儿个?': 0, '明[天日]|明儿个?': 1,
             大后天: 3, '后[天日]': 2}
  day-letter: {昨: -1, 今: 0, 明: 1}
  part: {凌晨: small-hours, '早上|早晨|清晨|清早|一早|早间|上午': morning, '中午|正午': noon, '下午|午后': afternoon,
         '傍晚|黄昏': evening, '晚上|晚间|夜里|夜间|夜晚|半夜|深夜': night}
  part-letter: {'早上?|晨': morning, '晚上?|夜里?': night}
  half: {'a\.?m\.?': am, 'p\.?m\.?': pm}
  unit: {'秒钟?': second, '分钟?': minute, 刻钟: quarter, '小时|钟头': hour, 天: day, '周|星期|礼拜': week,
         月: month, 年: year}
  nth: {'第[一1]|头一': 1, '第[二2]': 2, '第[三3]': 3, '第[四4]': 4, 最后一: -1}
  fraction: {半: 0.5}
  clock-fraction: {半: 30, '[一1]刻钟?': 15, '[三3]刻钟?': 45}
  holiday:
    元旦节?: {month: 1, day: 1}
    情人节: {month: 2, day: 14}
    妇女节: {month: 3, day: 8}
    植树节: {month: 3, day: 12}
    愚人节: {month: 4, day: 1}
    (五一)?劳动节|五一节: {month: 5, day: 1}
    母亲节: {month: 5, from: 8, on: 6}
    (六一)?儿童节: {month: 6, day: 1}
    父亲节: {month: 6, from: 15, on: 6}
    教师节: {month: 9, day: 10}
    国庆节?: {month: 10, day: 1}
    万圣节: {month: 10, day: 31}
    双十一: {month: 11, day: 11}
    感恩节: {month: 11, from: 22, on: 3}
    平安夜: {month: 12, day: 24}
    '圣诞(?![树老歌灯礼])节?': {month: 12, day: 25}
    '春节|过年(?![检龄级轻])|农历新年': {lunar: [1, 1]}
    元宵节: {lunar: [1, 15]}
    端午节?: {lunar: [5, 5]}
    七夕节?: {lunar: [7, 7]}
    中元节: {lunar: [7, 15]}
    中秋节?: {lunar: [8, 15]}
    重阳节?: {lunar: [9, 9]}
    '腊八(?![粥蒜])节?': {lunar: [12, 8]}
    '除夕夜?|大?年三十儿?': {lunar: [12, 30]}
    '清明(?!上河)节?': {term: 清明}
    立春: {term: 立春}
    春分: {term: 春分}
    立夏: {term: 立夏}
    夏至: {term: 夏至}
    立秋: {term: 立秋}
    秋分: {term: 秋分}
    立冬: {term: 立冬}
    冬至: {term: 冬至}
  named-month: {正: 1, 冬: 11, 腊: 12}
  twenties: {廿一: 21, 廿二: 22, 廿三: 23, 廿四: 24, 廿五: 25, 廿六: 26, 廿七: 27, 廿八: 28, 廿九: 29}
  so-often: {'[两二2]': 2, '[三3]': 3, '[四4]': 4}
  suggests: {'早[饭餐会]|晨[跑练会]': morning, '晚[饭餐会宴]|夜宵': evening}
  edge: {'自从|自': since, '直到|截至|截止到?': until}
  tail: {'以来|至今|[或及][之以]后': since, '为止|[或及][之以]前': until, '[之以]前|前(?![门院厅面台])': before, '[之以]后|后(?![门院面台])': after}
patterns:
  n: '\d{1,2}(?!\d)|<small>'
  dd: '\d{1,2}(?!\d)'
  mm: '[0-5]\d'
  hh: '[01]?\d|2[0-4]'
  yyyy: '(19|20)\d\d(?!\d)'
  yy: '\d\d(?!\d)'
  year: '<yyyy>|[一二]<digit>{3}'
  # The 下 of 一下 and the 上 of 晚上 shift nothing.
  unbound: '(?<![一马早晚楼])'
  leap: 闰
  lunar-day: '(初?<day=n>|<day=twenties>)[日号]?'
  week: 周|星期|礼拜
  spoken-minute: '[0-5]?\d(?!\d)|[零〇]<ones>|[二三四五]?十<ones>?|<ones>(?=分)'
  # What shows that 点 is a decimal point or "a bit", and that 号 numbers a thing.
  uncounted: '(?!(<digit>|\d)*_(度|%|°|倍|米|公[斤里]|[千毫]?[克升]|元|块|个?小时|[加减乘除])|点|儿)'
  not-a-thing: '(?![线楼灯房门床机位车厅院店键柜箱格桌仓馆室座栋桥]|口(?![腔试语])|站台|登机口|抽屉|电池|插座|开关|窗|风扇|空调|卧室|计时|定时|闹钟)'
  clock: '<hour=n>_[点时](?![间候])<uncounted>钟?(整|过?<minute=clock-fraction>钟?|_过?<minute=spoken-minute>(_分钟?(<second=n>秒)?)?)?'
  length-part: '((<count=amount>_个?<extra=fraction>?|<extra=fraction>)个?_(?!分(?!钟|半|[之以]?[前后]|_<n>_秒|的|[。,]?$))(?!(?<![个半])月)(?!(?<=\d{4})年)(?!(?<=[一1]个)(星期|礼拜)[一二三四五六日天](?![点天次个]))<unit=unit>(<extra=fraction>钟?)?)'
  length: '<length-part>(_[零又]?<length-part>){0,3}'
  weekday-list: '<week><weekdays>([、,和及与]?(每?<week>)?<weekdays>(?![点时十:\d])){0,6}'
glue: '[\s,的(]*(在|那天|当天)?'
lead: '(<edge=edge>|(?<![现正存实])在|(?<![关对由等至])于|从|等到|到了|大约|大概)_$'
trail: '_(<edge=tail>|的时候|左右|整|之间|期间)'
range: '_(-|~|到|至)_'
length-lead: '(持续|过|再过)$'
# What may stand among words that are about time, and says nothing of it.
idle: '(\W|一个|[的在于是就个号钟整吧啊呀呢嗯呃哦了各都再]|时候|左右|大[约概]|准时|分别|那天|当天|[之以]?内|之间|期间|重复|[一1]次|时)*+'
expected:
  '和|跟|与|还有|以?及': {mark: and}
  '从|自': {mark: start}
  '[到至]': {mark: end}
  '(一?直|截止?)[到至]': {mark: end, bound: true}
  '开始|起': {mark: onward}
  '为止': {mark: over}
  '((不对|不是|不|错了|我是说|改[成到为]|还是)[\s,。]*)+|↺': {mark: instead}
  '除了?<without=weekday-list>([以之]?外)?|<without=weekday-list>(除外|不用|不要)': {}
  '(连续|持续|一共|连着)?<lasting=length>': {}
  '提[前早]<ahead=length>|前一<aheadunit=unit>': {}
  '[每一][天日]<times=so-often>次': {every: day}
  '[每一]<unit>(?![一1])<n>次': {unknown: true}
  '<week><first=weekday>[到至]<week>?<last=weekday>': {every: week}
  '^周末(?=的?<part>?<n>[点:])': {every: week, first: 5, last: 6}
  '(吃完)?[早午]?饭[之以]?[前后]': {unknown: true, occasion: true}
  '(吃完)?晚饭[之以]?[前后]': {unknown: true, occasion: true, part: evening}
  '<hour=n>(?![个次\d])': {}
pieces:
  # Days
  '(?<![之以然提])<days=day-word>': {}
  '<days=day-letter><part=part-letter>': {}
  '现在|此刻': {now: true}
  '(<unbound><weeks=shift>)?<week><weekday=weekday>(?![次起]|下(?!午))': {}
  '<holiday=holiday>': {}
  '(农历|阴历)的?(<year=year>年)?<leap=leap>?(<month=n>|<month=named-month>)月<lunar-day>': {lunar: true}
  '<month=named-month>月<lunar-day>|<leap=leap>?<month=n>月(?=[初廿])<lunar-day>|<leap=leap><month=n>月<lunar-day>': {lunar: true}
  '大年初<day=n>': {lunar: true, month: 1}
  '(<year=year>_年_|<year=yy>年)?<month=n>_月_<day=n>(_[日号]|(?![点时个天]))': {}
  '<months=shift>月的?<day=n>_[日号]': {}
  '(?<![第\d])<day=n>_[日号]<not-a-thing>': {}
  '<year=yyyy>[/.-]<month=dd>[/.-]<day=dd>': {}
  '<month=dd>/<day=dd>': {either: true, weak: true}
  # Periods
  '<unbound><weeks=shift><week>': {}
  '(<unbound><weeks=shift>)?周末': {weekend: true}
  '<unbound><months=shift>月': {}
  '(<months=shift>|<month=n>)月份?的?<nth=nth>个<week><weekday=weekday>': {}
  '(?<![之以然提马])<years=year-word>': {}
  '<year=year>_年': {}
  '<month=n>_月份?(?!饼|亮|光|天(?![气空天黑亮热冷]))': {}
  '(过去|最近|近|前|刚才|刚刚)的?这?<window=length>[之以]?内?|这<window=length>[之以]?[内来]': {sign: -1}
  '(未来|接下来|今后|往后)的?<window=length>[之以]?内?': {sign: 1}
  # From now
  '(再?过)?<offset=length>_[之以过]?后|(?<![超不经])(再?过|等)<offset=length>': {sign: 1}
  '<offset=length>_[之以]?前': {sign: -1}
  # Times of day
  '<part=part>(?!好|模式|场景)': {}
  '午夜(?!<n>点)': {hour: 12, part: night}
  '午夜': {part: night, weak: true}
  '(?<![第十百])(?!一[点时](?!钟|半|整|<spoken-minute>|一刻))(?!十时)<clock>': {}
  '<clock>': {weak: true}
  '(?<![第\d月])<hour=n>(?=_[到至~-]_<n>_[点时])': {weak: true}
  '(?!.一点)<part=part-letter><clock>': {}
  '<hour=hh>:<minute=mm>(:<second=mm>)?(_<half=half>)?': {}
  '<hour=n>点差(<early=clock-fraction>|<early=n>分?)|差(<early=clock-fraction>|<early=n>分)<hour=n>点': {}
  # Repeats
  '每一?个?<every=unit>': {}
  '每日|天天': {every: day}
  '每<part=part-letter>': {every: day}
  '每隔[一1]天|隔天一次': {every: day, step: 2}
  '每隔[一1]个?(<week>)|每?隔(<week>)(?=的|<week>)': {every: week, step: 2}
  '每个?月的?(最后一天|月?底)': {every: month, day: 31}
  '每个?月的?<nth=nth>个<week><weekday=weekday>': {every: month}
  '每[隔过]?<interval=length>': {}
  '每个?逢?<on=weekday-list>': {every: week}
  '(每个?)?工作日': {every: week, first: 0, last: 4}
  '每个?<week><first=weekday>[到至]<week>?<last=weekday>|<week><first=weekday>[到至]<week>?<last=weekday>(?=的?(每天)?(<part>|<clock>))(的?每天)?': {every: week}
  # Times that are beyond this grammar, so that no part of one is taken for the whole
  '(农历|阴历)(?!的?(是|几|多少|初几|什么|日期|[今明]天))(<year>年)?(闰?(<n>|[正腊冬])月)?(初?<n>[日号]?)?|(<n>|[正腊冬])月初<n>|[正腊]月<n>?|大年初?<n>': {unknown: true}
  '[底末初]|[上中下]旬|[上下前后]半[年月]|第?<n>季度|年代|第<n>个月|(最后|头)_<length>|(第<n>|最后一)个?<week><weekday>?': {unknown: true, weak: true}
names:
  weekdays: [星期一, 星期二, 星期三, 星期四, 星期五, 星期六, 星期日]
  months: [1月, 2月, 3月, 4月, 5月, 6月, 7月, 8月, 9月, 10月, 11月, 12月]
  days: {-2: 前天, -1: 昨天, 0: 今天, 1: 明天, 2: 后天}
  nth: {1: 第一, 2: 第二, 3: 第三, 4: 第四, -1: 最后一}
  halves: {0: 凌晨, 5: 早上, 9: 上午, 12: 中午, 13: 下午, 18: 晚上}
  units: {second: [秒], minute: [分钟], hour: [小时], day: [天], week: [周], month: [月, 个月], year: [年]}
replies:
  time: "{half}{hour}点{minute:02}分"
  time_sharp: "{half}{hour}点"
  date: "{month}{day}日"
  date_year: "{year}年{month}{day}日"
  full_date: "{date}，{weekday}"
  on_day: "{day}"
  midnight: 今晚12点
  at_time: "{time}"
  moment: "{day}{time}"
  amount: "{count}{unit}"
  every_one: "每{unit}"
  every_few: "每{length}"
  every_weekday: "每个工作日"
  every_weekend: "每个周末"
  every_days: "每个{days}"
  every_few_weeks: "{every}的{days}"
  every_month: "{every}{day}日"
  every_month_on: "每月{nth}个{weekday}"
  days_after: "{day}之后{length}"
  days_before: "{day}之前{length}"
  lunar_date: 农历{written}
  every_year: "{every}{date}"
