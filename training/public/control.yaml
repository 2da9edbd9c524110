iot_hue_lighton: {intent: [LightSketch, Wish], values: {deed: on, feeling: dark}}
iot_hue_lightoff: {intent: LightSketch, values: {deed: off}}
iot_hue_lightup: {intent: [LightSketch, Wish], values: {deed: up, feeling: dark}}
iot_hue_lightdim: {intent: [LightSketch, Wish], values: {deed: down, feeling: bright}}
iot_hue_lightchange: {intent: LightSketch, values: {deed: colour}}
iot_wemo_on: {intent: DeviceSketch, values: {deed: on}}
iot_wemo_off: {intent: DeviceSketch, values: {deed: off}}
iot_cleaning: {intent: CleaningSketch, values: {deed: on}}
iot_coffee: {intent: CoffeeSketch, values: {deed: on}}
audio_volume_up: {intent: VolumeSketch, values: {deed: up}}
audio_volume_down: {intent: VolumeSketch, values: {deed: down}}
audio_volume_mute: {intent: VolumeSketch, values: {deed: mute}}
audio_volume_other: {intent: VolumeSketch, values: {deed: set}}
PAUSE_MUSIC: {intent: PlaybackSketch, values: {deed: pause}}
STOP_MUSIC: {intent: PlaybackSketch, values: {deed: stop}}
SKIP_TRACK_MUSIC: {intent: PlaybackSketch, values: {deed: next}}
PREVIOUS_TRACK_MUSIC: {intent: PlaybackSketch, values: {deed: previous}}
