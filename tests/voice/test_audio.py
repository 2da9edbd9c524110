import io

import av
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from jeremy_voice.audio import RATE, Audio, Converter, decode, loudness, to_pcm, to_samples
from jeremy_voice.errors import AudioError, AudioTooLongError, ModelError
from jeremy_voice.vad import spoken_part
from jeremy_voice.wake import WakeDetector, WakeWord


def tone(rate, seconds=1.0):
    return (0.3 * np.sin(2 * np.pi * 440 * np.arange(int(rate * seconds)) / rate)).astype("f")


def encoded(container, codec, rate, layout):
    content = io.BytesIO()
    with av.open(content, "w", container) as file:
        stream = file.add_stream(codec, rate=rate, layout=layout)
        channels = np.stack([tone(rate)] * (2 if layout == "stereo" else 1))
        frame = av.AudioFrame.from_ndarray(channels, format="fltp", layout=layout)
        frame.sample_rate = rate
        file.mux([*stream.encode(frame), *stream.encode(None)])
    return content.getvalue()


def assert_is_the_tone(pcm):
    samples = to_samples(pcm)
    assert len(samples) / RATE == pytest.approx(1, abs=0.1)
    assert np.abs(np.fft.rfft(samples, RATE)).argmax() == 440
    assert loudness(samples) == pytest.approx(0.21, abs=0.02)


@pytest.mark.parametrize(
    "form",
    [
        ("wav", "pcm_s16le", 16_000, "mono"),
        ("wav", "pcm_u8", 8_000, "mono"),
        ("wav", "pcm_f32le", 96_000, "stereo"),
        ("flac", "flac", 44_100, "stereo"),
        ("mp3", "libmp3lame", 22_050, "mono"),
        ("ogg", "libopus", 48_000, "stereo"),
        ("webm", "libopus", 48_000, "mono"),
    ],
)
def test_every_format_gives_the_same_sound(form):
    assert_is_the_tone(decode(encoded(*form), max_s=5))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (Audio(b"").wav(), "empty|isn't audio"),
        (b"Dear diary", "isn't audio"),
        (b"RIFF\0\0\0\0WAVE", "isn't audio"),
    ],
)
def test_what_is_not_audio_is_named(content, cause):
    with pytest.raises(AudioError, match=cause):
        decode(content, max_s=5)


def test_a_playlist_is_not_followed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "other.wav").write_bytes(Audio(to_pcm(tone(RATE))).wav())
    with pytest.raises(AudioError, match="isn't audio"):
        decode(b"ffconcat version 1.0\nfile other.wav\n", max_s=5)


def test_long_audio_is_refused():
    with pytest.raises(AudioTooLongError, match="2 seconds"):
        decode(Audio(bytes(6 * RATE)).wav(), max_s=2)


@pytest.mark.parametrize("rate", [1, 2_000_000_000])
def test_a_rate_that_no_recording_has_is_refused(rate):
    with pytest.raises(AudioError, match=f"{rate} Hz"):
        decode(Audio(bytes(2000), rate).wav(), max_s=5)


@given(st.integers(0, 60), st.binary(max_size=40))
def test_a_damaged_file_is_decoded_or_refused(at, junk):
    whole = Audio(to_pcm(tone(RATE, 0.1))).wav()
    try:
        pcm = decode(whole[:at] + junk + whole[at + len(junk) :], max_s=5)
    except AudioError:
        return
    assert 0 < len(pcm) <= 5.5 * 2 * RATE


@pytest.mark.parametrize(("rate", "width", "channels"), [(48_000, 2, 2), (44_100, 4, 1)])
def test_a_stream_is_converted_wherever_it_is_cut(rate, width, channels):
    data = (tone(rate).repeat(channels) * 2 ** (8 * width - 1)).astype(f"<i{width}").tobytes()
    converter = Converter(rate, width, channels)
    chunks = (data[start : start + 777] for start in range(0, len(data), 777))
    assert_is_the_tone(b"".join(map(converter.convert, chunks)))


def test_a_stream_of_no_known_shape_is_refused():
    with pytest.raises(AudioError, match="0 Hz"):
        Converter(0)


def test_noise_and_tones_are_not_speech():
    hiss = np.random.default_rng(0).normal(0, 0.05, 2 * RATE).astype("f")
    assert not len(spoken_part(np.concatenate([hiss, tone(RATE), np.zeros(RATE, "f")])))


@pytest.mark.parametrize("name", ["hey_jarvis", "Hey Jarvis", "hey-jarvis "])
def test_a_wake_word_is_named_as_people_type_it(name):
    assert WakeDetector(WakeWord(name)).phrase == "Hey Jarvis"


def test_a_wake_word_can_be_a_file(tmp_path):
    model = WakeWord("alexa").load().tflite_model
    (tmp_path / "mine.tflite").write_bytes(model.read_bytes())
    manifest = model.with_suffix(".json").read_text().replace("alexa.tflite", "mine.tflite")
    (tmp_path / "mine.json").write_text(manifest)
    assert WakeDetector(WakeWord(str(tmp_path / "mine.json"))).name == "mine"

    (tmp_path / "mine.tflite").write_text("not a model")
    with pytest.raises(ModelError, match=r"mine\.json"):
        WakeDetector(WakeWord(str(tmp_path / "mine.json")))


@pytest.mark.parametrize("name", ["computer", "/", "."])
def test_an_unknown_wake_word_lists_the_known(name):
    with pytest.raises(ModelError, match="okay_nabu"):
        WakeDetector(WakeWord(name))


def test_audio_that_is_already_pcm_passes_whole_however_it_is_cut():
    converter, pcm = Converter(RATE), bytes(range(200))
    parts = [converter.convert(pcm[at : at + 7]) for at in range(0, len(pcm), 7)]
    assert b"".join(parts) == pcm
    assert all(len(part) % 2 == 0 for part in parts)
