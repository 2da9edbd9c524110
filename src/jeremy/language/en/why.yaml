meanings:
  AskWhy: explain what I did
replies:
  nothing: I have no record of doing anything lately.
  wordless: At {time} I heard something whose words I don't keep.
  heard: 'At {time} I heard "{heard}".'
  scheduled: 'At {time} it was time for something set earlier: "{heard}".'
  sentences: It matched a sentence that I know.
  examples: It was close to a sentence that I know.
  model: The language model worked it out.
  dialogue: It answered a question that I had asked.
  declined: I understood, but didn't go ahead.
  none: I didn't understand it, so I did nothing.
  changed: So I changed {names}.
  failed: I tried to change {names}, which failed.
  memories: I used what you had told me before.
  said: 'I said: "{reply}"'
