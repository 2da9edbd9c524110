import pytest

from jeremy_sensors import monitor
from tests.rigs.sysfs import Sysfs


@pytest.fixture
def sysfs(tmp_path):
    return Sysfs(tmp_path / "sys")


@pytest.fixture
def quick_polls(monkeypatch):
    timing = monitor.Timing(poll_s=0.02, retry_s=0.02, stale_s=0.5, first_read_s=0.5)
    monkeypatch.setattr(monitor, "Timing", lambda: timing)
