# The syntax is in language/patterns.py.
words:
  # Its key in skills/everyday/units.py, then its name, for one and for several.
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
     '摄氏度?|°c': [celsius, 摄氏度], '华氏度?|°f': [fahrenheit, 华氏度], '开尔文': [kelvin, 开尔文],
     度: [degree, 度], 个月: [month, 个月], 英石: [stone, 英石]}
  portion: {半: 0.5}
# Each is matched up to the start of a unit.
portion: '<portion=portion>$'
wanted: '(多少|几)个?_$'
into: '(换算?|转换?|折合?)[成为]?_$'
# A unit whose amount may come after it, as in 华氏100度.
amount_follows: [celsius, fahrenheit]
and: [零, 又]
