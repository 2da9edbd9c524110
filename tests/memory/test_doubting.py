"""The judge's second look at recall, with a judge whose scores are given."""

from datetime import UTC, datetime
from types import SimpleNamespace

from jeremy.memory.doubting import JUDGED, with_doubts
from jeremy.memory.model import Hit, Record, new_id


def order(answers, *, closed=(), query="which?", multilingual=False):
    """Recall found the keys of `answers` in that order, each a tenth behind the last."""
    now = datetime(2026, 3, 4, tzinfo=UTC)
    records = [Record(id=new_id(), content=text, shard="semantic", said_at=now) for text in answers]
    hits = [
        Hit(record, 9 - place / 10, 0, None, current=record.content not in closed)
        for place, record in enumerate(records)
    ]
    judge = SimpleNamespace(
        multilingual=multilingual, read=lambda _, text: SimpleNamespace(answers=answers[text])
    )
    found = with_doubts(hits, query, judge)
    assert [hit.score for hit in found] == sorted((hit.score for hit in found), reverse=True)
    return [hit.record.content for hit in found]


def test_a_doubted_memory_falls_and_two_answers_keep_their_order():
    assert order({"near miss": -3, "new": 1, "old": 5}) == ["new", "old", "near miss"]


def test_a_closed_fact_overtakes_nothing():
    assert order({"new": -3, "old": 5}, closed={"old"}) == ["new", "old"]


def test_those_that_were_not_read_stay_behind():
    answers = {str(n): -4 for n in range(JUDGED)} | {"unread": None}
    assert order(answers) == list(answers)


def test_only_the_multilingual_judge_reads_chinese():
    answers = {"钥匙在抽屉里": -3, "key": 1}
    assert order(answers) == list(answers)
    assert order(answers, multilingual=True) == ["key", "钥匙在抽屉里"]
    assert order({"a": -3, "b": 1}, query="钥匙在哪儿") == ["a", "b"]


def test_nothing_found():
    assert order({}) == []
