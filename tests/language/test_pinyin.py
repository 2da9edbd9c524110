from pypinyin import lazy_pinyin

from jeremy.language.pinyin import pinyin


def test_a_character_is_read_as_pypinyin_reads_it():
    characters = [*"绿女略行灯嗯", *map(chr, range(0x3400, 0xA000, 7))]
    assert [pinyin(each) for each in characters] == [lazy_pinyin(each)[0] for each in characters]


def test_any_text_is_read():
    assert [pinyin(each) for each in ("绿灯", "灯lamp", "")] == ["lvdeng", "denglamp", ""]
