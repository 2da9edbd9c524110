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
- text: "Henrietta's taken over the allotment next to ours."
  people: [Henrietta]
  places: [allotment]
- text: "The dog sitter is called Oluwaseun and lives in Walthamstow."
  people: [dog sitter, Oluwaseun]
  places: [Walthamstow]
- text: "I left the secateurs in the greenhouse again."
  places: [greenhouse]
  things: [secateurs]
- text: "Benedikt got a place at Trinity College for September."
  people: [Benedikt]
  places: [Trinity College]
- text: "My uncle Ferdinand is coming over from Porto for the christening."
  people: [uncle, Ferdinand]
  places: [Porto]
  events: [christening]
- text: "we always get the turkey from hargreaves butchers"
  places: [hargreaves butchers]
  things: [turkey]
- text: "Saskia won't touch aubergine."
  people: [Saskia]
  things: [aubergine]
- text: "The council tax letter is pinned to the noticeboard."
  places: [noticeboard]
  things: [council tax letter]
- text: "Grandma's cardiologist is Dr Venkataraman at Papworth."
  people: [Grandma, cardiologist, Dr Venkataraman]
  places: [Papworth]
- text: "Milly and Jasper are going to Center Parcs with the Robinsons."
  people: [Milly, Jasper, Robinsons]
  places: [Center Parcs]
- text: "Thaddeus has moved back in with his parents in Ohio."
  people: [Thaddeus, parents]
  places: [Ohio]
- text: "My wife keeps the stamps in her purse."
  people: [wife]
  places: [purse]
  things: [stamps]
- text: "Coach Ramirez wants Dante at Miller Field by eight."
  people: [Coach Ramirez, Dante]
  places: [Miller Field]
- text: "The snow chains are up in the garage rafters."
  places: [garage rafters]
  things: [snow chains]
- text: "leonie's started working at boots in kendal"
  people: [leonie]
  places: [boots, kendal]
- text: "We met Anouska and Pierre on a ferry to Corsica."
  people: [Anouska, Pierre]
  places: [Corsica]
  things: [ferry]
- text: "The reunion is at the Belmont Hotel in November."
  places: [Belmont Hotel]
  events: [reunion]
- text: "Our lodger Matteo pays on the first of the month."
  people: [lodger, Matteo]
- text: "Zadie lent her clarinet to Humphrey."
  people: [Zadie, Humphrey]
  things: [clarinet]
- text: "Dad goes to the Legion every Friday with Clive."
  people: [Dad, Clive]
  places: [Legion]
- text: "I've put the vouchers inside the recipe book on the kitchen shelf."
  places: [recipe book, kitchen shelf]
  things: [vouchers]
- text: "Mrs Abara says Kemi is doing well at Northfield Juniors."
  people: [Mrs Abara, Kemi]
  places: [Northfield Juniors]
- text: "My boss is off to Singapore until March."
  people: [boss]
  places: [Singapore]
- text: "Winston the beagle is scared of fireworks."
  people: [Winston, beagle]
  things: [fireworks]
- text: "Aunt Philippa's funeral will be at All Saints Church."
  people: [Aunt Philippa]
  places: [All Saints Church]
  events: [funeral]
- text: "tell you what, ezra really loves mangoes"
  people: [ezra]
  things: [mangoes]
- text: "The locksmith we used was Barry from Keyways."
  people: [locksmith, Barry]
  places: [Keyways]
- text: "Ingrid swims at the lido most mornings."
  people: [Ingrid]
  places: [lido]
- text: "My nephew just bought a house in Albuquerque."
  people: [nephew]
  places: [Albuquerque]
  things: [house]
- text: "The projector is with Fabian at the scout hut."
  people: [Fabian]
  places: [scout hut]
  things: [projector]
- text: "Rukhsana transferred from Leicester to the Derby office."
  people: [Rukhsana]
  places: [Leicester, Derby office]
- text: "Teddy's orthodontist is on Albion Road."
  people: [Teddy, orthodontist]
  places: [Albion Road]
- text: "We scattered Grandpa's ashes at Loch Lomond."
  people: [Grandpa]
  places: [Loch Lomond]
  things: [ashes]
- text: "Cormac and I are running the Dublin Marathon."
  people: [Cormac]
  events: [Dublin Marathon]
- text: "The travel adaptors live in the red rucksack."
  places: [red rucksack]
  things: [travel adaptors]
- text: "Mei-Ling recommended a physio called Anders."
  people: [Mei-Ling, physio, Anders]
- text: "My daughter-in-law Josefina grew up in Valparaiso."
  people: [daughter-in-law, Josefina]
  places: [Valparaiso]
- text: "Pascal is allergic to wasps and carries an EpiPen."
  people: [Pascal]
  things: [wasps, EpiPen]
- text: "The prom is on the 28th at Hartwell Manor."
  places: [Hartwell Manor]
  events: [prom]
- text: "Nobody's seen Whiskers since he got into the shed."
  people: [Whiskers]
  places: [shed]
