skip_words: []
lists:
  text: {wildcard: true}
  name: {wildcard: true}
# Dictated words can sound like any other request.
intents:
  WriteNote:
    data:
      - sentences:
          - "(take|write) a note (that|saying) {text}"
          - "(take|write|make) a [new] note called {name} saying {text}"
meanings:
  AskNotes: search your notes
  HearNote: read a note
  AskWhichNotes: list your notes
  WriteNote: write that in a note
replies:
  open_task: "Still to do: {text}"
  still_reading: I'm still reading your notes. Ask me again in a moment.
  ask_query: What shall I look for?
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
