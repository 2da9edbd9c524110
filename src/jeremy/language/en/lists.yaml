# Changes are matched by `intents`. Questions are read by `words`, as in questions.yaml, and any
# other word is looked for in the items.
skip_words: []
lists:
  item: {wildcard: true}
  list: {wildcard: true}
expansion_rules:
  lead: "[[hey] jeremy] [and|also|ok] [please] [(can|could|would|will) you|(i want|i need|i'd like|i would like) [you] to] [please] [also]"
  add: (add|put|stick|pop|write|write down|jot down|include|append|throw|place)
  onto: (to|on|onto|on to|in|into)
  remove: (remove|delete|take|drop|erase|scratch)
  from: (from|off|off of|out of|on)
  done: (done|complete|completed|finished|bought|purchased)
  ran_out: "(we're|we are|i'm|i am|we ran|we've run|we have run) [almost|nearly] out of"
  tick: (check|tick|cross|mark)
intents:
  HassListAddItem:
    data:
      - sentences:
          - "<lead> <add> {item} <onto> {list}"
          - "<lead> (add|create|make) [a|an] [new] (item|task|todo|to-do|to do) <onto> {list} (to|called|saying|for) {item}"
          - "<lead> (on|to|in) {list} (add|put) {item}"
          - "<lead> add to {list} list {item}"
      - sentences: ["<lead> (add|create|make) (a|an) [new] (task|todo|to-do|to do) [to|called|saying|for] {item}"]
        slots: {list: tasks}
      - sentences: ["(<ran_out>|(i|we) need [to]|(i|we) have to) {item} [so] <lead> <add> (it|them|that|some|more) <onto> {list}"]
        slots: {remark: true}
      - sentences: ["<lead> add {item} [too|as well|please]"]
  JeremyRanOut:
    data:
      - sentences: ["<ran_out> {item}"]
  HassListCompleteItem:
    data:
      - sentences:
          - "<lead> <tick> off {item} [(<from>|in) {list}]"
          - "<lead> <tick> {item} off [[on|of|from|in] {list}]"
          - "<lead> mark {item} [as] <done> [(on|in) {list}]"
          - "<lead> mark {item} (on|in) {list} as <done>"
          - "<lead> (complete|finish) {item} (on|in|from) {list}"
      - sentences: ["(i|we) (bought|got|paid|did|finished) {item} [so] <lead> <tick> (it|them|that) off [[on|of|from] {list}]"]
        slots: {remark: true}
  HassListRemoveItem:
    data:
      - sentences: ["<lead> <remove> {item} <from> {list}", "<lead> (remove|delete) {item}", "<lead> take {item} off"]
  JeremyClearList:
    data:
      - sentences:
          - "<lead> (clear|empty|wipe) [out] {list}"
          - "<lead> (<remove>|clear) (everything|all|all [the] items) <from> {list}"
  JeremyClearCompleted:
    data:
      - sentences: ["<lead> (<remove>|clear) [all] [the] (<done>|checked|ticked) [items|tasks] <from> {list}"]
words:
  polite: please|[hey ]jeremy|ok|okay|so|thanks|thank you|for me|(can|could|would) you|too|as well|also
  aside: according to
  "ask:what": what|whats|which|who|whos|read[ me| out| back]|show[ me]|tell me|remind me|give me|go through|list (my|the|our|all)
  "ask:when": when
  "ask:count": how many|how much|how long
  "ask:whether": (tell me|check|see) (if|whether)
  verb: is|are|do|does|did|have|has|should|must|am
  follow: and|what about|how about
  list: list|lists|checklist
  "sort:shopping": shopping|grocery|groceries
  "sort:tasks": "[open ](task|tasks)|todo|todos|to dos|to do|chore|chores"
  duty: "[i |we ](need|have|got|supposed) to|needs|need|should (i|we)"
  "duty sort:tasks": "[i |we ](need|have|got|supposed) to (do|get done)|needs (doing|to be done)"
  "duty sort:shopping buying": "[i |we ](need|have) to (get|pick up)|should (i|we) (buy|get|pick up)|(i|we) need"
  "duty sort:shopping buying plainly": "[i |we ](need|have) to buy"
  buying: grocery store|supermarket|the store|the shops
  done: completed|finished|done|(checked|ticked|crossed) off|bought
  empty: empty
  due: due
  "due overdue": overdue
  pronoun: it|that|there on it|on there
  article: the|any|some|this
  "article own": my|our
  "filler own": i|we|me
  "filler within": on|in
  "within filler": left|remaining|outstanding
  "article indefinite": a|an
  filler: >-
    at|of|to|for|from|with|about|around|there|item|items|thing|things|anything|something|anyone|
    still|already|yet|currently|now|right now|else|all|everything|complete|finish|
    pending|open items|got|put|add|added|be|or not|answer [with ]yes or no|contents|next|first|related|around the house|(kind|type|sort) of|name of
separators: [",", " and ", " & ", " plus "]
not_goods: [time, ideas, options, luck, money, patience, breath, town, here, work, the office, the house, shape]
# These name no item: they point at something unsaid, or take the request back.
not_items: [it, that, this, them, those, these, nothing, something, anything, "don't", never mind, forget it]
corrections: [" no wait ", ", no wait, ", " i mean ", ", i mean "]
trim: [the, some, and]
# One item each, in spite of the "and".
pairs: [mac and cheese, macaroni and cheese, fish and chips, half and half, salt and vinegar,
  sweet and sour, cheese and onion, cookies and cream, head and shoulders, pork and beans]
# "Call mum and dad" is one thing to do, since only its first part starts with one of these.
verbs: [ask, book, bring, buy, call, cancel, change, check, clean, collect, cook, do, drop, email, empty,
  feed, file, find, finish, fix, get, give, go, invite, make, meet, message, mow, order, organise,
  organize, pack, paint, pay, phone, pick, plan, prepare, print, put, read, renew, repair, replace,
  return, ring, schedule, see, send, sort, study, sweep, take, talk, tell, text, thank, tidy, vacuum,
  visit, walk, wash, write]
replies:
  add: "Added {items} to {name}."
  remove: "Removed {items} from {name}."
  complete: "Checked off {items} on {name}."
  clear: "Cleared {name}."
  clear_completed: "Removed the completed items from {name}."
  failed: "It didn't work for {items}."
  buy: buy
  list_word: " list"
  offer_add: "Shall I add {items} to {name}?"
  offer_clear: "Remove everything from {name}? It has {count}."
  which: "Which list: {names}?"
  no_such: "I don't know a list called {name}."
  no_lists: I have no lists. Expose one to Assist in Home Assistant.
  not_on: "{name} doesn't have {items}."
  which_item: "More than one item fits: {items}. Say which."
  what_item: "I don't know what to add, so I've added nothing."
  not_later: "I can only change a list now, so I've changed nothing. Say it without the time, or ask for a reminder."
  too_many: "That is more than {count} items at once."
  guest: I can't take things off a list in guest mode.
  unread: "I couldn't read {name}."
  has: "On {name}: {items}."
  count: "{name} has {items}."
  has_done: "Completed on {name}: {items}."
  more: "{count} more"
  one_item: 1 item
  items: "{count} items"
  empty: "{name} is empty."
  none_fits: "I don't see that on {name}."
  due: "{item}, due {when}"
  or: "{others} or {last}"
  comma: ", "
