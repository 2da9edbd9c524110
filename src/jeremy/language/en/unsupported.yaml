meanings:
  Unsupported: do something that I have no skill for
  Chat: chat
  Remark: do nothing
replies:
  email: I can't read or send email.
  contacts: I can't reach your contacts.
  calls: I can't make calls.
  social: I can't use social media, or write to companies.
  orders: I can't order things or track deliveries.
  travel: I can't book travel, or check routes and traffic.
  news: I can't get the news, as I don't use the internet.
  markets: I can't look up prices or exchange rates, as I don't use the internet.
  places: I can't look up places or what's on, as I don't use the internet.
  games: I can't play games.
  web: I can't search the web or open apps.
  banking: I can't reach your bank, or pay for anything.
  car: I can't reach your car, or look after it.
  work: I can't reach your work's systems or documents.
  phone: I can't control your phone or computer.
  settings: I can't change that about myself by voice. See my settings.
  other: I can't do that.
