email_query: {intent: Unsupported, values: {subject: email}}
email_sendemail: {intent: Unsupported, values: {subject: email}}
email_querycontact: {intent: Unsupported, values: {subject: contacts}}
email_addcontact: {intent: Unsupported, values: {subject: contacts}}
social_post: {intent: Unsupported, values: {subject: social}}
social_query: {intent: Unsupported, values: {subject: social}}
takeaway_order: {intent: Unsupported, values: {subject: orders}}
takeaway_query: {intent: Unsupported, values: {subject: orders}}
transport_query: {intent: Unsupported, values: {subject: travel}}
transport_taxi: {intent: Unsupported, values: {subject: travel}}
transport_ticket: {intent: Unsupported, values: {subject: travel}}
transport_traffic: {intent: Unsupported, values: {subject: travel}}
news_query: {intent: Unsupported, values: {subject: news}}
qa_stock: {intent: Unsupported, values: {subject: markets}}
qa_currency: {intent: Unsupported, values: {subject: markets}}
recommendation_events: {intent: Unsupported, values: {subject: places}}
recommendation_locations: {intent: Unsupported, values: {subject: places}}
recommendation_movies: {intent: Unsupported, values: {subject: places}}
play_game: {intent: Unsupported, values: {subject: games}}
qa_factoid: {intent: Chat}
qa_definition: {intent: Chat}
cooking_recipe: {intent: Chat}
cooking_query: {intent: Chat}
general_quirky: {intent: [Chat, Remark, Pleasantry]}
