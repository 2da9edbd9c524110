"""The judges as they are converted, with their tunings."""

import numpy as np
import pytest

from jeremy.models import judge
from jeremy.models.hub import ModelHub
from jeremy.settings import Settings
from training.staleness import digest, judge_sources

STORIES = {
    judge.ENGLISH: (
        "My nephew keeps his canoe in our carport.",
        ("Where is my nephew's canoe?", "What did my nephew's canoe cost?"),
        ("The canoe's gone down to the boathouse.", "The canoe has two paddles."),
    ),
    judge.MULTILINGUAL: (
        "外甥的皮划艇放在咱家车棚里。",
        ("外甥的皮划艇在哪儿？", "外甥的皮划艇多少钱买的？"),
        ("皮划艇拉到湖边的船坞去了。", "皮划艇配了两支桨。"),
    ),
}


@pytest.mark.parametrize("name", STORIES)
def test_the_tuning_is_small_and_as_new_as_its_stories(name):
    path = judge.tuning_path(name)
    assert path.stat().st_size < 200_000
    with np.load(path) as tuning:
        assert tuning["sources"] == digest(judge_sources()), "Run script/train --only judge."


@pytest.mark.services
@pytest.mark.parametrize("name", STORIES)
async def test_it_tells_an_answer_from_a_near_miss_and_a_change_from_more_news(name):
    told, (asked, missed), (change, news) = STORIES[name]
    read = (await judge.load_judge(ModelHub(Settings().models), name)).read
    assert read(asked, told).answers > 0 > read(missed, told).answers
    assert read(told, change).changes > 0 > read(told, news).changes
