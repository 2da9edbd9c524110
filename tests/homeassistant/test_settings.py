import pytest

from jeremy.core.errors import BadInputError
from jeremy.settings import load_settings


@pytest.mark.parametrize(
    "typed", ["http://ha.local:8123", " HTTP://ha.local:8123/ ", "http://ha.local:8123/api/"]
)
def test_the_address_is_taken_as_people_paste_it(tmp_path, typed):
    assert load_settings({"data": tmp_path, "ha_url": typed}).ha_url == "http://ha.local:8123"


@pytest.mark.parametrize(
    ("key", "typed"),
    [
        ("ha_url", "ha.local:8123"),
        ("ha_url", "http://me:hunter2@ha.local"),
        ("mqtt_url", "http://broker"),
        ("mqtt_url", "mqtt://me:hunter2/x@broker"),
        ("mqtt_url", "mqtt://me:1234#hunter2@broker"),
    ],
)
def test_a_wrong_address_is_named_without_its_password(tmp_path, key, typed):
    with pytest.raises(BadInputError, match=key) as raised:
        load_settings({"data": tmp_path, key: typed})
    assert "hunter2" not in str(raised.value)
