# "How cold is it outside?" is for the home's own thermometers.
weather_query: {intent: [AskWeather, AskHome], bare: [AskHome], slots: {date: when, time: when, timeofday: when, place_name: place}}
GET_WEATHER: {intent: [AskWeather, AskHome], bare: [AskHome], slots: {DATE_TIME: when, LOCATION: place}}
GET_SUNRISE: {intent: AskSun, slots: {DATE_TIME: when, LOCATION: place}, values: {event: sunrise}}
GET_SUNSET: {intent: AskSun, slots: {DATE_TIME: when, LOCATION: place}, values: {event: sunset}}
