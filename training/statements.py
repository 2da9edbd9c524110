"""What the graph's tagger and the answerer learn from also shows how facts are told and asked."""

from collections.abc import Iterator

from training import graph
from training.examples import Example, example_files
from training.examples import read_examples as read_file
from training.stories import read_contrasts, read_households


def read_examples(language: str) -> Iterator[Example]:
    """Without what the reader's own examples have, where a day's plans are the calendar's."""
    own = {_key(each) for path in example_files(language) for each in read_file(path)}
    return (each for each in _told_and_asked(language) if _key(each) not in own)


def _key(example: Example) -> str:
    return example.text.casefold().rstrip("?？.。")


def _told_and_asked(language: str) -> Iterator[Example]:
    for each in graph.read_examples(language)[0]:
        yield _example("".join(words for words, _ in each.pieces), asks=each.sort == "question")
    for story in (story for household in read_households(language) for story in household):
        yield from (_example(each.said.text, asks=False) for each in story.tellings)
        yield from (_example(each.said.text, asks=True) for each in story.askings[:2])
    for story in (story for household in read_contrasts(language) for story in household):
        yield from (_example(each.said.text, asks=False) for each in story.tellings[:2])
        yield from (_example(each.said.text, asks=True) for each in story.askings[1:3])


def _example(text: str, *, asks: bool) -> Example:
    return Example(text, "Recall" if asks else "Tell")
