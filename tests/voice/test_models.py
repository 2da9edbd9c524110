from datetime import time

import pytest

from jeremy.core.errors import BadInputError, UnavailableError
from jeremy.models.hub import ModelHub
from jeremy.models.machine import Machine, Speed
from jeremy.models.piper import fetch_piper
from jeremy.models.whisper import fetch_whisper, ranked
from jeremy.settings import Settings, load_settings

PI_5 = Machine(free_mb=6000, cores=4, speed=Speed.MODEST)
WHISPER = ("config.json", "model.bin", "tokenizer.json", "vocabulary.txt")


class Hub(ModelHub):
    """Offers only the files whose address holds `offered`."""

    def __init__(self, folder, offered):
        super().__init__(folder)
        self.offered, self.asked = offered, []

    async def _download(self, name, files, place, progress):
        self.asked.append(name)
        if self.offered not in f"{name}/{files[0]}":
            raise UnavailableError(f"{name} was refused.")
        fill(place, files)


def fill(folder, files):
    for file in files:
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        (folder / file).write_text("{}")


@pytest.mark.parametrize(
    ("language", "machine", "size"),
    [
        ("en", PI_5, "base"),
        ("zh", PI_5, "small"),
        ("zh", Machine(6000, 4, Speed.SLOW), "base"),
        ("zh", Machine(1200, 4, Speed.MODEST), "base"),
        ("en", Machine(600, 4, Speed.SLOW), "tiny"),
    ],
)
def test_whisper_fits_the_language_and_the_machine(language, machine, size):
    assert ranked(language, machine)[0].endswith(size)


async def test_a_refused_whisper_gives_way_and_is_not_asked_for_again(tmp_path):
    hub = Hub(tmp_path, "faster-whisper-tiny")
    folder = await fetch_whisper(hub, Settings(), machine=PI_5)
    assert folder.name == "Systran--faster-whisper-tiny"
    assert len(hub.asked) == 3

    assert await fetch_whisper(hub, Settings(), machine=PI_5) == folder
    assert len(hub.asked) == 3


async def test_a_refused_voice_gives_way_and_is_not_asked_for_again(tmp_path):
    hub = Hub(tmp_path, "john")
    for _ in range(2):
        assert (await fetch_piper(hub, Settings())).name == "en_US-john-medium.onnx"
        assert len(hub.asked) == 3


async def test_with_nothing_to_be_had_the_first_refusal_is_told(tmp_path):
    with pytest.raises(UnavailableError, match="faster-whisper-base was refused"):
        await fetch_whisper(Hub(tmp_path, "nothing"), Settings(), machine=PI_5)


async def test_the_users_own_files_are_used_in_place(tmp_path):
    hub, own = Hub(tmp_path / "models", "nothing"), tmp_path / "own"
    fill(own, [*WHISPER, "me.onnx", "me.onnx.json"])
    assert await fetch_whisper(hub, Settings(whisper=str(own))) == own
    for voice in (own, own / "me.onnx"):
        assert await fetch_piper(hub, Settings(voice=str(voice))) == own / "me.onnx"
    assert hub.asked == []


async def test_a_folder_that_is_not_whisper_is_named(tmp_path):
    fill(tmp_path / "own", ["config.json"])
    with pytest.raises(BadInputError, match="own has no"):
        await fetch_whisper(Hub(tmp_path, "nothing"), Settings(whisper=str(tmp_path / "own")))


async def test_a_voice_is_named_in_any_case_and_serves_only_its_language(tmp_path):
    hub, settings = Hub(tmp_path, ""), Settings(voice="EN-gb-Cori-High")
    assert (await fetch_piper(hub, settings)).name == "en_GB-cori-high.onnx"
    assert (await fetch_piper(hub, settings, language="zh")).name == "zh_CN-huayan-medium.onnx"
    with pytest.raises(BadInputError, match="en_US-john-medium"):
        await fetch_piper(hub, Settings(voice="posh"))


@pytest.mark.parametrize(
    ("hours", "quiet"),
    [("22:00-07:00", [0, 6, 22]), ("22 to 7", [0, 6, 22]), ("6:00 – 12:00", [6, 7]), (None, [])],
)
def test_quiet_hours(hours, quiet):
    settings = Settings(quiet_hours=hours)
    assert [hour for hour in (0, 6, 7, 12, 22) if settings.is_quiet_at(time(hour))] == quiet


def test_quiet_hours_that_are_not_times_are_refused(tmp_path):
    with pytest.raises(BadInputError, match=r"quiet_hours.*22:00-07:00"):
        load_settings({"data": tmp_path, "quiet_hours": "10pm-7am"})
