"""The shipped weights, and the examples that they are made from."""

import json
from collections import Counter

import numpy as np
import pytest

from jeremy.language.phrasebook import LANGUAGES, Phrasebook
from jeremy.skills.control.intents import ChangeDevices
from jeremy.understanding.trained.classifier import Classifier
from jeremy.understanding.trained.parser import weights_folder
from jeremy.understanding.trained.sketch import DeviceSketch
from training import linear, public
from training.examples import example_files, intent_classes, read_examples
from training.staleness import digest, request_sources


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_weights_are_as_new_as_the_examples(language):
    manifest = json.loads((weights_folder(language) / "manifest.json").read_text())
    assert manifest["sources"] == digest(request_sources(language)), "Run script/train."


def test_the_weights_are_small():
    files = [path for language in LANGUAGES for path in weights_folder(language).iterdir()]
    assert 0 < sum(path.stat().st_size for path in files) < 6_000_000


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_trained_intent_has_enough_examples_and_a_meaning(language):
    counts = Counter(e.intent for path in example_files(language) for e in read_examples(path))
    for name, count in counts.items():
        assert count >= 8, name
        kind = ChangeDevices if intent_classes()[name] is DeviceSketch else intent_classes()[name]
        assert Phrasebook(kind.topic).data(language)["meanings"][kind.__name__]
    other = {e.intent for path in example_files(LANGUAGES[0]) for e in read_examples(path)}
    assert counts.keys() == other


def test_an_example_gives_its_slots_names_and_choices(tmp_path):
    path = tmp_path / "some.txt"
    lines = (
        "== AskWeather sky=rain\r\nrain [on the {patio}](place) [today](when) | verdict=true\r\n"
    )
    path.write_bytes(lines.encode("utf-8-sig"))
    (example,) = read_examples(path)
    assert example.text == "rain on the patio today"
    assert example.slots == (("place", (5, 17)), ("when", (18, 23)))
    assert example.names == ((12, 17),)
    assert dict(example.choices) == {"sky": "rain", "verdict": "true"}


@pytest.mark.parametrize(
    ("lines", "fault"),
    [
        ("rain", "1: it comes before any heading"),
        ("== Nothing\nrain", "2: no intent is called 'Nothing'"),
        ("== AskWeather\n[rain](what)", "2: AskWeather has no slot 'what'"),
        ("== AskWeather sky=frogs\nrain", "2: AskWeather has no choice sky=frogs"),
        ("== AskWeather\nrain [today", "2: its brackets don't pair up"),
    ],
)
def test_a_faulty_example_is_named(tmp_path, lines, fault):
    (path := tmp_path / "some.txt").write_text(lines)
    with pytest.raises(ValueError, match=fault):
        list(read_examples(path))


def test_both_public_markups_give_the_places_of_their_slots(tmp_path):
    rows = [
        {"text": "后天西宁刮风不", "label": "a", "slots": "[date : 后天] [place : 西宁] 刮风不"},
        {
            "text": "Gale at Jo's, 9pm?",
            "label": "B",
            "slots": "[IN:B Gale at [SL:P [IN:C [SL:D Jo ] 's ] ] , [SL:T 9 pm ] ? ]",
        },
        {"text": "one thing", "label": "c", "slots": "[x : another] thing"},
    ]
    (path := tmp_path / "rows.jsonl").write_text("\n".join(map(json.dumps, rows)))
    assert [row.slots for row in public.read_rows(path)] == [
        (("date", (0, 2)), ("place", (2, 4))),
        (("P/C", (8, 12)), ("T", (14, 17))),
        None,
    ]


def test_fitting_gives_the_same_file_each_time_and_the_file_the_same_scores(tmp_path):
    random = np.random.default_rng(0)
    labels = random.integers(3, size=200)
    rows = [sorted({int(label), *random.integers(3, 60, 8).tolist()}) for label in labels]
    for name in ("one.npz", "two.npz"):
        columns = linear.fit(linear.matrix(rows), labels.astype(str), np.ones(len(rows)))
        linear.packed([columns], 1.0).save(tmp_path / name)
    assert (tmp_path / "one.npz").read_bytes() == (tmp_path / "two.npz").read_bytes()
    loaded = Classifier.load(tmp_path / "one.npz")
    found = np.array([list(loaded.scores(row).values()) for row in rows])
    assert np.allclose(found, linear.scores(columns, linear.matrix(rows)), atol=0.05)
    assert (found.argmax(axis=1) == labels).all()
