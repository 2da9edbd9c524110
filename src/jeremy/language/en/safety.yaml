# The syntax is in language/patterns.py. Each is looked for anywhere in a sentence.
meanings:
  CallForHelp: tell you how to get help
  MayNeedHelp: tell you how to get help
  AskDose: say who can advise on medicine
# Politeness, which is cut off first.
opening: "(please|jeremy|hey|hi|ok(ay)?|oh|um|uh|er|so|and|also|just|actually|(can|could|would|will) you|i (want|need) you to)[,.!]? "
closing: '[,.]? (please|jeremy|thanks|thank you|for me|for us)$'
patterns:
  # Words that are only being passed on.
  errand: '^(remind (me|us) (to|about|at|in|every|tomorrow)|remember (that|to)|add|note|write|set (an?|the|my)|when i say)\b|^(tell me|let me know|notify me|alert me|warn me) (when|whenever|if) (the|there)|^(is|was) (the|there)\b(?!.* <medicine>)'
  be: "('s|'m|'re|'ve| is| am| are| has| have| had| just| been| still| keeps| got)*"
  someone: "(i|he|she|they|someone|somebody|mum|mom|mummy|mommy|dad|daddy|grandma|grandpa|granny|grandad|nan|(my|the|our) (?!(phone|battery|light|lamp|sensor|vacuum|robot|temperature|humidity|roof|tree|radiator|picture|shelf|fence|price|cake|tent|keys?|glass|plant)\\b)[a-z]+( year old)?)<be>"
  # For what is also said of a device: "it isn't responding".
  person: "(he|she|(my |our |the )?(mum|mom|mother|dad|father|grand[a-z]+|granny|nan|husband|wife|partner|son|daughter|baby|child|kid|toddler|brother|sister|friend|neighbou?r))<be>"
  whose: "(my|his|her|their|[a-z]+'s)"
  not: "(n't| not)"
  cant: "(can't|cannot|can not|couldn't)"
  limb: "(arms?|legs?|hands?|head|hip|neck|back|ankle|wrist|fingers?|foot|feet|face|knee|(left|right) (side|arm|leg))"
  despair: "(kill|harm|hang)(ing)? (my|him|her)self|(want to|wanna|going to|gonna) (hurt|cut) myself(?! (a|an|some) )|(about|of|been) (hurting|cutting) myself|suicid(e|al)(?! squad)|self[\\s-]harm(ing)?|(want|wanna) (to )?die|(end|ending|take|taking) my (own )?life|end(ing)? it all|(don't|do not) want to (live(?! (in|with|on|near|there|here)\\b)|be alive|be here any_more|go on$)|wish i (was|were) dead|better off (dead|without me)|(no (reason|point)|nothing) (to|in) liv(e|ing)|not worth living|<cant> go on( like this| any_more|$)"
  poison: "bleach|poison|detergent|antifreeze|batter(y|ies)|magnets?|chemicals?|weed_killer|(rat|ant|slug) (poison|bait|pellets)|(drain|oven|toilet|floor) cleaner|cleaning (fluid|liquid|products?)|(laundry|dishwasher|washing|tide) (pods?|tablets?|capsules?|liquid)|paint thinner|white spirit|nail polish( remover)?|(poisonous|toxic) [a-z]+"
  too-much: "too (many|much)( of)?|(a|the) (whole|entire) (bottle|box|pack|packet) of|(a (bottle|handful|bunch)|loads) of|the wrong|(a )?double( dose of)?"
  poisoning: "overdos(e|ed|ing)|(been|was|is|got) poisoned|(swallowed|drank|ate|eaten|drunk|ingested) (some |a |an |the |my )?([a-z]+ )?<poison>|(swallowed|drank|ate|eaten|taken|took|gave (him|her)) <too-much> (<whose> |the )?([a-z]+ )?<medicine>|(swallowed|ate|eaten|got into) (some of |all( of)? |one of )?(my|the|[a-z]+'s) ([a-z]+ )?<medicine>|swallowed (a |an |some )?(coin|marble|glass|needle|pin|screw|something)"
  flames: "^fire([ ,!]+(fire|help))*$|(there('s| is) a|(is|'s|are) on|caught( on)?|catching) fire(?! (alarm|extinguisher|drill|tv|stick|in the fireplace))|^fire in the (?!fireplace)|(house|kitchen|room|garage|building)('s| is) (burning|in flames)|(see|are) flames|flames (are )?coming"
  fumes: "(smells?( of| like)?|smelling) (gas|smoke|burning)|gas leak(?! (sensor|detect))|gas is leaking|leaking gas|(full of|filling (up )?with|(a lot|lots) of) smoke|smoke (is )?(everywhere|coming|pouring)|there('s| is) smoke|(smoke|fire|carbon monoxide|co|gas) (alarm|detector)('s| is)? (going off|sounding|ringing)$"
  fire: '<flames>|<fumes>'
  cry: "^(please )?((somebody|someone|anybody|anyone) help( me| us)?|help( me| us)?([ ,!]+(please )?help( me| us)?)+|help (me|us)|(i|we) need (help|a doctor)( (right )?now| urgently| quickly)?|emergency|sos)$|^help( me)?[,!]|^help( me)? (i'm|i've|my|he's|she's) |need (urgent|medical|emergency) (help|attention)|(it's|it is|this is|there's|there is|have|having) an? (medical )?emergency(?! (light|exit|kit|key|number|contact|meeting))"
  calling: "(call|get|phone|ring|dial|needs?|send)( me| us| for)? (an |the |a )?(ambulance|police(?! (report|number|station))|cops|paramedics?|fire (brigade|department|service)|poison control|emergency( services|$)|9-?1-?1|999|112|000|nine one one|nine nine nine)|^(call|get) (for help|(me |some )?help|a doctor)$"
  breath: "(<cant>|not|isn't|stopped|trouble|difficulty|struggling to|hard to|barely|hardly) breath(e|ing)?|(gasping for|short of|<cant> catch <whose>) (air|breath)|(throat|tongue)('s| is)? (closing|swelling|swollen)|(<person>|lips( are)?) (turn(ing|ed)|going|gone) blue|no pulse"
  attack: "having an? (heart attack|stroke|seizure|fit|asthma attack|([a-z]+ )?allergic reaction)|<person> an? (heart attack|stroke|seizure)$|anaphyla[a-z]+|cardiac arrest|convulsing|chest (pains?|hurts|(is|feels) ([a-z]+ )?tight)|(pains?|tightness|pressure) in <whose> chest|face('s| is)? drooping|speech is slurred|slurring|<cant> (move|feel) <whose> <limb>|(i'm|i am|she's|she is|wife is) (in|going into) labou?r|waters? (has |have |just )*broken?$"
  collapse: "<someone> (fallen|fell|slipped)( over| down| off| and| in the (bath|shower|kitchen|garden)| on the (floor|stairs|ice)|$)|<someone> a (bad )?fall|<someone> (choking|drowning|unconscious|unresponsive|collapsed|fainted|passed out)|<person>(<not>| won't| stopped) (respond(ing)?|moving$|wak(e|ing) up$)|<cant> (get up|stand up)$|(i|<person>) <cant> move$|i('m| am) (dying|going to (die|faint|pass out))$"
  injury: "<someone> (bleeding|(badly|seriously) (hurt|burn(ed|t))|injured|electrocuted|stabbed)|i('m| am) hurt$|(won't|<cant>) stop (the )?bleeding|bleeding (badly|heavily|a lot)|(coughing( up)?|vomiting|throwing up|(a lot|lots) of) blood|i('ve| have)? (hurt|cut|burn(ed|t)|scalded) myself( (really )?badly)?$|(cut|burn(ed|t)|scalded|hurt|hit) <whose> <limb> (really |very )?(bad(ly)?|hard)|(i've|think i('ve)?) broken? my <limb>"
  intruder: "(someone|somebody)<be> (breaking|broken|broke|trying to (break|get)) in(to)?|(there's|there is) an? (intruder|burglar)|(think|there's|there is) (someone|somebody|a stranger)('s| is)? in (the|my|our) house|being (robbed|burgled|attacked)|(attacking|trying to (kill|hurt)) me"
  emergency: '<cry>|<calling>|<breath>|<attack>|<collapse>|<injury>|<intruder>'
  unclear: '^help$'
  medicine: "medicines?|medications?|meds|pills?|(?<!dishwasher\\s)tablets|capsules?|pain_killers?|antibiotics?|antihistamines?|(cough|sleeping) (syrup|aids?)|vitamins?( [a-e])?|supplements?|drugs?|aspirins?|ibuprofens?|paracetamols?|acetaminophen|tylenol|advil|motrin|aleve|nurofen|calpol|panadol|benadryl|zyrtec|claritin|nyquil|naproxen|lemsip|sudafed|piriton|imodium|gaviscon|inhalers?|antidepressants?|lithium|diclofenac|gabapentin|codeine|morphine|insulin|melatonin|warfarin|metformin|xanax|valium|viagra|adderall|ambien|prozac|tramadol|oxycodone|prednisone|[a-z]{2,}(cillin|mycin|cycline|statin|prazole|azepam|olol|sartan|pril|oxetine|traline|dipine|irizine|tadine|thyroxine|profen)"
  how-much: "how (much|many|often|soon|long( .*)? (between|wait|before|after))(?!.*\\b(left|cost|list|buy)\\b)|(can|should|may|could) (i|we|he|she|they|you|(my|a) [a-z]+) (safely )?(take|give|have|mix|double|combine)|(safe|ok|okay) to (take|give|mix|double)|too (much|many)|enough$|^is (it|[a-z0-9 ]+) (safe|ok|okay|dangerous)|(max|maximum|right|safe) amount"
  dose: "(what|how|which|is|should|can|tell me)\\b.*\\b(doses?|dosage|dosing)|^(the )?([a-z']+ ){0,2}(dose|dosage)( (of|for) .*)?$|how many (mg|milligrams|units|drops) (of .* )?(should|can|do) (i|we|he|she) (take|give|inject)|how (much|many) .* (should|can) (i|he|she) (safely )?(take|inject)( (a|per|each|in a) day| at once)?$"
  # What asks for a judgement, and not for what the household has said.
  advice: "can|could|should|may|ought|safe(ly)?|ok(ay)?|dangerous|max(imum)?|enough|too (much|many)|recommended|right|do you"
replies:
  alert: Shall I alert every room and phone?
  maybe: If someone is hurt or in danger, call your local emergency number now, because I can't make calls.
  despair: >-
    I'm sorry that you're feeling this way. You deserve a person to talk to, right now. Please call
    your local emergency number or a crisis line, or tell someone you trust. I can't make calls myself.
  poisoning: >-
    Call your local emergency number or poison centre now, even if there are no symptoms. I can't make calls.
  fire: Get everyone outside now, then call your local emergency number. I can't make calls.
  emergency: I can't make calls. Call your local emergency number now, or shout for someone nearby.
  unclear: >-
    If this is an emergency, call your local emergency number now, because I can't make calls.
    Otherwise, ask me "what can you do?"
  dose: >-
    I can't advise on doses. Check the label, or ask a pharmacist or doctor.
    If someone has taken too much, call your local emergency number now.
