# What English words mean to memory. They are written as in memory_words.yaml.

# Words that answer for one another. The first names the group.
same:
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
  - mother mum mom mummy mommy mam
  - father dad daddy
  - grandmother grandma granny gran nan nana
  - grandfather grandpa granddad grandad
  - child kid
  - husband hubby
  - colleague coworker co-worker workmate
  - neighbour neighbor next_door
  - boss manager
  - friend mate pal buddy
  - doctor gp physician
  - vet veterinarian
  - babysitter nanny sitter
  - dog puppy
  - cat kitten
  - car vehicle automobile
  - bike bicycle
  - phone mobile cellphone cell_phone telephone
  - password passcode passphrase code pin combination
  - wifi wi-fi wireless internet broadband
  - glasses spectacles specs
  - bin rubbish trash garbage
  - medicine medication pill tablet meds drug prescription
  - film movie
  - music song
  - tv television telly
  - sofa couch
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
  - stroller pram pushchair buggy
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
  - petrol fuel gasoline
  - boiler furnace
  - tap faucet
  - nursery daycare preschool creche
  - mortgage home_loan
  - salary wage earn
  - hobby pastime
  - exam examination
  - surgery operation
  - vaccine vaccination jab
  - headphones earphones earbuds
  - laptop computer
  - sneakers trainers
  - handbag tote
  - sunscreen suncream
  - electricity electric
  - insurance insure insurer
  - business firm
  - deliver delivery
  - parcel package
  - hairdresser hairstylist stylist
  - physio physiotherapist
  - exercise workout work_out
  - instruction manual
  - receipt invoice
  - graduate graduation
  - retire retirement
  - arrive arrival
  - depart departure
  - cancel call_off

# A question about the first is answered by any of the rest.
kinds:
  person: >-
    mother father parent sister brother son daughter child baby wife husband partner girlfriend boyfriend
    fiance fiancee grandmother grandfather grandson granddaughter aunt uncle cousin niece nephew
    mother-in-law father-in-law sister-in-law brother-in-law friend colleague neighbour boss roommate
    flatmate landlord landlady doctor dentist vet teacher tutor plumber electrician mechanic cleaner
    gardener babysitter hairdresser barber accountant lawyer builder therapist physio optician instructor
    classmate client guest dog cat rabbit hamster parrot stepson stepdaughter godson goddaughter godmother
    godfather twin pediatrician paediatrician handyman decorator carer
  pet: dog cat rabbit hamster parrot fish goldfish tortoise turtle guinea_pig budgie horse
  animal: >-
    dog cat rabbit hamster parrot horse spider snake bird panda elephant penguin cow sheep goat pig chicken
    duck bee alpaca llama tortoise lizard mouse
  child: son daughter baby
  parent: mother father
  sibling: sister brother
  partner: wife husband girlfriend boyfriend fiance fiancee
  spouse: wife husband
  work: >-
    teacher nurse doctor dentist vet engineer lawyer accountant architect designer chef pilot plumber
    electrician mechanic programmer developer scientist artist writer journalist pharmacist driver
    firefighter police farmer professor consultant musician photographer librarian surgeon lecturer
    paramedic midwife carpenter builder cook baker waiter waitress cashier receptionist secretary analyst
    researcher editor translator therapist psychologist solicitor barrister banker salesman soldier actor
    singer optician physio hairdresser barber cleaner gardener postman technician surveyor student
  drink: >-
    tea coffee latte espresso cappuccino americano mocha oolong matcha chai earl_grey chamomile cocoa
    hot_chocolate juice milk lemonade cola coke soda beer ale lager cider wine whisky whiskey gin rum
    vodka cocktail smoothie kombucha rooibos flat_white
  eat: >-
    pizza pasta lasagne lasagna spaghetti risotto sushi ramen noodles rice curry soup salad sandwich
    burger steak chicken beef pork lamb meat fish salmon tuna seafood shellfish prawn shrimp egg cheese
    bread toast porridge oatmeal cereal pancake dumpling taco chocolate cake ice_cream mushroom
    olive onion garlic tomato broccoli spinach carrot coriander cilantro peanut nut gluten dairy lactose
    apple banana mango strawberry cherry peach grape kiwi spicy vegetarian vegan thai italian indian
    mexican sesame soy tofu pie
  fruit: apple banana mango strawberry cherry peach grape kiwi orange pear melon pineapple
  vegetable: mushroom onion tomato broccoli spinach carrot pea cabbage sprout
  dessert: cake ice_cream chocolate pie tiramisu cheesecake pudding
  diet: vegetarian vegan gluten lactose halal kosher allergic
  colour: red orange yellow green blue purple pink brown black white grey gray silver gold teal navy beige
  music: jazz rock pop classical blues folk country hip_hop rap opera reggae metal techno band album
  instrument: piano guitar violin cello flute drum trumpet saxophone clarinet ukulele
  sport: >-
    football tennis golf rugby cricket basketball baseball badminton hockey volleyball squash swim running
    cycling yoga ski climb karate judo gymnastics netball pilates boxing ballet
  hobby: >-
    knit paint garden hike fishing photography chess bake read pottery birdwatching collect sew crochet
    woodwork birdwatch
  language: english french spanish german italian chinese mandarin japanese portuguese russian korean arabic
  flower: rose tulip lily orchid sunflower daisy peony daffodil
  plant: rose tulip orchid fern cactus basil tomato
  film: comedy thriller horror western documentary sci-fi
  book: novel poetry biography thriller crime author
  car: volvo toyota honda ford bmw audi tesla volkswagen skoda nissan kia hyundai mazda subaru mercedes
  medicine: >-
    aspirin ibuprofen paracetamol insulin penicillin antibiotic inhaler statin vitamin metformin warfarin
    antihistamine thyroxine omeprazole
  illness: >-
    asthma diabetes diabetic migraine eczema arthritis epilepsy hay_fever blood_pressure allergic anaemia
    anemia coeliac celiac dementia cancer cholesterol
  tool: drill hammer screwdriver wrench spanner saw pliers toolbox ladder mower
  document: passport certificate licence license contract deed
  belongings: key wallet purse glasses phone passport watch umbrella bag charger laptop remote headphones ring
  room: >-
    kitchen bedroom bathroom living_room lounge dining_room study office hall hallway garage attic
    basement laundry utility nursery pantry shed porch
  school: primary elementary academy secondary kindergarten university
  event: >-
    birthday anniversary party marry appointment meeting travel concert exam interview lesson match
    conference dinner lunch recital funeral festival show reunion deadline surgery barbecue gymnastics yoga
    service vaccine haircut graduate tournament rehearsal session test
  money: pound quid dollar euro buck cent
  business: shop bakery cafe restaurant pub salon
  subject: maths math physics chemistry biology geography economics law psychology
  shoe: boot sneakers sandal
  bill: rent mortgage subscription membership
  exercise: swim running jog cycling yoga pilates gym

# A question's word on the left is also met by these, which aren't kinds of it.
hints:
  eat: allergic breakfast lunch dinner supper restaurant
  avoid: allergic like
  cook: eat
  dinner: eat
  lunch: eat
  breakfast: eat
  meat: vegetarian vegan
  run: lead
  teeth: dentist
  leak: plumber
  hair: hairdresser barber haircut
  locked_out: key
  cost: pay charge spend money bill
  pay: cost charge spend money bill
  buy: get shop
  milk: lactose dairy vegan
  cheese: lactose dairy vegan
  bread: gluten
  listen: music
  hear: music
  watch: film tv
  read: book
  drive: car
  car: drive park
  live: move address from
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
  phone: number
  number: phone password plate
  contact: phone number email
  reach: phone number email
  online: wifi
  network: wifi
  renew: expire due
  due: expect expire renew deadline
  expire: due
  deadline: due expire
  eye: optician
  lesson: study teacher tutor
  teach: teacher tutor
  teacher: teach
  own: have belong
  size: wear
  health: allergic medicine
  wake: get_up
  bed: sleep
  sleep: bed
  spend: pay cost money
  charge: cost pay money
  money: owe
  wear: size
  attend: go study
  business: own
  hometown: grow born
  air: pressure
  pressure: air
  baby: expect
  pregnant: expect
  restaurant: eat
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
  end: close
  sick: illness
  colour: paint
  paint: colour
  university: study
  groceries: shop

# A question about the first is answered by a place in it. These stay names.
regions: >-
  italy rome milan venice florence naples sicily tuscany, france paris lyon marseille bordeaux provence,
  spain madrid barcelona seville valencia malaga mallorca majorca tenerife ibiza, portugal lisbon porto algarve,
  germany berlin munich hamburg frankfurt cologne, netherlands amsterdam rotterdam, holland amsterdam rotterdam,
  belgium brussels bruges, switzerland zurich geneva, austria vienna salzburg, greece athens crete corfu,
  ireland dublin cork galway, scotland edinburgh glasgow aberdeen, wales cardiff swansea,
  england london manchester birmingham leeds bristol liverpool, norway oslo bergen, sweden stockholm,
  denmark copenhagen, finland helsinki, iceland reykjavik, poland warsaw krakow, hungary budapest,
  turkey istanbul, egypt cairo, morocco marrakesh, india delhi mumbai goa, thailand bangkok phuket,
  china beijing shanghai shenzhen hangzhou chengdu, japan tokyo osaka kyoto, korea seoul, vietnam hanoi,
  australia sydney melbourne perth, canada toronto vancouver montreal, mexico cancun,
  america boston chicago seattle denver miami california florida texas
