# Patterns shared by every topic that is read by language/sentences.py.
patterns:
  opening: "(please|(hey |hi |ok |okay )?jeremy|hey|ok(ay)?|oh|um|uh|so|and|also|just|actually|kindly|(can|could|would|will) you|i('d| would) like you to|i (want|need) you to|go ahead and)[,.!]? "
  closing: '[,.]? (please|jeremy|thanks|thank you|for me|for us)'
  text: '\S.*?'
  rest: '\S.*'
  my: '(the|my|our|that|this|your) '
  what-is: "what('s|s| is| are|'re| was)"
  tell-me: '(tell me|do you know|give me|i want to know|remind me) '
  verb: '(turn|switch|set|put|make|open|close|shut|lock|unlock|dim|brighten|raise|lower|start|stop|pause|play|resume|add|run|activate|arm|disarm|mute|unmute|send|dock|kill|change|increase|decrease|tell|remind|wake|read|give|say|announce|cancel|what|how)\b'
  joint: '_[,;]_(and )?(then |also )?| and (then |also )?| then '
