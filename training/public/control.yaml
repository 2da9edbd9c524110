iot_hue_lighton: {intent: [DeviceSketch, Wish], values: {about: light, deed: on, feeling: dark}}
iot_hue_lightoff: {intent: DeviceSketch, values: {about: light, deed: off}}
iot_hue_lightup: {intent: [DeviceSketch, Wish], values: {about: light, deed: up, feeling: dark}}
iot_hue_lightdim: {intent: [DeviceSketch, Wish], values: {about: light, deed: down, feeling: bright}}
iot_hue_lightchange: {intent: DeviceSketch, values: {about: light, deed: colour}}
iot_wemo_on: {intent: DeviceSketch, values: {deed: on}}
iot_wemo_off: {intent: DeviceSketch, values: {deed: off}}
iot_cleaning: {intent: DeviceSketch, values: {about: cleaning, deed: on}}
iot_coffee: {intent: DeviceSketch, values: {about: coffee, deed: on}}
audio_volume_up: {intent: DeviceSketch, values: {about: volume, deed: up}}
audio_volume_down: {intent: DeviceSketch, values: {about: volume, deed: down}}
audio_volume_mute: {intent: DeviceSketch, values: {about: volume, deed: mute}}
audio_volume_other: {intent: DeviceSketch, values: {about: volume, deed: set}}
PAUSE_MUSIC: {intent: DeviceSketch, values: {about: playback, deed: pause}}
STOP_MUSIC: {intent: DeviceSketch, values: {about: playback, deed: stop}}
SKIP_TRACK_MUSIC: {intent: DeviceSketch, values: {about: playback, deed: next}}
PREVIOUS_TRACK_MUSIC: {intent: DeviceSketch, values: {about: playback, deed: previous}}
