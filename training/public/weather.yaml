weather_query: {intent: AskWeather, slots: {date: when, time: when, timeofday: when, place_name: place}}
GET_WEATHER: {intent: AskWeather, slots: {DATE_TIME: when, LOCATION: place}}
