# A sentence with none of these isn't matched against the templates.
mentions: [note]
question_marks: ["what", "where", "when", "who", "which", "how ", "why ", "is ", "are ", "does ", "do ", "tell me "]
skip_words: []
lists:
  query: {wildcard: true}
  text: {wildcard: true}
  name: {wildcard: true}
expansion_rules:
  ask: "[[hey] jeremy] [(can|could|would|will) you] [please]"
  notes: "[<the>] (notes|notebook)"
  put: (add|append|write|put|save|jot) [down]
  into: (to|in|into|on|under)
  called: (called|named|titled)
  saying: (saying|that says|with|reading) [that]
intents:
  SearchNotes:
    data:
      - sentences:
          - "<ask> what (do|does) <notes> say (about|on|regarding) {query}"
          - "<ask> (what's|whats|what is|is there anything|anything) in <notes> (about|on) {query}"
          - "<ask> (search|check|look in|look through|consult) [in] <notes> [(for|about|on)] {query}"
          - "<ask> (look up|find|search for|look for) {query} in <notes> [please]"
          - "<ask> (do i|do we) have (a note|any notes|notes) (about|on|for) {query}"
          - "<ask> (according to|from|in) <notes> {query}"
          - "{query} according to <notes>"
          - "(what|where|when|who|which|how) {query} in <notes>"
  ReadNote:
    data:
      - sentences:
          - "<ask> (read|open|show) [me] [out] <the> {name} (note|notes) [please]"
          - "<ask> (read|open|show) [me] [out] [<the>] (note|notes) (<called>|about|on) {name}"
          - "<ask> read [me] [out] <notes> [please]"
          - "(what's|whats|what is) (in|on) <the> {name} (note|notes)"
          - "(what's|whats|what is) in <notes>"
          - "what (does|do) <the> {name} (note|notes) say"
  ListNotes:
    data:
      - sentences:
          - "<ask> (list|show) [me] [all] <notes> [please]"
          - "(what|which) notes (do i have|do we have|are there|have i got)"
  AddToNote:
    data:
      - sentences:
          - "<ask> <put> {text} <into> <notes> [please]"
          - "<ask> <put> {text} <into> <the> {name} (note|notes) [please]"
          - "<ask> <put> {text} <into> [(a|the|my)] [new] note <called> {name}"
          - "<ask> <put> <into> <notes> [that] {text}"
          - "<ask> <put> <into> <the> {name} (note|notes) [that] {text}"
          - "<ask> (take|make|write|create|add|start|save) [down] a [new] note <called> {name} <saying> {text}"
          - "<ask> (take|write|create|add|save) [down] a [new] note [(that|saying|that says)] {text}"
  AskNote:
    data:
      - sentences:
          - "<ask> (take|make|write|create|add|start) [down] a [new] note [for me] [please]"
# Answers to "What should it say?" that call the note off.
never_mind: [never mind, nevermind, nothing, cancel, stop, "no", forget it]
replies:
  open_task: "Still to do: {text}"
  still_reading: I'm still reading your notes. Ask me again in a moment.
  ask_text: What should it say?
  default_name: notes
  says: "Your note {file} says: {text}"
  line: "{text}."
  goes_on: There is more in the file.
  nothing: I found nothing about that in your notes.
  no_such_note: I found no note called {name}.
  no_notes: You have no notes yet.
  notes: Your notes are {names}.
  more: "{count} more"
  added: I added that to {file}.
  bad_name: I can only write inside the notes folder, so give the note a plain name.
