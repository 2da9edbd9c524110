"""Errors, divided by what the caller does next. A message names the cause."""


class VoiceError(Exception):
    """A failure whose message is fit to show to the user."""


class AudioError(VoiceError):
    """The caller has to send other audio."""


class AudioTooLongError(AudioError):
    """The audio is past a stated limit."""


class ModelError(VoiceError):
    """A model's files can't be used."""


class DeviceError(VoiceError):
    """The microphone or speaker is missing or has failed. It may come back."""
