# What may stand before and after a sum that is read exactly.
before: [what's, whats, what is, what are, how much is, calculate, compute, work out, what does, solve, tell me]
after: [equals what, equals, equal, is what, make, is, "="]
# Plain regular expressions, applied in order: `operators` before numbers are read, and `forms`
# after, where # is a number.
operators:
  '\b(plus|added to)\b|\+': '+'
  '\b(minus|take away|less|negative)\b|-(?![a-z])': '-'
  '\b(times( by)?|multiplied by)\b|(?<![a-z])x(?![a-z])|[×*]': '*'
  '\b(divided by|over)\b|[÷/]': '/'
  '\b(raised )?to the power( of)?\b|\^': '**'
  '\b(mod|modulo)\b': '@'
  '\bsquared\b': '** 2'
  '\bcubed\b': '** 3'
  '\b(the|dollars|pounds|euros|quid|bucks)\b|[$£€]': ''
forms:
  'square root of\s*-#': '(-\1) ** 0.5'
  '(?:square root of|√)#': '\1 ** 0.5'
  'cube root of#': '\1 ** (1 / 3)'
  '#([+-])#(?:%|percent|per cent)\s*$': '\1 * (1 \2 \3 / 100)'
  '#(?:%|percent|per cent)\s*off#': '\2 * (1 - \1 / 100)'
  '^\s*(?:a |1 )?#(?:%|percent|per cent)\s*tip (?:on|for)\s*#$': '\1 / 100 * \2'
  'remainder (?:of|when)#(?:is)?\s*/#': '\1 @ \2'
  '#dozen': '(12 * \1)'
  '#(?:%|percent|per cent)\s*of': '(\1 / 100) *'
  '#(?:%|percent|per cent)': '(\1 / 100)'
  '(?:a |1 )?half (?:of )?#': '(\1 / 2)'
  '(?:a|1) third of#': '(\1 / 3)'
  '(?:a|1) quarter of#': '(\1 / 4)'
  '(?:double|twice)#': '(2 * \1)'
  '^\s*(?:add|sum of)#(?:and|to)#$': '\1 + \2'
  '^\s*square of#$': '\1 ** 2'
  '^\s*average of#and#$': '(\1 + \2) / 2'
  '^\s*(?:subtract|take)#from#$': '\2 - \1'
  '^\s*(?:multiply|product of)#(?:by|and)#$': '\1 * \2'
  '^\s*(?:divide|split|share)#(?:by|between|among)#(?:people)?$': '\1 / \2'
