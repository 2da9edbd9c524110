# The syntax is in language/patterns.py.
values:
  {零: 0, 〇: 0, 一: 1, 幺: 1, 二: 2, 两: 2, 三: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9,
   十: 10, 百: 100, 千: 1000, 万: 10000, 亿: 100000000}
token: '\d+(?:\.\d+)?|.'
patterns:
  ones: '[一二三四五六七八九]'
  digit: '[零〇一幺二三四五六七八九]'
  small: '<ones>?十<ones>?|<ones>|[两零〇]'
  hundreds: '(<ones>|两)百(?!分之)([零〇]<ones>|<small>)?'
  thousands: '(<ones>|两)千(?![克米瓦])(<hundreds>|[零〇]?<small>)?|<hundreds>|<small>'
  figure: '\d{1,3}(,\d{3}){1,4}(?!\d)(\.\d{1,9})?|\d{1,15}(\.\d{1,9})?'
  whole: '<digit>{3,15}(?![十百千万])|((<thousands>|<figure>)[万亿][零〇]?){1,2}<thousands>?|<thousands>|(?<=百分之)百'
  decimals: '<digit>{1,9}(?![十刻])'
  amount: '<whole>(点<decimals>)?|<figure>'
  minus: '负|零下|(?<![a-z0-9)])-'
  ordinal: '第(<small>|\d{1,2})个?'
number: '<minus=minus>?(<whole=whole>(点<decimals=decimals>)?|<figure=figure>)'
