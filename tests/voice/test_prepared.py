import numpy as np
import pytest

from jeremy_voice.prepared import Prepared


class Counting:
    def __init__(self):
        self.times = 0

    def __call__(self):
        self.times += 1
        return np.arange(1000)


def test_it_is_computed_once_until_its_sources_change(tmp_path):
    compute = Counting()
    for sources, times in [("a", 1), ("a", 1), ("b", 2), ("b", 2)]:
        assert Prepared(tmp_path).array("ramp", sources, compute).tolist() == list(range(1000))
        assert compute.times == times
    assert len(list((tmp_path / "ramp").iterdir())) == 1


@pytest.mark.parametrize("damage", [lambda b: b[:500], lambda b: b[:500] + b"?" + b[501:]])
def test_a_damaged_file_is_made_again(tmp_path, damage):
    compute = Counting()
    Prepared(tmp_path).array("ramp", 1, compute)
    [file] = (tmp_path / "ramp").iterdir()
    file.write_bytes(damage(file.read_bytes()))
    for _ in range(2):
        assert Prepared(tmp_path).array("ramp", 1, compute).tolist() == list(range(1000))
    assert compute.times == 2


def test_a_folder_that_cannot_be_written_only_costs_time(tmp_path):
    (tmp_path / "file").touch()
    assert len(Prepared(tmp_path / "file" / "below").array("ramp", 1, Counting())) == 1000


def test_a_name_never_leads_out_of_the_folder(tmp_path):
    (tmp_path / "mine.txt").touch()
    Prepared(tmp_path / "kept").array("voice/../..", 1, Counting())
    assert sorted(path.name for path in tmp_path.iterdir()) == ["kept", "mine.txt"]
