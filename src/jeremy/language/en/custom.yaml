meanings:
  OwnIntent: do one of your own intents
  CoreSentence: pass one of your sentences to Home Assistant
  Taught: do what you taught me that this means
# What may stand around the user's own sentences, beside the fillers of common.yaml.
asides: [now, thank you, go ahead and, i'd like you to, i want you to, for us, alright, hi, hello,
  actually, hmm, ah, ding, beep, alexa, google, siri, nabu, jarvis, computer]
hesitations: [um, uh, er, erm]
before_reason: [because, cos, as it's, so that, so i can, so we can]
after_reason: [so]
# These could take the sentence back, or make it somebody else's.
not_asides: [no, wait, stop, cancel, undo, never, wrong, mistake, joking, kidding, changed, mean, meant,
  instead, said, say, remember, remind, forget, forgot, note, tell, already]
replies:
  done: Done.
  guest: That isn't available while guest mode is on.
  down: I can't reach Home Assistant, so I haven't done that.
  token: Home Assistant refuses my token, so I haven't done that.
  unsure: Home Assistant didn't confirm that, so I can't tell whether it happened.
  failed: Home Assistant couldn't do that.
  gone: Home Assistant no longer knows that sentence.
  same_words: Those are the same words. Say what they should have meant in other words.
  is_a_call_for_help: That sentence is a call for help, so it can't be given another meaning.
  meaning_unknown: I don't understand those words either, or can't do what they ask. Use a sentence that works by itself, and name the device or the room.
