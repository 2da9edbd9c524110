# Model-written and model-labelled. None of these is among the tagger's examples.
- text: "Rosalind from choir has offered to water the orchids while we're in Crete."
  people: [Rosalind]
  places: [Crete]
  things: [orchids]
  events: [choir]
- text: "the stepladder is round at gordon's until the weekend"
  people: [gordon]
  things: [stepladder]
- text: "My godson Tobiah just got into Warwick University."
  people: [godson, Tobiah]
  places: [Warwick University]
- text: "We switched dentists and now see Dr Achterberg at Smile Studio."
  people: [Dr Achterberg]
  places: [Smile Studio]
- text: "Kwabena can't eat prawns, they make him swell up."
  people: [Kwabena]
  things: [prawns]
- text: "priscilla lives in nottingham now"
  people: [priscilla]
  places: [nottingham]
- text: "The hot water bottle is at the bottom of the ottoman."
  places: [ottoman]
  things: [hot water bottle]
- text: "Uncle Fergal is arriving at Shannon Airport on the third."
  people: [Uncle Fergal]
  places: [Shannon Airport]
- text: "I promised Mrs Pemberton a jar of chutney."
  people: [Mrs Pemberton]
  things: [chutney]
- text: "our gardener is called wojtek"
  people: [gardener, wojtek]
- text: "Linnea's viola lesson has moved to Thursdays."
  people: [Linnea]
  events: [viola lesson]
- text: "The fire extinguisher is mounted in the boot room."
  places: [boot room]
  things: [fire extinguisher]
- text: "Dashiell and Perpetua are getting married in Tuscany."
  people: [Dashiell, Perpetua]
  places: [Tuscany]
- text: "Mum gets her prescriptions from Rowlands Pharmacy."
  people: [Mum]
  places: [Rowlands Pharmacy]
  things: [prescriptions]
- text: "i had coffee with ngozi in camden yesterday"
  people: [ngozi]
  places: [camden]
- text: "Harpreet has been promoted at Lloyds."
  people: [Harpreet]
  places: [Lloyds]
- text: "The lawnmower is being repaired at Tolley's."
  places: [Tolley's]
  things: [lawnmower]
- text: "Cormac is my wife's brother."
  people: [Cormac, wife, brother]
- text: "my nephew ezra goes to woodlands junior school"
  people: [nephew, ezra]
  places: [woodlands junior school]
- text: "Grandpa left his walking stick in the taxi."
  people: [Grandpa]
  places: [taxi]
  things: [walking stick]
- text: "We're renting a cabin near Aviemore for Hogmanay."
  places: [cabin, Aviemore]
  events: [Hogmanay]
- text: "Svetlana does our ironing on Fridays."
  people: [Svetlana]
  things: [ironing]
- text: "The blue suitcase is under Hector's bed."
  people: [Hector]
  places: [bed]
  things: [blue suitcase]
- text: "Thaddeus owes the tennis club thirty pounds."
  people: [Thaddeus]
  places: [tennis club]
- text: "anneliese is allergic to wasp stings"
  people: [anneliese]
  things: [wasp stings]
- text: "I left my scarf at the Odeon last night."
  places: [Odeon]
  things: [scarf]
- text: "Our tortoise, Gladstone, hibernates in the cellar."
  people: [tortoise, Gladstone]
  places: [cellar]
- text: "Coach Ramirez wants Micah at Fairview Park by nine."
  people: [Coach Ramirez, Micah]
  places: [Fairview Park]
- text: "The tax return is in the grey box file in the study."
  places: [grey box file, study]
  things: [tax return]
- text: "Yolanda moved from Phoenix to Sacramento in the spring."
  people: [Yolanda]
  places: [Phoenix, Sacramento]
- text: "the vet says marmite needs to lose weight"
  people: [vet, marmite]
- text: "Benedict works nights at Southmead Hospital."
  people: [Benedict]
  places: [Southmead Hospital]
- text: "My sister-in-law Oksana is from Lviv."
  people: [sister-in-law, Oksana]
  places: [Lviv]
- text: "There's a spare tyre in the lock-up on Canal Street."
  places: [lock-up, Canal Street]
  things: [spare tyre]
- text: "Ottilie's christening is at St Bride's Church in May."
  people: [Ottilie]
  places: [St Bride's Church]
  events: [christening]
- text: "Farid recommended a roofer named Len Hutchins."
  people: [Farid, roofer, Len Hutchins]
- text: "we keep the passports in the bureau in the front room"
  places: [bureau, front room]
  things: [passports]
- text: "Auntie Gloria only drinks rooibos."
  people: [Auntie Gloria]
  things: [rooibos]
- text: "The school concert is on Wednesday in the sports hall."
  places: [sports hall]
  events: [school concert]
- text: "Jun has started a new job with Ocado in Hatfield."
  people: [Jun]
  places: [Ocado, Hatfield]
- text: "Delphine is picking the boys up from karate."
  people: [Delphine, boys]
  events: [karate]
- text: "I bought the rug in Marrakech."
  places: [Marrakech]
  things: [rug]
- text: "dr fitzgerald put dad on warfarin"
  people: [dr fitzgerald, dad]
  things: [warfarin]
- text: "Ignacio next door has a key to the side gate."
  people: [Ignacio]
  things: [side gate]
- text: "The baby monitor is in the changing bag."
  places: [changing bag]
  things: [baby monitor]
- text: "Wilhelmina turns ninety on Sunday."
  people: [Wilhelmina]
- text: "My tutor at Birkbeck is Professor Lindgren."
  people: [tutor, Professor Lindgren]
  places: [Birkbeck]
- text: "Tamika and Deshawn bought a house in Atlanta."
  people: [Tamika, Deshawn]
  places: [house, Atlanta]
- text: "rupert borrowed the hedge cutter again"
  people: [rupert]
  things: [hedge cutter]
- text: "We always stop at Tebay Services on the way to Scotland."
  places: [Tebay Services, Scotland]
- text: "Anselm hates beetroot but loves parsnips."
  people: [Anselm]
  things: [beetroot, parsnips]
- text: "The meter reading goes to Octopus Energy every month."
  places: [Octopus Energy]
  things: [meter reading]
- text: "Nurse Adeola visits Gran on Tuesdays."
  people: [Nurse Adeola, Gran]
- text: "my boss is henrietta and she lives in richmond"
  people: [boss, henrietta]
  places: [richmond]
- text: "Kit's football boots are drying in the porch."
  people: [Kit]
  places: [porch]
  things: [football boots]
- text: "I'm seeing the optician at Specsavers tomorrow."
  people: [optician]
  places: [Specsavers]
- text: "Lorcan is studying in Maastricht this year."
  people: [Lorcan]
  places: [Maastricht]
- text: "The Wi-Fi extender is plugged in on the landing."
  places: [landing]
  things: [Wi-Fi extender]
- text: "Mr. Yamamoto teaches Esi on Saturday mornings."
  people: [Mr. Yamamoto, Esi]
- text: "bethany and i are going to lanzarote in october"
  people: [bethany]
  places: [lanzarote]
