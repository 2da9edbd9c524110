"""Audio and its formats. PCM is always 16-bit mono, and at `RATE` unless it is in an `Audio`."""

import io
import wave
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from types import SimpleNamespace

import av
import numpy as np
import soxr
from numpy.typing import NDArray

from jeremy_voice.errors import AudioError, AudioTooLongError

RATE = 16_000
Samples = NDArray[np.float32]  # From -1 to 1.
_FULL_SCALE = 32_768
# Playlists, which would make FFmpeg open other files and addresses, are not among these.
_CONTAINERS = "wav,flac,mp3,ogg,matroska,webm,mov,mp4,m4a,aac,aiff"
_PROBE_MICROSECONDS = "500000"  # FFmpeg's own five seconds would hold up a live stream.


def to_samples(pcm: bytes | bytearray) -> Samples:
    return np.frombuffer(pcm, "<i2").astype(np.float32) / np.float32(_FULL_SCALE)


def to_pcm(samples: Samples) -> bytes:
    scaled = np.rint(samples * _FULL_SCALE).clip(-_FULL_SCALE, _FULL_SCALE - 1)
    return bytes(scaled.astype("<i2").tobytes())


def loudness(samples: Samples) -> float:
    """The root mean square."""
    return float(np.sqrt(np.mean(np.square(samples)))) if len(samples) else 0.0


@dataclass(frozen=True)
class Audio:
    pcm: bytes
    rate: int = RATE

    @property
    def duration_s(self) -> float:
        return len(self.pcm) / 2 / self.rate

    def at(self, rate: int) -> "Audio":
        if rate == self.rate:
            return self
        return Audio(to_pcm(soxr.resample(to_samples(self.pcm), self.rate, rate)), rate)

    def scaled(self, gain: float) -> "Audio":
        return Audio(to_pcm(to_samples(self.pcm) * np.float32(gain)), self.rate)

    def wav(self) -> bytes:
        content = io.BytesIO()
        with wave.open(content, "wb") as file:
            file.setparams((1, 2, self.rate, 0, "NONE", ""))
            file.writeframes(self.pcm)
        return content.getvalue()


def _check_shape(rate: int, channels: int) -> None:
    """Resampling from the rate in a damaged header can take minutes."""
    if not (4_000 <= rate <= 384_000 and 1 <= channels <= 32):
        raise AudioError(f"Can't use audio of {rate} Hz and {channels} channels.")


class Converter:
    """Turns a stream of signed little-endian samples, cut anywhere, into PCM."""

    def __init__(self, rate: int, width: int = 2, channels: int = 1) -> None:
        _check_shape(rate, channels)
        if not 2 <= width <= 4:
            raise AudioError(f"Can't use audio of {width} bytes a sample. Send 16-bit audio.")
        self._shape = (-1, channels, width)
        self._frame_bytes = width * channels
        self._rest = b""
        self._resampler = soxr.ResampleStream(rate, RATE, 1, quality="LQ") if rate != RATE else None

    def convert(self, chunk: bytes) -> bytes:
        data = self._rest + chunk
        whole = len(data) - len(data) % self._frame_bytes
        self._rest = data[whole:]
        if self._frame_bytes == 2 and not self._resampler:
            return data[:whole]  # The usual microphone. Converting it was a fifth of idling.
        high_bytes = np.frombuffer(data[:whole], np.uint8).reshape(self._shape)[..., -2:]
        samples = to_samples(high_bytes.tobytes()).reshape(self._shape[:2]).mean(axis=1)
        return to_pcm(self._resampler.resample_chunk(samples) if self._resampler else samples)


def decode(content: bytes, max_s: float) -> bytes:
    """The PCM of an audio file. Decoding stops as soon as it is past `max_s`."""
    if not content:
        raise AudioError("The audio is empty.")
    pcm = bytearray()
    for frame in _frames(io.BytesIO(content), av.AudioResampler("s16", "mono", RATE)):
        pcm += frame.to_ndarray().tobytes()
        if len(pcm) > max_s * RATE * 2:
            raise AudioTooLongError(f"The audio is over the limit of {max_s:g} seconds.")
    if not pcm:
        raise AudioError("The audio is empty.")
    return bytes(pcm)


def decode_stream(read: Callable[[int], bytes], rate: int) -> Iterator[Samples]:
    """Rows of stereo frames, a quarter of a second at a time, of a file that is still arriving."""
    resampler = av.AudioResampler("s16", "stereo", rate, frame_size=rate // 4)
    for frame in _frames(SimpleNamespace(read=read), resampler):
        yield to_samples(frame.to_ndarray().tobytes()).reshape(-1, 2)


def _frames(source: object, resampler: av.AudioResampler) -> Iterator[av.AudioFrame]:
    options = {"format_whitelist": _CONTAINERS, "analyzeduration": _PROBE_MICROSECONDS}
    try:
        with av.open(source, "r", container_options=options, metadata_errors="ignore") as file:
            for frame in file.decode(audio=0):
                _check_shape(frame.sample_rate, len(frame.layout.channels))
                yield from resampler.resample(frame)
            yield from resampler.resample(None)
    except (av.FFmpegError, IndexError, ValueError) as error:
        raise AudioError(
            "That isn't audio, or it is damaged. Send WAV, FLAC, MP3, Ogg or WebM."
        ) from error
