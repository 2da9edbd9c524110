import numpy as np
import pytest

from jeremy_voice.audio import loudness, to_samples
from jeremy_voice.mixer import MIX_RATE, Mixer, Output, Track


def steady(level, frames=MIX_RATE):
    track = Track()
    track.write(np.full((frames, 2), level, "f"))
    track.finish()
    return track


def test_tracks_are_added_and_a_tap_gets_what_is_played():
    mixer, tapped, short = Mixer(), [], steady(0.75, 100)
    mixer.taps.append(tapped.append)
    with mixer.playing(steady(0.5)), mixer.playing(short):
        mixed = mixer.read(200)
    assert mixed[:, 0].tolist() == tapped[0].tolist() == [1] * 100 + [0.5] * 100
    assert short.ended
    assert not mixer.read(10).any()


def test_a_change_of_gain_is_a_fade():
    track = steady(1)
    track.gain = 0.1
    faded = np.concatenate([track.read(1000) for _ in range(6)])[:, 0]
    assert (faded[0], faded[-1]) == pytest.approx((1, 0.1))
    assert np.abs(np.diff(faded)).max() < 0.001


def test_a_pause_loses_nothing_and_a_late_writer_does_not_end_the_track():
    track = Track()
    track.write(np.ones((10, 2), "f"))
    track.paused = True
    assert not track.read(50).any()
    track.paused = False
    assert track.read(50).sum() == 20
    assert not track.ended


@pytest.mark.parametrize(("rate", "channels"), [(48_000, 2), (44_100, 1), (16_000, 6)])
def test_every_device_gets_the_same_note(rate, channels):
    mixer, track = Mixer(), Track()
    note = 0.3 * np.sin(2 * np.pi * 440 * np.arange(2 * MIX_RATE) / MIX_RATE)
    track.write(np.stack([note, note], axis=1).astype("f"))
    output = Output(mixer, rate, channels)
    with mixer.playing(track):
        samples = to_samples(b"".join(output.read(rate // 20) for _ in range(20)))[::channels]
    assert np.abs(np.fft.rfft(samples)).argmax() == 440
    assert loudness(samples) == pytest.approx(0.21, abs=0.01)
