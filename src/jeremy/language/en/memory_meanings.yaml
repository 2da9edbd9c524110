# What English words mean to memory. They are written as in memory_words.yaml, except that a
# phrase before a colon keeps its spaces.

# Words that answer for one another. The first names the group. A word is in one group only, and it takes
# every word of the same stem with it.
same:
  # The commonest words
  - like love enjoy adore prefer favourite favorite fave fond keen fan_of preference hate dislike detest
    can't_stand loathe be_into fancy
  - live reside home_address based settle
  - work job employ employer occupation profession career for_a_living workplace
  - eat feed food dish meal cuisine
  - drink beverage
  - travel trip journey fly flight plane holiday vacation business_trip
  - lead manage head in_charge responsible supervise
  - buy purchase
  - fix repair mend
  - study learn
  - start begin
  - end finish
  - expire expiry expiration run_out runs_out ran_out valid
  - marry wedding
  - birthday born birth date_of_birth
  - allergic allergy intolerant intolerance
  - lend borrow loan
  - cost price fee
  - name call named nickname known_as goes_by short_for
  - old age aged years_old
  - weigh weight heavy
  - tall height
  - recommend suggest recommendation
  - afraid scared fear frightened terrified phobia scare frighten
  - move relocate reschedule postpone push_back bring_forward delay
  - change switch swap update increase go_up go_down reduce
  - mother mum mom mummy mommy mam mama momma mamma mumma amma ammi mommie
  - father dad daddy papa appa abbu daddie
  - grandmother grandma granny gran nan nana grandmum grandmom grandmama gramma grannie nanna oma abuela
    abuelita nonna yiayia babushka bubbe meemaw
  - grandfather grandpa granddad grandad grandpapa grampa gramps grandpop granda opa abuelo abuelito nonno
    zayde pawpaw
  - child kid kiddo kiddie bairn
  - husband hubby
  - colleague coworker co-worker workmate
  - neighbour neighbor next_door
  - boss manager
  - friend mate pal buddy bestie chum
  - doctor gp physician
  - vet veterinarian veterinary
  - babysitter nanny sitter
  - dog puppy doggy doggie pup pooch
  - cat kitten moggy
  - car vehicle automobile
  - bike bicycle pushbike
  - phone mobile cellphone cell_phone telephone smartphone
  - password passcode passphrase code pin combination combo
  - wifi wi-fi wireless internet broadband
  - glasses spectacles specs eyeglasses
  - bin rubbish trash garbage dustbin
  - medicine medication pill tablet meds drug prescription
  - film movie
  - music song
  - tv television telly
  - sofa couch settee
  - fridge refrigerator
  - torch flashlight
  - colour color
  - spare extra backup
  - present gift
  - shop supermarket
  - garden yard backyard
  - attic loft
  - basement cellar
  - cupboard cabinet closet wardrobe
  - lesson class course practice
  - appointment checkup check-up booking reservation
  - plate registration number_plate license_plate licence_plate
  - flat apartment
  - illness condition disease medical_condition health_problem
  - sweater jumper pullover cardigan
  - vacuum hoover
  - stroller pram pushchair buggy perambulator
  - coat jacket
  - remote remote_control
  - wallet purse
  - photo picture photograph
  - university college uni
  - football soccer
  - stopcock water_valve shutoff shut-off
  - fuse_box fusebox breaker_box consumer_unit
  - ladder stepladder
  - author writer novelist
  - headache migraine
  - blood_type blood_group
  - provider supplier supply provide
  - tyre tire
  - mower lawnmower
  - suitcase luggage
  - trousers pants
  - nappy diaper
  - pharmacy chemist drugstore
  - petrol fuel gasoline unleaded
  - boiler furnace
  - tap faucet
  - nursery daycare preschool creche pre-school playgroup playschool childcare
  - mortgage home_loan
  - salary wage earn
  - hobby pastime pasttime
  - exam examination
  - surgery operation
  - vaccine vaccination jab immunisation immunization inoculation vaccinate
  - headphones earphones earbuds airpods
  - laptop computer
  - sneakers trainers
  - handbag tote
  - sunscreen suncream sunblock
  - electricity electric
  - insurance insure insurer
  - business firm
  - deliver delivery
  - parcel package
  - hairdresser hairstylist stylist
  - physio physiotherapist physiotherapy physical_therapist
  - exercise workout work_out
  - instruction manual
  - receipt invoice
  - graduate graduation
  - retire retirement
  - arrive arrival
  - depart departure
  - cancel call_off
  # Family and other people
  - aunt auntie aunty
  - wife missus wifey
  - grandchild grandchildren grandkid
  - stepmother stepmum stepmom
  - stepfather stepdad
  - mother-in-law mother_in_law mum-in-law mom-in-law
  - father-in-law father_in_law dad-in-law
  - sister-in-law sister_in_law
  - brother-in-law brother_in_law
  - son-in-law son_in_law
  - daughter-in-law daughter_in_law
  - roommate flatmate housemate roomie
  - classmate schoolmate batchmate
  - tenant renter
  - lawyer attorney solicitor
  - pediatrician paediatrician
  - gynaecologist gynecologist gynae ob-gyn obgyn
  - orthopaedist orthopedist
  - anaesthetist anesthetist anesthesiologist
  - haematologist hematologist
  - optician optometrist
  - podiatrist chiropodist
  - dietitian dietician
  - counsellor counselor
  - carer caregiver
  - cleaner cleaning_lady
  - electrician sparky
  - postman mailman postie postwoman
  - headteacher headmaster headmistress head_teacher
  - realtor estate_agent real_estate_agent
  - firefighter fireman
  - policeman policewoman police_officer
  - salesman saleswoman salesperson
  - stewardess flight_attendant air_hostess
  - janitor caretaker
  # Food and drink
  - aubergine eggplant brinjal
  - courgette zucchini
  - coriander cilantro dhania
  - prawn shrimp
  - porridge oatmeal
  - yoghurt yogurt
  - lasagne lasagna
  - whisky whiskey
  - chickpea garbanzo
  - okra bhindi
  - swede rutabaga
  - beetroot beet
  - doughnut donut
  - omelette omelet
  - dal dhal daal
  - chapati chapatti roti
  - biscuit cookie
  - potato spud
  - sandwich sarnie butty
  - takeaway takeout
  - barbecue barbeque bbq
  - vegetable veg
  - breakfast brekkie
  - peanut groundnut
  - soy soya
  - chamomile camomile
  - liquorice licorice
  - flavour flavor
  - alcohol booze liquor
  # Health
  - paracetamol acetaminophen tylenol panadol
  - ibuprofen advil nurofen
  - thyroxine levothyroxine
  - inhaler puffer
  - epipen epi-pen
  - anaemia anemia anaemic anemic
  - coeliac celiac
  - diabetes diabetic
  - asthma asthmatic
  - epilepsy epileptic
  - arthritis arthritic
  - dyslexia dyslexic
  - autism autistic
  - hay_fever hayfever
  - flu influenza
  - covid coronavirus
  - diarrhoea diarrhea
  - stomach tummy belly
  - dose dosage
  - pregnant pregnancy
  - x-ray xray
  - denture false_teeth
  - zimmer rollator
  # The house and what is in it
  - toilet loo lavatory
  - living_room sitting_room front_room
  - hall hallway
  - pantry larder
  - veranda verandah
  - duvet doona
  - curtain drape
  - cot crib
  - hob cooktop stovetop
  - washing_machine washer
  - dryer tumble_dryer
  - aircon air_conditioner air_conditioning air_con
  - freezer deep_freeze
  - bookcase bookshelf bookshelves
  - nightstand bedside_table
  - worktop countertop benchtop
  - dresser chest_of_drawers
  - letterbox mailbox
  - gutter eavestrough
  - bulb lightbulb
  - cutlery silverware flatware
  - saucepan stockpot
  - skillet frying_pan frypan
  - spanner wrench
  - strimmer weed_whacker whipper_snipper
  - secateurs pruners
  - hose hosepipe
  - greenhouse glasshouse
  - fertiliser fertilizer
  - pavement sidewalk
  - postcode zip_code zipcode postal_code
  - neighbourhood neighborhood
  - mould mold
  - grey gray
  # Clothes and belongings
  - pyjamas pajamas pjs jammies
  - swimsuit swimming_costume bathing_suit bathers
  - wellies wellingtons gumboots wellington_boots
  - bathrobe dressing_gown
  - t-shirt tshirt
  - sari saree
  - scarf scarves
  - backpack rucksack knapsack
  - umbrella brolly
  - jewellery jewelry
  - perfume fragrance
  - pacifier soother binky
  # Getting about
  - motorbike motorcycle
  - lorry truck
  - taxi cab
  - motorway freeway highway
  - windscreen windshield
  - campervan motorhome camper_van rv
  - glovebox glove_box glove_compartment
  - satnav sat_nav gps
  - licence license
  - car_park parking_lot carpark
  # School, work and money
  - maths math mathematics
  - kindergarten kindy
  - enrol enroll enrolment enrollment
  - dissertation thesis
  - dorm dormitory
  - canteen cafeteria
  - superannuation super_fund
  - warranty guarantee
  - username user_name
  - email e-mail
  - surname last_name family_name
  - theatre theater
  - centre center
  - organise organize
  - diwali deepavali
  - hanukkah chanukah
  - ping_pong table_tennis
  - taekwondo tae_kwon_do
  - sci-fi science_fiction
  # Verbs
  - look_after take_care_of
  - choose opt
  - resign resignation
  - die pass_away
  - reimburse refund
  - renovate renovation refurbish remodel
  - neuter spay desex
  - christening baptism baptise baptize

# A question about the first is answered by any of the rest.
kinds:
  # People. A kind takes in the members of the kinds that it lists, so the narrower ones come first.
  grandmother: nani dadi paati ajji ammamma dadima naniji
  grandfather: dada dadaji nanaji thatha ajja
  aunt: mausi masi chachi bua khala great-aunt
  uncle: chacha mamu mausa tio great-uncle
  grandparent: grandmother grandfather
  grandchild: grandson granddaughter
  godparent: godmother godfather
  godchild: godson goddaughter
  stepchild: stepson stepdaughter
  in-law: mother-in-law father-in-law sister-in-law brother-in-law son-in-law daughter-in-law bhabhi jiju
  child: son daughter baby
  parent: mother father
  sibling: sister brother stepsister stepbrother half-sister half-brother didi bhaiya bhai akka
  partner: wife husband girlfriend boyfriend fiance fiancee spouse
  spouse: wife husband
  specialist: >-
    cardiologist dermatologist neurologist oncologist gynaecologist obstetrician urologist rheumatologist
    endocrinologist gastroenterologist nephrologist pulmonologist ophthalmologist orthopaedist haematologist
    radiologist allergist immunologist audiologist psychiatrist geriatrician anaesthetist orthodontist
    periodontist podiatrist pediatrician surgeon
  tradesman: >-
    plumber electrician builder carpenter joiner roofer tiler bricklayer glazier locksmith painter handyman
    welder stonemason fitter contractor landscaper arborist exterminator tradie blacksmith farrier thatcher
  worker: >-
    specialist tradesman nurse midwife paramedic pharmacist psychologist psychotherapist counsellor
    chiropractor osteopath acupuncturist dietitian nutritionist hygienist radiographer sonographer
    phlebotomist masseuse masseur doula carer childminder au_pair housekeeper maid ayah dhobi chauffeur
    janitor concierge doorman watchman postman milkman courier binman groomer breeder beekeeper shearer farmer
    farmhand rancher stockman fisherman gamekeeper zookeeper agronomist butcher baker grocer greengrocer
    fishmonger florist tailor seamstress dressmaker cobbler shopkeeper newsagent beautician manicurist chef
    waiter waitress barista bartender barman barmaid cashier receptionist secretary clerk salesman realtor
    broker stockbroker banker bookkeeper auditor actuary adviser advisor economist analyst underwriter notary
    paralegal barrister magistrate conveyancer surveyor architect programmer technician scientist physicist
    ecologist mathematician statistician historian professor headteacher librarian tutor instructor
    personal_trainer lifeguard journalist editor copywriter photographer videographer artist sculptor musician
    pianist violinist guitarist drummer singer dancer actor actress comedian filmmaker firefighter policeman
    constable soldier sailor stewardess driver trucker machinist labourer laborer foreman supervisor director
    ceo entrepreneur freelancer recruiter apprentice trainee politician councillor diplomat civil_servant
    vicar priest pastor rabbi imam chaplain pandit undertaker housewife homemaker
  dog breed: >-
    labrador retriever beagle poodle spaniel terrier collie dachshund bulldog pug chihuahua greyhound whippet
    lurcher husky malamute rottweiler doberman dalmatian corgi schnauzer shepherd alsatian sheepdog mastiff
    pitbull staffie staffy labradoodle goldendoodle cockapoo cavapoo cavoodle maltese pomeranian pekingese
    shih_tzu shiba akita samoyed bichon basset bloodhound hound setter vizsla weimaraner ridgeback kelpie
    heeler westie yorkie frenchie great_dane jack_russell bernese mongrel mutt
  cat breed: >-
    siamese persian tabby ragdoll maine_coon sphynx burmese birman abyssinian shorthair longhair tortoiseshell
    calico manx
  breed: >-
    dog_breed cat_breed boxer bengal pointer hereford holstein friesian charolais limousin simmental merino
    texel dorper shetland thoroughbred clydesdale appaloosa leghorn orpington silkie bantam crossbreed
  person: >-
    mother father parent sister brother son daughter child baby wife husband partner girlfriend boyfriend
    fiance fiancee grandmother grandfather grandson granddaughter aunt uncle cousin niece nephew mother-in-law
    father-in-law sister-in-law brother-in-law friend colleague neighbour boss roommate flatmate landlord
    landlady doctor dentist vet teacher tutor plumber electrician mechanic cleaner gardener babysitter
    hairdresser barber accountant lawyer builder therapist physio optician instructor classmate client guest
    dog cat rabbit hamster parrot stepson stepdaughter godson goddaughter godmother godfather twin
    pediatrician paediatrician handyman decorator carer grandparent grandchild godparent godchild stepchild
    in-law sibling spouse stepmother stepfather great-grandmother great-grandfather great-grandson
    great-granddaughter ex-wife ex-husband toddler newborn teenager guardian widow widower bridesmaid best_man
    tenant lodger teammate mentor pupil student visitor penpal executor worker dog_breed cat_breed
  work: >-
    teacher nurse doctor dentist vet engineer lawyer accountant architect designer chef pilot plumber
    electrician mechanic programmer developer scientist artist writer journalist pharmacist driver firefighter
    police farmer professor consultant musician photographer librarian surgeon lecturer paramedic midwife
    carpenter builder cook baker waiter waitress cashier receptionist secretary analyst researcher editor
    translator therapist psychologist solicitor barrister banker salesman soldier actor singer optician physio
    hairdresser barber cleaner gardener postman technician surveyor student worker carer decorator handyman
    babysitter assistant administrator interpreter illustrator caterer upholsterer curator inspector
  # Animals
  livestock: >-
    cow cattle bull heifer calf calves bullock sheep ewe goat pig piglet hog hen rooster cockerel goose geese
    duck donkey mule alpaca llama buffalo
  bird: >-
    parrot budgie parakeet cockatiel cockatoo canary lovebird macaw finch pigeon owl sparrow blackbird magpie
    crow starling hummingbird woodpecker kingfisher heron swan eagle hawk flamingo peacock puffin penguin
    kookaburra
  reptile: >-
    snake lizard gecko iguana chameleon python tortoise turtle terrapin bearded_dragon crocodile alligator
  insect: bee wasp hornet ant mosquito moth butterfly beetle cockroach termite flea aphid ladybird ladybug
  pet: >-
    dog cat rabbit hamster parrot fish goldfish tortoise turtle guinea_pig budgie horse dog_breed cat_breed
    gerbil ferret chinchilla rat bunny pony cockatiel parakeet canary gecko iguana terrapin bearded_dragon
    axolotl koi guppy
  animal: >-
    dog cat rabbit hamster parrot horse spider snake bird panda elephant penguin cow sheep goat pig chicken
    duck bee alpaca llama tortoise lizard mouse dog_breed cat_breed livestock reptile insect pony foal mare
    gelding stallion gerbil ferret rat mice bunny fox badger hedgehog squirrel deer moose otter beaver raccoon
    possum wombat koala kangaroo lion tiger leopard cheetah giraffe zebra hippo rhino monkey gorilla sloth
    camel wolf dolphin whale shark octopus frog toad dinosaur
  # Food and drink
  fruit: >-
    apple banana mango strawberry cherry peach grape kiwi orange pear melon pineapple raspberry blueberry
    blackberry cranberry gooseberry blackcurrant berry plum apricot nectarine lemon lime grapefruit tangerine
    satsuma watermelon cantaloupe papaya guava lychee pomegranate fig coconut avocado rhubarb passionfruit
    jackfruit persimmon raisin
  vegetable: >-
    mushroom onion tomato broccoli spinach carrot pea cabbage sprout potato cauliflower aubergine courgette
    cucumber lettuce kale celery leek parsnip turnip swede beetroot radish asparagus artichoke pumpkin
    butternut sweetcorn corn bean okra capsicum fennel shallot scallion yam arugula watercress chard
  dessert: >-
    cake ice_cream chocolate pie tiramisu cheesecake pudding brownie trifle crumble custard mousse sorbet
    gelato sundae meringue pavlova tart cupcake doughnut eclair macaron fudge baklava strudel lamington kheer
    halwa jalebi kulfi ladoo barfi rasgulla gulab_jamun
  herb: parsley coriander mint thyme oregano dill chive tarragon marjoram lemongrass basil
  spice: cinnamon cumin turmeric cardamom nutmeg paprika clove masala
  snack: crisps chips popcorn pretzel biscuit cracker flapjack samosa pakora nachos
  eat: >-
    pizza pasta lasagne lasagna spaghetti risotto sushi ramen noodles rice curry soup salad sandwich burger
    steak chicken beef pork lamb meat fish salmon tuna seafood shellfish prawn shrimp egg cheese bread toast
    porridge oatmeal cereal pancake dumpling taco chocolate cake ice_cream mushroom olive onion garlic tomato
    broccoli spinach carrot coriander cilantro peanut nut gluten dairy lactose apple banana mango strawberry
    cherry peach grape kiwi spicy vegetarian vegan thai italian indian mexican sesame soy tofu pie fruit
    vegetable dessert herb spice snack penne fusilli rigatoni tagliatelle linguine fettuccine farfalle
    macaroni ravioli tortellini gnocchi orzo carbonara bolognese pesto margherita pepperoni paella tapas
    burrito enchilada fajita quesadilla guacamole salsa hummus falafel kebab shawarma couscous quinoa tagine
    moussaka goulash schnitzel pierogi poutine stew casserole chowder roast stir-fry pho laksa kimchi teriyaki
    tempura sashimi katsu gyoza dim_sum pad_thai biryani pulao korma tikka vindaloo jalfrezi madras dal paneer
    dosa sambar upma poha khichdi rajma chole chapati paratha naan chutney pickle sausage bacon ham salami
    chorizo mince meatball meatloaf brisket veal venison mutton liver haggis cod haddock trout mackerel
    sardine anchovy halibut tilapia herring kipper barramundi crab lobster mussel oyster clam scallop squid
    calamari cheddar mozzarella parmesan feta halloumi gouda stilton camembert gruyere ricotta yoghurt butter
    margarine ghee omelette quiche waffle crepe bagel croissant muffin scone crumpet baguette sourdough
    wholemeal rye ciabatta brioche granola muesli cornflakes weetabix oats wheat lentil chickpea almond cashew
    walnut hazelnut pistachio pecan jam marmalade marmite vegemite nutella ketchup mayonnaise mayo mustard
    vinegar gravy coleslaw liquorice marzipan toffee caramel vanilla sugar takeaway
  drink: >-
    tea coffee latte espresso cappuccino americano mocha oolong matcha chai earl_grey chamomile cocoa
    hot_chocolate juice milk lemonade cola coke soda beer ale lager cider wine whisky whiskey gin rum vodka
    cocktail smoothie kombucha rooibos flat_white macchiato cortado decaf darjeeling assam peppermint sencha
    lassi milkshake cordial tonic seltzer pepsi fanta horlicks ovaltine stout ipa pilsner guinness shandy
    merlot malbec rioja shiraz cabernet pinot sauvignon chardonnay riesling chianti prosecco champagne cava
    sangria bourbon scotch cognac tequila liqueur mojito martini negroni spritz
  diet: >-
    vegetarian vegan gluten lactose halal kosher allergic pescatarian keto paleo gluten-free dairy-free
    plant-based low-carb teetotal
  # Health
  medicine: >-
    aspirin ibuprofen paracetamol insulin penicillin antibiotic inhaler statin vitamin metformin warfarin
    antihistamine thyroxine omeprazole amoxicillin doxycycline naproxen diclofenac codeine tramadol morphine
    gabapentin prednisone prednisolone steroid atorvastatin simvastatin rosuvastatin lipitor amlodipine
    ramipril lisinopril losartan candesartan bisoprolol atenolol metoprolol propranolol furosemide digoxin
    apixaban rivaroxaban clopidogrel gliclazide ozempic lansoprazole pantoprazole gaviscon antacid laxative
    sertraline fluoxetine citalopram escitalopram amitriptyline diazepam antidepressant melatonin ritalin
    adderall cetirizine loratadine fexofenadine piriton benadryl zyrtec claritin salbutamol albuterol ventolin
    epipen calpol painkiller allopurinol methotrexate donepezil levodopa tamsulosin hrt ointment supplement
    multivitamin probiotic magnesium calcium
  illness: >-
    asthma diabetes diabetic migraine eczema arthritis epilepsy hay_fever blood_pressure allergic anaemia
    anemia coeliac celiac dementia cancer cholesterol hypertension angina arrhythmia osteoporosis
    osteoarthritis gout sciatica scoliosis fibromyalgia lupus psoriasis acne rosacea dermatitis bronchitis
    pneumonia emphysema copd apnoea apnea insomnia sinusitis tonsillitis flu covid chickenpox measles mumps
    shingles malaria dengue glaucoma cataract tinnitus vertigo reflux heartburn ulcer ibs colitis crohn hernia
    gallstone hypothyroidism endometriosis pcos leukaemia leukemia lymphoma alzheimer parkinson anxiety adhd
    autism dyslexia dyspraxia ocd ptsd bipolar infection concussion
  injury: sprain fracture bruise whiplash concussion blister
  # Sport, pastimes and learning
  colour: >-
    red orange yellow green blue purple pink brown black white grey gray silver gold teal navy beige turquoise
    maroon burgundy crimson magenta lilac mauve lavender cyan aqua khaki taupe ochre charcoal terracotta
    bronze
  music: >-
    jazz rock pop classical blues folk country hip_hop rap opera reggae metal techno band album funk disco
    punk indie grunge ska gospel bluegrass motown r&b k-pop edm electronic bollywood ghazal bhangra afrobeats
  instrument: >-
    piano guitar violin cello flute drum trumpet saxophone clarinet ukulele viola oboe bassoon trombone tuba
    cornet harp banjo mandolin fiddle accordion harmonica bagpipes keyboard bass xylophone sitar tabla
    harmonium
  sport: >-
    football tennis golf rugby cricket basketball baseball badminton hockey volleyball squash swim running
    cycling yoga ski climb karate judo gymnastics netball pilates boxing ballet softball lacrosse handball
    rounders kabaddi pickleball padel ping_pong snooker billiards darts croquet archery athletics triathlon
    marathon parkrun surfing snowboarding skating skateboarding sailing kayaking canoeing diving wrestling
    taekwondo kickboxing jiu-jitsu kung_fu weightlifting cheerleading trampolining bouldering footy afl
  game: >-
    chess scrabble monopoly cluedo backgammon dominoes mahjong poker rummy cribbage bingo sudoku crossword
    wordle jigsaw catan uno ludo carrom minecraft fortnite roblox
  hobby: >-
    knit paint garden hike fishing photography chess bake read pottery birdwatching collect sew crochet
    woodwork birdwatch embroidery needlework cross-stitch macrame origami calligraphy sketching watercolour
    ceramics scrapbooking carpentry whittling beekeeping genealogy astronomy stargazing geocaching camping
    rambling dancing choir crossword jigsaw sudoku lego
  exercise: >-
    swim running jog cycling yoga pilates gym zumba aerobics crossfit weightlifting treadmill tai_chi parkrun
  language: >-
    english french spanish german italian chinese mandarin japanese portuguese russian korean arabic hindi
    urdu bengali punjabi gujarati marathi tamil telugu kannada malayalam sanskrit nepali sinhala cantonese
    vietnamese tagalog indonesian malay dutch swedish norwegian danish finnish czech hungarian romanian
    ukrainian greek turkish hebrew yiddish farsi swahili yoruba zulu afrikaans somali welsh gaelic catalan
    latin maori
  film: comedy thriller horror western documentary sci-fi romcom rom-com cartoon
  book: >-
    novel poetry biography thriller crime author memoir autobiography fantasy mystery romance fiction
    non-fiction manga cookbook textbook paperback
  subject: >-
    maths math physics chemistry biology geography economics law psychology science history art drama algebra
    geometry calculus statistics literature philosophy sociology anthropology archaeology linguistics theology
    politics geology biochemistry astronomy architecture commerce finance dentistry criminology
  degree: bachelor masters phd mba bsc msc btech diploma
  exam: gcse a-level midterm viva ielts toefl naplan
  school: >-
    primary elementary academy secondary kindergarten university grammar_school high_school sixth_form
    montessori
  religion: >-
    catholic protestant anglican methodist baptist muslim hindu sikh buddhist jewish quaker mormon atheist
  festival: >-
    diwali holi eid ramadan navratri pongal onam dussehra hanukkah passover thanksgiving halloween hogmanay
  event: >-
    birthday anniversary party marry appointment meeting travel concert exam interview lesson match conference
    dinner lunch recital funeral festival show reunion deadline surgery barbecue gymnastics yoga service
    vaccine haircut graduate tournament rehearsal session test christening communion mitzvah housewarming
    sleepover playdate picnic brunch potluck gig pantomime panto prom fete gala fundraiser parade carnival
    fireworks ceremony puja honeymoon cruise excursion audition quiz seminar workshop webinar tutorial
    inspection auction marathon scan ultrasound mri x-ray mammogram colonoscopy biopsy dialysis chemo massage
    manicure pedicure mot
  # Money and papers
  money: pound quid dollar euro buck cent rupee lakh crore pence yen yuan peso franc dirham
  bill: rent mortgage subscription membership premium tuition
  income: salary pension bonus dividend annuity stipend
  investment: isa 401k superannuation stocks bonds crypto bitcoin
  document: >-
    passport certificate licence license contract deed visa permit lease warranty logbook payslip diploma
    transcript aadhaar affidavit paperwork
  # Things
  car: >-
    volvo toyota honda ford bmw audi tesla volkswagen skoda nissan kia hyundai mazda subaru mercedes vauxhall
    peugeot renault citroen fiat opel dacia vw porsche jaguar bentley ferrari lexus acura mitsubishi suzuki
    isuzu chevrolet chevy buick cadillac chrysler gmc jeep saab maruti mahindra byd polestar rivian land_rover
    range_rover corolla camry prius yaris rav4 hilux civic qashqai passat corsa mondeo hatchback sedan suv
    minivan ute
  transport: bus train tram subway metro ferry taxi rickshaw bike motorbike scooter moped lorry
  machinery: tractor baler plough plow digger forklift rotavator quad_bike
  appliance: >-
    fridge freezer oven stove hob microwave dishwasher washing_machine dryer kettle toaster blender mixer
    juicer air_fryer vacuum boiler aircon dehumidifier geyser
  gadget: >-
    laptop ipad kindle smartwatch fitbit camera printer router modem projector drone xbox playstation nintendo
  furniture: >-
    sofa armchair recliner chair stool bench table desk dresser sideboard bookcase nightstand ottoman futon
    cot
  tool: >-
    drill hammer screwdriver wrench spanner saw pliers toolbox ladder mower chisel mallet axe hatchet crowbar
    hacksaw chainsaw sander grinder clamp tape_measure spirit_level allen_key trowel spade shovel rake hoe
    pitchfork shears secateurs strimmer wheelbarrow scissors
  clothes: >-
    shirt t-shirt blouse sweater hoodie sweatshirt fleece coat raincoat parka anorak blazer waistcoat vest
    trousers jeans chinos skirt dress gown tuxedo uniform tracksuit dungarees pyjamas bathrobe swimsuit
    underwear bra sock scarf glove mitten hat beanie sari kurta salwar lehenga dupatta hijab kilt
  shoe: boot sneakers sandal slipper loafer brogue stiletto wellies flip-flops crocs cleats plimsoll moccasin
  jewellery: ring necklace bracelet earring brooch pendant bangle locket cufflink anklet
  belongings: >-
    key wallet purse glasses phone passport watch umbrella bag charger laptop remote headphones ring
    sunglasses handbag backpack briefcase suitcase lanyard fob denture ipad kindle camera lunchbox
  room: >-
    kitchen bedroom bathroom living_room lounge dining_room study office hall hallway garage attic basement
    laundry utility nursery pantry shed porch ensuite en-suite cloakroom toilet washroom conservatory sunroom
    den playroom mudroom scullery storeroom boxroom foyer balcony veranda
  flower: >-
    rose tulip lily orchid sunflower daisy peony daffodil carnation chrysanthemum geranium hydrangea hyacinth
    crocus snowdrop bluebell marigold petunia pansy begonia freesia gardenia magnolia hibiscus lotus foxglove
    gladiolus lavender lilac wisteria clematis honeysuckle bougainvillea
  tree: >-
    oak birch beech elm maple sycamore pine spruce fir cedar cypress yew chestnut poplar eucalyptus jacaranda
    acacia magnolia neem banyan conifer
  plant: >-
    rose tulip orchid fern cactus basil tomato flower herb succulent monstera pothos ficus philodendron aloe
    yucca bonsai bamboo hosta azalea rhododendron shrub seedling houseplant
  crop: wheat barley oats maize corn canola rapeseed soybean sorghum millet alfalfa sugarcane hay silage
  business: >-
    shop bakery cafe restaurant pub salon deli diner bistro brewery boutique bookshop bookstore barbershop
    launderette laundromat dealership

# A question's word on the left is also met by these, which aren't kinds of it. Sorts of tea or pasta are
# here too, because a word that names a kind isn't counted as a thing that somebody likes.
hints:
  # The commonest questions
  eat: allergic breakfast lunch dinner supper restaurant
  avoid: allergic like
  cook: eat
  dinner: eat
  lunch: eat
  breakfast: eat
  run: lead
  leak: plumber
  hair: hairdresser barber haircut
  locked out: key
  cost: pay charge spend money bill
  pay: cost charge spend money bill
  buy: get shop
  milk: lactose dairy vegan
  listen: music
  hear: music
  watch: film tv
  read: book
  drive: car
  car: drive park
  live: move address from
  house: live
  address: live move
  travel: go visit
  visit: go come travel stay see
  go: travel visit attend
  arrive: come land visit travel get_in
  come: arrive visit
  leave: go travel
  see: meet visit appointment
  meet: see meeting
  old: turn
  anniversary: marry
  marry: anniversary wife husband partner
  work: join
  study: university lesson degree phd
  school: study
  number: phone password plate
  contact: phone number email
  reach: phone number email
  online: wifi
  network: wifi
  renew: expire due
  due: expect expire renew deadline
  expire: due
  deadline: due expire
  lesson: study teacher tutor
  teacher: teach
  own: have belong
  size: wear
  wake: get_up
  bed: sleep
  sleep: bed
  spend: pay cost money
  charge: cost pay money rate
  money: owe
  wear: size
  attend: go study
  business: own
  hometown: grow born
  air: pressure
  pressure: air
  baby: expect
  pregnant: expect
  bank: account
  exercise: gym
  belong: own
  play: lesson
  speak: language
  language: speak study
  team: support
  support: like
  commute: cycle train bus
  partner: marry
  wife: marry
  husband: marry
  start: open
  end: close expire
  sick: illness
  colour: paint
  paint: colour
  university: study
  # Who does what
  tax: accountant bookkeeper
  bookkeeping: accountant bookkeeper
  finance: accountant adviser advisor
  legal: lawyer barrister notary
  conveyancing: lawyer conveyancer
  plumbing: plumber
  pipe: plumber
  drain: plumber
  plumber: plumbing
  wiring: electrician
  rewire: electrician
  electrician: wiring rewire
  roof: roofer
  roofer: roof
  tile: tiler
  locksmith: lock
  carpenter: joiner carpentry
  joiner: carpenter
  builder: contractor build renovate
  contractor: builder
  painter: decorator paint
  decorate: painter paint
  pest: exterminator
  fix: mechanic plumber electrician handyman technician service
  mechanic: fix service
  lawn: mow grass
  grass: lawn mow
  mow: lawn grass
  clean: housekeeper maid
  cleaner: clean housekeeper maid
  maid: cleaner housekeeper
  housekeeper: cleaner maid
  housework: cleaner housekeeper maid
  look after: babysitter babysit childminder au_pair ayah carer mind care
  mind: look_after babysit babysitter childminder
  care: look_after carer
  carer: look_after care
  babysit: babysitter childminder au_pair look_after mind
  babysitter: babysit childminder au_pair ayah
  childminder: babysitter
  hairdresser: hair barber haircut
  barber: hair hairdresser haircut
  haircut: hair hairdresser barber
  groom: groomer
  alteration: tailor seamstress dressmaker
  massage: masseuse masseur
  coach: instructor personal_trainer
  instructor: teach coach teacher
  tutor: teach
  teach: teacher tutor instructor professor coach
  landlord: landlady
  therapist: counsellor psychologist psychotherapist therapy
  therapy: therapist counsellor psychologist psychotherapist
  counsellor: therapist counselling counseling
  headteacher: principal
  principal: headteacher
  priest: vicar pastor chaplain
  # Family
  sister: didi akka stepsister half-sister
  brother: bhai bhaiya stepbrother half-brother
  sister-in-law: bhabhi
  brother-in-law: jiju
  maiden: nee
  # The body and its care
  teeth: dentist orthodontist hygienist dental denture
  dental: dentist teeth orthodontist hygienist
  dentist: dental
  braces: orthodontist
  eye: optician ophthalmologist glaucoma cataract
  eyesight: optician ophthalmologist glasses
  optician: eye
  heart: cardiologist cardiology cardiac angina arrhythmia
  cardiologist: heart cardiology
  skin: dermatologist eczema psoriasis acne rosacea dermatitis
  dermatologist: skin dermatology
  foot: podiatrist
  podiatrist: foot
  ear: audiologist tinnitus
  brain: neurologist
  kidney: nephrologist dialysis
  lung: pulmonologist copd emphysema
  bladder: urologist
  bone: orthopaedist osteoporosis fracture
  spine: chiropractor osteopath scoliosis
  stomach: gastroenterologist reflux ulcer ibs
  thyroid: endocrinologist thyroxine hypothyroidism
  cancer: oncologist leukaemia leukemia lymphoma chemo
  diabetes: insulin metformin gliclazide
  asthma: inhaler salbutamol albuterol ventolin
  cholesterol: statin atorvastatin simvastatin rosuvastatin lipitor
  blood pressure: hypertension amlodipine ramipril lisinopril losartan candesartan bp
  hypertension: blood_pressure
  dementia: alzheimer
  painkiller: paracetamol ibuprofen aspirin naproxen codeine tramadol
  antibiotic: penicillin amoxicillin doxycycline
  antihistamine: cetirizine loratadine fexofenadine piriton benadryl zyrtec claritin
  antidepressant: sertraline fluoxetine citalopram escitalopram amitriptyline
  statin: atorvastatin simvastatin rosuvastatin lipitor
  inhaler: salbutamol albuterol ventolin
  supplement: vitamin multivitamin probiotic magnesium calcium
  pain: ache hurt sore
  hurt: injure injury pain ache sore
  injure: hurt injury
  health: allergic medicine illness
  suffer: illness
  diagnose: illness diagnosis
  dose: mg milligram
  vaccine: booster shot
  scan: mri ultrasound x-ray mammogram
  hospital: clinic infirmary
  # Animals
  dog: dog_breed
  cat: cat_breed
  rabbit: bunny
  horse: pony mare gelding stallion foal
  cow: cattle heifer hereford holstein friesian
  cattle: cow bull heifer bullock calf calves
  sheep: ewe merino texel dorper
  chicken: hen rooster cockerel chook bantam
  hen: chicken chook bantam
  poultry: chicken hen duck goose geese
  bee: hive beehive
  # Food and drink
  pasta: >-
    spaghetti penne fusilli rigatoni tagliatelle linguine fettuccine farfalle macaroni ravioli tortellini
    gnocchi orzo lasagne carbonara bolognese
  pizza: margherita pepperoni
  curry: korma tikka vindaloo jalfrezi madras masala
  noodles: ramen udon soba pho laksa pad_thai
  rice: basmati risotto biryani pulao paella
  bread: gluten sourdough wholemeal rye baguette ciabatta brioche naan chapati loaf
  cheese: >-
    lactose dairy vegan cheddar mozzarella parmesan feta halloumi gouda stilton camembert gruyere ricotta
    paneer
  cereal: granola muesli cornflakes weetabix porridge
  meat: vegetarian vegan beef pork lamb chicken steak bacon ham sausage mince veal venison mutton
  fish: >-
    salmon tuna cod haddock trout mackerel sardine anchovy halibut tilapia herring barramundi goldfish koi
    guppy
  seafood: shellfish prawn crab lobster mussel oyster clam scallop squid calamari
  shellfish: prawn crab lobster mussel oyster clam scallop
  nut: peanut almond cashew walnut hazelnut pistachio pecan
  dairy: milk lactose cheese yoghurt butter
  gluten: coeliac wheat gluten-free
  wheat: gluten coeliac
  berry: strawberry raspberry blueberry blackberry cranberry gooseberry
  cake: cheesecake cupcake sponge gateau
  pudding: dessert
  flavour: vanilla chocolate strawberry caramel mint pistachio toffee
  sauce: ketchup mayonnaise mayo pesto gravy salsa
  supper: dinner eat
  coffee: latte espresso cappuccino americano mocha flat_white macchiato cortado decaf
  tea: oolong matcha chai earl_grey chamomile rooibos darjeeling assam peppermint sencha cuppa
  wine: >-
    merlot malbec rioja shiraz cabernet pinot sauvignon chardonnay riesling chianti prosecco champagne cava
  beer: ale lager stout ipa pilsner guinness
  whisky: scotch bourbon
  cocktail: mojito martini negroni spritz
  alcohol: beer wine whisky gin rum vodka cider teetotal
  restaurant: eat bistro diner trattoria pizzeria steakhouse dhaba
  groceries: >-
    shop tesco sainsbury asda aldi lidl waitrose morrisons walmart costco kroger safeway woolworths coles
    loblaws
  shop: >-
    tesco sainsbury asda aldi lidl waitrose morrisons walmart costco kroger safeway woolworths coles loblaws
    ikea
  # The house
  heating: boiler radiator thermostat
  stove: hob oven cooker
  oven: stove cooker
  cooker: stove oven hob
  living room: lounge
  lounge: living_room
  bathroom: ensuite en-suite washroom
  rug: carpet mat
  carpet: rug
  bag: handbag backpack briefcase satchel holdall schoolbag
  box: tin crate carton
  folder: binder file
  cable: cord charger
  trunk: boot
  laptop: macbook chromebook thinkpad pc
  phone: number iphone android
  console: xbox playstation nintendo
  coat: raincoat parka anorak blazer
  trousers: jeans chinos
  hat: cap beanie
  glove: mitten
  laundry: wash
  electricity: power energy hydro
  power: electricity
  energy: electricity gas
  petrol: diesel
  # Money and papers
  rent: lease
  lease: rent tenancy
  owe: debt charge cost
  debt: owe lend
  salary: income paid
  fare: cost ticket
  rate: charge cost
  budget: limit spend
  pension: superannuation annuity
  subscription: subscribe membership
  subscribe: subscription
  membership: member subscription
  member: membership join belong
  insurance: policy
  policy: insurance
  donate: charity donation
  charity: donate
  login: username password
  id: passport licence aadhaar
  # School and pastimes
  grade: year score
  score: grade result
  result: score grade
  major: study degree
  degree: study major
  homework: assignment essay coursework
  test: exam quiz
  exam: test
  term: semester
  semester: term
  science: physics chemistry biology
  dance: ballet salsa tango ballroom kathak bharatanatyam
  martial: karate judo taekwondo kickboxing jiu-jitsu kung_fu
  puzzle: crossword sudoku jigsaw wordle
  match: game fixture
  game: match
  concert: gig recital
  gig: concert
  band: group
  sing: choir singer
  choir: sing
  series: show sitcom
  show: series sitcom
  toy: doll lego
  worship: church mosque temple synagogue gurdwara chapel
  church: chapel cathedral parish
  hotel: motel inn resort hostel guesthouse
  accommodation: hotel motel hostel airbnb cottage cabin
  airline: ryanair easyjet lufthansa qantas emirates jetblue westjet
  # Verbs
  collect: pick fetch pickup
  pick: collect fetch choose pickup
  fetch: collect pick
  pickup: collect pick
  choose: pick decide select
  decide: choose
  enrol: register sign join
  register: enrol sign
  join: enrol member
  hire: rent
  quit: resign stop
  resign: quit
  stop: quit
  close: shut
  shut: close
  lose: misplace
  break: smash crack snap
  damage: break crack dent scratch
  discard: throw toss chuck
  replace: change
  send: post mail ship
  post: mail send
  mail: post send
  receive: get
  talk: speak chat
  chat: talk speak
  organise: arrange plan
  arrange: organise
  prepare: cook
  wash: laundry rinse
  sow: plant seed
  prune: trim
  trim: prune cut
  harvest: pick
  adopt: rescue
  install: fit
  allow: permit
  ban: forbid
  nap: sleep
  jog: running
  cycle: bike
  ride: bike cycle
  die: death
  death: die
  funeral: burial cremation
  propose: engaged
  engaged: propose fiance fiancee

# A question about the first is answered by a place in it. These stay names.
regions: >-
  italy rome milan venice florence naples sicily tuscany turin bologna verona pisa genoa palermo sardinia
  amalfi sorrento puglia,
  france paris lyon marseille bordeaux provence toulouse nantes lille strasbourg cannes normandy brittany
  dordogne corsica chamonix,
  spain madrid barcelona seville valencia malaga mallorca majorca tenerife ibiza granada bilbao alicante
  benidorm marbella menorca lanzarote andalusia catalonia,
  portugal lisbon porto algarve faro madeira azores sintra,
  germany berlin munich hamburg frankfurt cologne stuttgart dresden leipzig dusseldorf bonn heidelberg
  nuremberg bavaria,
  netherlands amsterdam rotterdam utrecht hague eindhoven leiden,
  holland amsterdam rotterdam utrecht hague eindhoven leiden,
  belgium brussels bruges antwerp ghent,
  switzerland zurich geneva bern basel lausanne lucerne zermatt,
  austria vienna salzburg innsbruck graz,
  greece athens crete corfu thessaloniki rhodes santorini mykonos kos,
  ireland dublin cork galway limerick killarney waterford donegal,
  scotland edinburgh glasgow aberdeen dundee inverness stirling skye highlands orkney,
  wales cardiff swansea wrexham bangor snowdonia pembrokeshire anglesey,
  england london manchester birmingham leeds bristol liverpool sheffield newcastle nottingham leicester oxford
  cambridge brighton southampton plymouth norwich exeter durham coventry cornwall devon dorset kent norfolk
  suffolk yorkshire cumbria cotswolds,
  norway oslo bergen tromso trondheim stavanger,
  sweden stockholm gothenburg malmo uppsala,
  denmark copenhagen aarhus odense,
  finland helsinki tampere lapland,
  iceland reykjavik,
  poland warsaw krakow gdansk wroclaw poznan,
  hungary budapest,
  turkey istanbul ankara antalya izmir bodrum,
  egypt cairo luxor alexandria hurghada,
  morocco marrakesh marrakech casablanca fez rabat,
  india delhi mumbai goa bangalore bengaluru chennai kolkata hyderabad pune ahmedabad jaipur lucknow kochi
  chandigarh agra varanasi mysore coimbatore indore bhopal patna nagpur noida gurgaon amritsar shimla kerala
  punjab gujarat rajasthan karnataka maharashtra,
  thailand bangkok phuket krabi pattaya,
  china beijing shanghai shenzhen hangzhou chengdu guangzhou nanjing wuhan suzhou chongqing tianjin,
  japan tokyo osaka kyoto hiroshima nagoya sapporo yokohama okinawa hokkaido,
  korea seoul busan jeju,
  vietnam hanoi saigon danang,
  australia sydney melbourne perth brisbane adelaide canberra hobart darwin cairns queensland tasmania,
  canada toronto vancouver montreal ottawa calgary edmonton winnipeg halifax banff whistler quebec ontario
  alberta manitoba saskatchewan,
  mexico cancun guadalajara oaxaca tulum monterrey,
  america boston chicago seattle denver miami california florida texas houston dallas austin atlanta
  philadelphia phoenix portland nashville orlando detroit vegas manhattan brooklyn washington oregon colorado
  arizona ohio michigan hawaii alaska,
  britain england scotland wales london manchester birmingham leeds bristol liverpool edinburgh glasgow
  cardiff,
  uk england scotland wales london manchester birmingham leeds bristol liverpool edinburgh glasgow cardiff
  belfast,
  yorkshire leeds sheffield bradford harrogate whitby scarborough,
  cornwall truro newquay penzance falmouth padstow,
  devon exeter plymouth torquay,
  czechia prague brno,
  slovakia bratislava,
  slovenia ljubljana,
  croatia zagreb dubrovnik,
  serbia belgrade,
  romania bucharest cluj,
  bulgaria varna plovdiv,
  ukraine kyiv kiev lviv odesa,
  russia moscow petersburg,
  estonia tallinn,
  latvia riga,
  lithuania vilnius,
  cyprus nicosia paphos larnaca limassol,
  malta valletta gozo,
  tunisia tunis,
  nigeria lagos abuja,
  ghana accra kumasi,
  kenya nairobi mombasa,
  tanzania zanzibar arusha,
  uganda kampala,
  zimbabwe harare,
  israel jerusalem haifa,
  lebanon beirut,
  uae dubai sharjah,
  qatar doha,
  oman muscat,
  iran tehran,
  kerala kochi cochin trivandrum kozhikode munnar thrissur,
  karnataka bangalore bengaluru mysore mangalore,
  maharashtra mumbai pune nagpur nashik,
  gujarat ahmedabad surat vadodara rajkot,
  rajasthan jaipur udaipur jodhpur,
  punjab amritsar ludhiana jalandhar lahore,
  pakistan karachi lahore islamabad,
  bangladesh dhaka sylhet chittagong,
  nepal kathmandu pokhara,
  taiwan taipei,
  cambodia angkor,
  malaysia penang langkawi,
  indonesia jakarta bali lombok,
  philippines manila cebu,
  queensland brisbane cairns townsville noosa,
  tasmania hobart launceston,
  zealand auckland wellington christchurch queenstown dunedin,
  ontario toronto ottawa mississauga niagara,
  quebec montreal gatineau,
  alberta calgary edmonton banff,
  manitoba winnipeg,
  saskatchewan saskatoon regina,
  cuba havana,
  brazil rio brasilia,
  argentina mendoza patagonia,
  chile santiago,
  peru lima cusco,
  colombia bogota medellin cartagena,
  ecuador quito galapagos,
  caribbean jamaica barbados cuba bahamas trinidad antigua aruba,
  europe france spain italy germany portugal greece netherlands belgium switzerland austria ireland poland
  norway sweden denmark croatia paris rome madrid barcelona berlin lisbon amsterdam vienna prague athens,
  scandinavia norway sweden denmark oslo stockholm copenhagen,
  asia china japan india korea thailand vietnam singapore malaysia indonesia tokyo beijing bangkok seoul,
  africa egypt morocco kenya nigeria ghana tanzania uganda cairo nairobi lagos johannesburg durban,
  usa boston chicago seattle denver miami houston dallas austin atlanta philadelphia phoenix portland
  nashville orlando detroit vegas manhattan brooklyn washington california florida texas,
  california sacramento oakland fresno berkeley pasadena hollywood malibu napa yosemite,
  texas houston dallas austin,
  florida miami orlando tampa jacksonville tallahassee sarasota,
  washington seattle spokane tacoma,
  oregon portland,
  nevada vegas reno,
  arizona phoenix tucson scottsdale sedona,
  colorado denver boulder aspen,
  utah provo moab,
  idaho boise,
  montana bozeman missoula,
  illinois chicago,
  michigan detroit lansing,
  ohio cleveland columbus cincinnati,
  indiana indianapolis,
  wisconsin milwaukee madison,
  minnesota minneapolis duluth,
  nebraska omaha,
  kansas wichita topeka,
  oklahoma tulsa,
  tennessee nashville memphis knoxville,
  kentucky louisville lexington,
  georgia atlanta savannah tbilisi,
  alabama huntsville montgomery,
  carolina raleigh charleston asheville,
  virginia richmond arlington,
  maryland baltimore annapolis,
  pennsylvania philadelphia pittsburgh,
  massachusetts boston nantucket,
  connecticut hartford stamford,
  vermont burlington,
  hawaii honolulu maui oahu kauai,
  alaska anchorage juneau fairbanks
