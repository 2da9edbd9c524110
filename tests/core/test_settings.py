import pytest
from hypothesis import given
from hypothesis import strategies as st

from jeremy.core.errors import BadInputError, TooLargeError
from jeremy.core.files import read_yaml
from jeremy.home.fixture import DEMO_HOME, Fixture, read_fixture
from jeremy.settings import Settings, load_settings

CLEAN = """\
area: 书房
confirm: off
recall_strictness: loose
pin: 0042
quiet_hours: 22:00-7:00
relays:
  - name: Pump
    pin: 24
"""


def load(folder, content, **flags):
    (folder / "settings.yaml").write_bytes(
        content.encode() if isinstance(content, str) else content
    )
    return load_settings({"data": folder, **flags})


def test_values_mean_what_was_typed(tmp_path):
    settings = load(tmp_path, CLEAN)
    assert (settings.confirm, settings.pin.get_secret_value()) == ("off", "0042")
    assert (settings.area, settings.relays[0].pin) == ("书房", 24)


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n\r\n"),
        CLEAN.replace("area", "Area")
        .replace("off", "OFF")
        .replace("loose", "Loose")
        .replace("quiet_", "quiet-"),
        f"---\n# Mine\n{CLEAN}language:\n",
    ],
)
def test_a_file_as_people_save_it(tmp_path, saved):
    assert load(tmp_path, saved) == load(tmp_path, CLEAN)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("area: x\nprot: 1\n", "line 2: prot: no such key"),
        ("\n\nport: many\n", "line 3: port"),
        ("area: x\narea: y\n", "line 2: area is given twice"),
        ("relays:\n  - name: a\n    pin: 99\n", "line 3: pin"),
        ("relays:\n\t- name: a\n", "line 2: indent with spaces"),
        ("area:\u00a0Hall\nport: 1\n", "line 1: type an ordinary space"),
        ("area：书房\nport: 1\n", "line 1: type a plain colon"),
        ("area: 书房".encode("gbk"), "UTF-8"),
        ("time_zone: Mars/Olympus\n", "line 1: time_zone: .*Europe/London"),
        ("language: english\n", "line 1: language: write a tag"),
        ("area: x\nha_token: !secret jeremy\n", "line 2: !secret"),
        ("token: *word\n", r"line 1: put text that starts with \* in quotes.$"),
        ('token: "a\\nb"\n', "line 1: token: write it on one line"),
        ("area: x\n---\nport: 1\n", "line 2: delete this ---"),
        ("port: 1\narea: x\x1b\n", "line 2: delete the control character"),
        ("models: ~nobody-here/models\n", "line 1: models: there is no home folder"),
        ("neo4j_url: bolt://neo4j:12/34@host\n", "line 1: neo4j_url: .*%2F"),
        ("hub_url: mirror.example\n", "line 1: hub_url: write it as https://"),
    ],
)
def test_a_wrong_file_names_the_line_and_the_cause(tmp_path, content, message):
    with pytest.raises(BadInputError, match=f"settings.yaml.*{message}"):
        load(tmp_path, content)


@pytest.mark.parametrize(
    "content",
    [
        "a: " + "[" * 5000,
        "#" * 2_000_001,
        "a0: &a0 [x, x]\n"
        + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}x]\n" for n in range(9)),
    ],
    ids=["deep", "long", "aliases"],
)
def test_past_a_limit_it_is_refused(tmp_path, content):
    with pytest.raises(TooLargeError):
        load(tmp_path, content)


def test_a_flag_beats_a_variable_which_beats_the_file(tmp_path, monkeypatch):
    monkeypatch.setenv("JEREMY_PORT", "2")
    monkeypatch.setenv("JEREMY_AREA", "Hall")
    monkeypatch.setenv("JEREMY_RELAYS", '[{"name": "Pump", "pin": 24}]')
    settings = load(tmp_path, "port: 1\narea: Loft\nlanguage: zh\n", port="3")
    assert (settings.port, settings.area, settings.language) == (3, "Hall", "zh")
    assert settings.relays[0].name == "Pump"


def test_variables_as_people_set_them(tmp_path, monkeypatch):
    given = {"TOKEN": "a\r", "HA_TOKEN": " b\n", "TIME_ZONE": "asia/shanghai"}
    for name, value in (given | {"LANGUAGE": "zh_CN.UTF-8"}).items():
        monkeypatch.setenv(f"JEREMY_{name}", value)
    settings = load(tmp_path, "")
    assert (settings.token.get_secret_value(), settings.ha_token.get_secret_value()) == ("a", "b")
    assert (settings.time_zone.key, settings.language) == ("Asia/Shanghai", "zh_CN")


def test_a_wrong_secret_is_not_echoed(tmp_path):
    with pytest.raises(BadInputError, match="pin") as refusal:
        load(tmp_path, "", pin="98x76")
    assert "98x76" not in str(refusal.value)


PIECES = [
    *"-:[]{}&*!|>#'\"\t\n ,?",
    "entities",
    "id",
    "light.a",
    "name",
    "state",
    "port",
    "attributes",
]


@given(
    st.lists(st.sampled_from([*PIECES, ": ", "\n  ", "- "])).map("".join),
    st.sampled_from([Settings, Fixture]),
)
def test_any_text_is_read_or_refused(tmp_path_factory, text, shape):
    path = tmp_path_factory.getbasetemp() / "any.yaml"
    path.write_text(text)
    try:
        assert isinstance(read_yaml(path, shape), shape)
    except BadInputError as error:
        assert "any.yaml" in str(error)


def test_a_fixture_is_read_as_home_assistant_would_show_it(tmp_path):
    (tmp_path / "home.yaml").write_text(
        """
        entities:
          - id: Cover.Shed
            name: 1
            state: False
            attributes:
              device_class: cover.CoverDeviceClass.GATE
              supported_features: [cover.CoverEntityFeature.OPEN, Close, fly]
          - id: sensor.t
            name: T
            attributes: {native_value: -7.5, native_unit_of_measurement: °C}
        """
    )
    assert [
        (e.id, e.state, e.attributes) for e in read_fixture(tmp_path / "home.yaml").entities
    ] == [
        ("cover.shed", "closed", {"device_class": "gate", "supported_features": 3}),
        ("sensor.t", "-7.5", {"unit_of_measurement": "°C"}),
    ]


def test_a_fixture_with_an_unknown_area_is_refused(tmp_path):
    (tmp_path / "home.yaml").write_text(DEMO_HOME.read_text().replace("area: garage", "area: shed"))
    with pytest.raises(BadInputError, match="garage_door is in shed"):
        read_fixture(tmp_path / "home.yaml")


@pytest.mark.parametrize(
    ("ending", "outcome"),
    [
        ("b: ~\nc: 'null'\nd: on\n", {"c": "null", "d": "on"}),
        ("b: 1\nb: 2\n", "line 1002: b is given twice"),
        ("b:\n\tc: 1\n", "line 1002: indent with spaces"),
        ("b: !secret c\n", "line 1001: !secret"),
        pytest.param("b: " + "[" * 100_000, "nested more than", id="deep"),
    ],
)
def test_a_large_file_is_read_as_a_small_one_is(tmp_path, ending, outcome):
    path = tmp_path / "large.yaml"
    path.write_text("# A comment.\n" * 1000 + ending)
    if isinstance(outcome, dict):
        assert read_yaml(path, dict[str, str]) == outcome
    else:
        with pytest.raises((BadInputError, TooLargeError), match=outcome):
            read_yaml(path, dict[str, str])
