import pytest

from jeremy.language.text import detect


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("turn on the 客厅灯", "en"),
        ("is 加湿器 on?", "en"),
        ("打开 TV", "zh"),
        ("把 porch light 关了", "zh"),
        ("porch light 开着吗？", "zh"),
        ("living room lamp 打开", "zh"),
    ],
)
@pytest.mark.parametrize("hint", ["en", "zh"])
def test_a_name_from_the_other_language_does_not_change_the_language(text, language, hint):
    assert detect(text, hint) == language
