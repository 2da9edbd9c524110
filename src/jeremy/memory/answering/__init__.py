"""Answers questions from what the household has said and written, with no language model."""

from jeremy.memory.answering.answerer import Answerer
from jeremy.memory.answering.model import Answer, Certainty, Question
from jeremy.memory.answering.retelling import echo, retell

__all__ = ["Answer", "Answerer", "Certainty", "Question", "echo", "retell"]
