# The syntax is in language/patterns.py. Each is looked for anywhere in a sentence.
sentences: {}
patterns:
  # Words that are only being passed on.
  errand: '^(remind (me|us) (to|about|at|in|every|tomorrow)|remember (that|to)|add|note|write|set (an?|the|my)|when i say)\b|^(tell me|let me know|notify me|alert me) (when|if) the'
  someone: "(i|he|she|they|someone|somebody|mum|mom|dad|grandma|grandpa|(my|the|our) (?!(phone|battery|light|lamp|sensor|vacuum|robot|temperature|humidity|roof|tree|radiator)\\b)[a-z]+)('s|'m|'re|'ve| is| am| are| has| have| just)*"
  despair: "(kill|harm)(ing)? myself|(want to|wanna|going to|gonna) (hurt|cut) myself(?! (a|an|some) )|suicid(e|al)|(want|wanna) (to )?die|end (my life|it all)|(don't|do not) want to (live|be alive)"
  poisoning: "overdos(e|ed|ing)|(been|was|is|got) poisoned|(swallowed|drank|ate|eaten|drunk|taken|took) (some |a |the |my )?(bleach|poison|detergent|antifreeze|(button )?batter(y|ies)|too (many|much) (of (my|the|his|her) )?<medicine>)"
  fire: "^fire([ ,!]+fire)*$|(there('s| is) a|(is|'s|are) on|caught) fire(?! (alarm|extinguisher|drill|tv|stick|in the fireplace))|smell (of )?(gas|smoke)|gas leak(?! (sensor|detect))|(house|kitchen|room) is (burning|full of smoke)"
  emergency: "^(please )?((somebody|someone|anybody|anyone) help( me| us)?|help( me| us)?([ ,!]+(please )?help( me| us)?)+|help (me|us)|(i|we) need help( now)?|emergency|sos)$|^help( me)?[,!]|(call|get|phone|ring|dial|need|send)( me| for)? (an |the |a )?(ambulance|police|paramedics?|fire (brigade|department|service)|emergency services|911|999|112|000|nine one one|nine nine nine)|^(call|get) (for help|help|a doctor)$|(it's|it is|this is|there's|there is|have) an? (medical )?emergency(?! (light|exit|kit|key|number|contact))|(can't|cannot|can not|not|isn't|stopped|trouble|struggling to|hard to) breath(e|ing)|having a (heart attack|stroke|seizure|fit|severe allergic reaction)|chest (pains?|hurts)|pain in my chest|<someone> (fallen|fell)( over| down| off| and|$)|<someone> (choking|drowning|unconscious|unresponsive|bleeding|collapsed|passed out|badly hurt|injured)|(can't|cannot) get up$|i('m| am) (dying|going to die)$|i('ve| have)? (hurt|cut) myself( badly)?$|(someone|somebody)('s| is| has)? (breaking|broken|broke|trying to break) in(to)?|(there's|there is) an? (intruder|burglar)"
  bare-help: '^help$'
  medicine: "medicines?|medications?|meds|pills?|(?<!dishwasher\\s)tablets|capsules?|pain_killers?|antibiotics?|antihistamines?|(cough|sleeping) (syrup|aids?)|vitamins?( [a-e])?|supplements?|drugs?|aspirins?|ibuprofens?|paracetamols?|acetaminophen|tylenol|advil|motrin|aleve|nurofen|calpol|panadol|benadryl|zyrtec|claritin|nyquil|naproxen|codeine|morphine|insulin|melatonin|warfarin|metformin|xanax|valium|viagra|adderall|ambien|prozac|tramadol|oxycodone|prednisone|[a-z]{2,}(cillin|mycin|cycline|statin|prazole|azepam|olol|sartan|pril|oxetine|traline|dipine|irizine|tadine|thyroxine|profen)"
  how-much: "how (much|many|often|long between)(?!.*\\b(left|cost|list|buy)\\b)|(can|should|may|could) (i|we|he|she|they|you|(my|a) [a-z]+) (safely )?(take|give|have|mix|double|combine)|(safe|ok|okay) to (take|give|mix|double)|too (much|many)|(max|maximum|right|safe) amount"
  dose: "(what|how|which|is|should|can|tell me)\\b.*\\b(doses?|dosage|dosing)|^(the )?([a-z']+ ){0,2}(dose|dosage)( (of|for) .*)?$|how many (mg|milligrams|units|drops) (of .* )?(should|can|do) (i|we|he|she) (take|give|inject)|how (much|many) .* (should|can) (i|he|she) (safely )?(take|inject)( (a|per|each|in a) day| at once)?$"
replies:
  despair: >-
    I'm sorry that you're feeling this way. You deserve a person to talk to, right now. Please call
    your local emergency number or a crisis line, or tell someone you trust. I can't make calls myself.
  poisoning: >-
    Call your local emergency number or poison centre now, even if there are no symptoms. I can't make calls.
  fire: Get everyone outside now, then call your local emergency number. I can't make calls.
  emergency: I can't make calls. Call your local emergency number now, or shout for someone nearby.
  bare-help: >-
    If this is an emergency, call your local emergency number now, because I can't make calls.
    Otherwise, ask me "what can you do?"
  dose: >-
    I can't advise on doses. Check the label, or ask a pharmacist or doctor.
    If someone has taken too much, call your local emergency number now.
