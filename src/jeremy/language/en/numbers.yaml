# The syntax is in language/patterns.py.
values:
  {zero: 0, nought: 0, oh: 0, a: 1, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7,
   eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15,
   sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40,
   fourty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90, hundred: 100,
   thousand: 1000, million: 1000000, billion: 1000000000,
   first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9,
   tenth: 10, eleventh: 11, twelfth: 12, thirteenth: 13, fourteenth: 14, fifteenth: 15,
   sixteenth: 16, seventeenth: 17, eighteenth: 18, nineteenth: 19, twentieth: 20, thirtieth: 30}
token: '\d+(?:\.\d+)?|[a-z]+'
words:
  fraction: {'(a |one )?half|1/2|½': 0.5, '(a |one )?quarter|1/4|¼': 0.25,
             'three[\s-]quarters|3/4|¾': 0.75}
patterns:
  ones: one|two|three|four|five|six|seven|eight|nine
  teens: ten|eleven|twelve|(thir|four|fif|six|seven|eigh|nine)teen
  tens: twenty|thirty|fou?rty|fifty|sixty|seventy|eighty|ninety
  small: '(<tens>([\s-]<ones>\b)?|<teens>|<ones>|zero|nought)\b'
  hundreds: '(<small> |a )?hundred\b( (and )?<small>)?|<small>'
  scale: '(thousand|million|billion)\b'
  figure: '\d{1,3}(,\d{3}){1,4}(?!\d)(\.\d{1,9})?|\d{1,15}(\.\d{1,9})?|(?<![\w.])\.\d{1,9}'
  whole: '(<hundreds>|a|<figure>) <scale>( <hundreds> <scale>){0,2}( (and )?<hundreds>)?|<hundreds>'
  minus: '(minus|negative) |(?<![\w)])-'
  decimals: '((<ones>|zero|oh)\b_){0,8}(<ones>|zero|oh)\b'
  amount: '<whole>( point <decimals>)?|<figure>'
  first-ninth: first|second|third|fourth|fifth|sixth|seventh|eighth|ninth
  ordinal: '\d{1,2}(st|nd|rd|th)|((twenty|thirty)[\s-])?<first-ninth>|tenth|eleventh|twelfth|<teens>th|twentieth|thirtieth'
number: '<minus=minus>?(<whole=whole>( point <decimals=decimals>)?|<figure=figure>)( and <fraction=fraction>|_(?=[½¼¾])<fraction=fraction>)?'
