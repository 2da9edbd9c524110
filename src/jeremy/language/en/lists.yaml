meanings:
  ReadList: read a list
  AddToList: add to a list
  RunOut: add to the shopping list
  TakeOffList: take something off a list
  ClearList: clear a list
  CreateList: make a list
  DeleteList: delete a list
# Words of a list's name that tell it from no other, and those that tell its sort.
any_list: [list, lists, checklist, current, whole, entire, new, it, there, items, things]
sorts:
  shopping: [shopping, grocery, groceries]
  tasks: [task, tasks, todo, todos, to do, to dos, to-do, to-dos, chore, chores, jobs]
# These point at an item, and aren't one.
any_item: [it, them, those, these, item, items, entry, thing, things, something, anything, nothing]
hesitations: [um, umm, uh, uhh, er, erm, hmm]
replies:
  add: "Added {items} to {name}."
  remove: "Removed {items} from {name}."
  complete: "Checked off {items} on {name}."
  clear: "Cleared {name}."
  clear_completed: "Removed the completed items from {name}."
  failed: "It didn't work for {items}."
  buy: buy
  offer_add: "Shall I add {items} to {name}?"
  which: "Which list: {names}?"
  no_lists: I have no lists. Expose one to Assist in Home Assistant.
  not_on: "{name} doesn't have {items}."
  which_item: "More than one item fits: {items}. Say which."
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
  no_such: "I don't know a list called {name}."
  already: "{name} already has {items}."
  already_done: "On {name}, that is checked off already: {items}."
  on_none: "I don't see {items} on any list."
  no_place: "{name} doesn't have that many items."
  ask_add: What shall I add to the list?
  ask_take_off: "Which item on {name}?"
  offer_remove: "Remove {items} from {name}?"
  offer_clear: "Remove everything from {name}? It has {count}."
  offer_clear_completed: "Remove what is completed from {name}? That is {count}."
  names: "Your lists: {names}."
  exists: "You already have a list called {name}."
  cannot_create: I can't make a new list. Add one with Local To-do in Home Assistant, and expose it to Assist.
  cannot_delete: A list itself can only be deleted in Home Assistant.
  to_add: "add {items} to {name}"
  to_remove: "remove {items} from {name}"
  to_complete: "check off {items} on {name}"
