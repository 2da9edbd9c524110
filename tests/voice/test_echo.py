"""The echo canceller, in a simulated room."""

import numpy as np
import pytest

from jeremy_voice import sounds
from jeremy_voice.audio import RATE, loudness, to_pcm, to_samples
from jeremy_voice.echo import Cleaned, EchoCanceller
from jeremy_voice.hindsight import without_echo
from jeremy_voice.mixer import MIX_RATE
from jeremy_voice.vad import FRAME
from tests.rigs.echo_room import EchoRoom, Loudspeaker, music

SONG = music(0, 8)


def hiss(seconds, level, seed=0):
    return np.random.default_rng(seed).normal(0, level, int(seconds * RATE) // FRAME * FRAME)


def hear(canceller, room, played, near, *, speaking=False):
    """The echo, what is left of it, and the gated output."""
    speaker = Loudspeaker(played, canceller.reference.add)
    echo, cleaned = [], []
    for frame in near.reshape(-1, FRAME):
        echo.append(room.frame(speaker.read))
        cleaned += canceller.clean(to_pcm(echo[-1] + frame), speaking=speaking)
    left = to_samples(b"".join(each.pcm for each in cleaned)) - near
    return np.concatenate(echo), left, to_samples(b"".join(each.gated for each in cleaned))


def removed_db(echo, left):
    """In the last second."""
    return 20 * np.log10(loudness(echo[-RATE:]) / loudness(left[-RATE:]))


@pytest.mark.parametrize(
    ("delay_s", "drift_ppm", "gain"), [(0.07, 0, 0.05), (0.2, 200, 2), (0.7, -100, 0.5)]
)
def test_it_finds_the_delay_and_follows_the_drift(delay_s, drift_ppm, gain):
    room = EchoRoom(1, delay_s, drift_ppm, gain=gain)
    echo, left, gated = hear(EchoCanceller(), room, SONG, hiss(6, 1e-4))
    assert removed_db(echo, left) > 15
    assert removed_db(echo, gated + 1e-6) > 25


def test_a_voice_10_db_under_the_echo_comes_through():
    near = hiss(6, 1e-4)
    near[-RATE:] *= 300
    _, left, gated = hear(EchoCanceller(), EchoRoom(2), SONG, near)
    assert removed_db(near, left) > 6
    assert removed_db(near, gated - near) > 6


def test_it_recovers_when_the_sound_card_loses_samples():
    canceller, room = EchoCanceller(), EchoRoom(3)
    hear(canceller, room, SONG, hiss(4, 1e-4))
    room.lose(301)
    assert removed_db(*hear(canceller, room, SONG, hiss(4, 1e-4))[:2]) > 15


def test_the_room_is_remembered_when_the_speaker_opens_with_another_delay():
    canceller = EchoCanceller()
    first = hear(canceller, EchoRoom(4, 0.12), SONG, hiss(1.5, 1e-4))
    hear(canceller, EchoRoom(4, 0.12), SONG, hiss(4, 1e-4))
    canceller.reference.add(np.zeros(MIX_RATE, "f"))
    for _ in range(100):
        canceller.clean(bytes(2 * FRAME))
    again = hear(canceller, EchoRoom(4, 0.143), SONG, hiss(1.5, 1e-4))
    assert removed_db(*again[:2]) > removed_db(*first[:2]) + 4


def test_the_start_of_a_first_reply_is_not_heard():
    echo, _, gated = hear(EchoCanceller(), EchoRoom(5), SONG, hiss(0.85, 1e-4), speaking=True)
    assert loudness(gated) < loudness(echo) / 100


@pytest.mark.parametrize("speaking", [False, True])
def test_a_speakerphone_that_leaves_no_echo_loses_no_voice(speaking):
    near = hiss(3, 1e-4)
    near[RATE // 2 :] *= 300
    *_, gated = hear(EchoCanceller(), EchoRoom(6, gain=0), SONG, near, speaking=speaking)
    assert loudness(gated - near) < loudness(near) / 3


def test_a_word_under_the_chime_is_kept():
    chime = np.pad(to_samples(sounds.LISTENING.at(MIX_RATE).pcm), (0, 2 * MIX_RATE))
    near = hiss(1, 0.02)
    *_, gated = hear(EchoCanceller(), EchoRoom(7), chime, near)
    assert np.abs(gated).reshape(-1, FRAME // 2).max(axis=1).min() > 0.02


def test_audio_cut_anywhere_keeps_its_length_and_is_untouched_in_silence():
    canceller, random = EchoCanceller(), np.random.default_rng(8)
    canceller.reference.add(SONG[:4800])
    fed = passed = 0
    while fed < 6 * RATE:
        pcm = to_pcm(random.normal(0, 0.01, random.integers(700)))
        cleaned = canceller.clean(pcm, speaking=True)
        canceller.reference.add(np.zeros(3 * len(pcm) // 2, "f"))
        fed, passed = fed + len(pcm), passed + sum(len(each.pcm) for each in cleaned)
    assert fed == passed
    assert cleaned == [Cleaned(pcm)]


def test_nothing_that_was_held_back_outlasts_the_microphone():
    canceller = EchoCanceller()
    canceller.reference.add(SONG[:4800])
    assert canceller.clean(to_pcm(hiss(0.3, 0.1)), speaking=True) == []
    canceller.reset()
    canceller.reference.add(SONG[:4800])
    cleaned = canceller.clean(bytes(2 * RATE), speaking=True)
    assert not any(b"".join(each.pcm for each in cleaned))


def test_with_hindsight_an_echo_is_removed_and_other_sound_is_kept():
    random = np.random.default_rng(0)
    played, user = random.normal(0, 0.1, (2, RATE)).astype("f")
    reflections = np.concatenate([np.zeros(2000), [0.8], random.normal(0, 0.01, 600)])
    echo = np.convolve(played, reflections)[:RATE].astype("f")
    assert loudness(without_echo(echo, played)) < loudness(echo) / 18  # 25 dB.
    assert loudness(without_echo(echo + user, played) - user) < loudness(user) / 2
