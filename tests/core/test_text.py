import pytest

from judge.core.text import decode


@pytest.mark.parametrize(
    ("word", "encoding"),
    [
        *((word, "cp1252") for word in ("café", "Größe", "não é", "5 €", "“sum” of blåbær")),
        ("Сумма двух чисел", "cp1251"),
        ("Součet čísel", "cp1250"),
        ("二つの数を足す", "cp932"),
        ("두 수를 더한다", "cp949"),
        ("两个数的和", "gbk"),
        ("兩個數的和", "big5"),
        *(("café", encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
    ],
)
def test_a_literal_in_a_one_line_source_is_read_as_it_was_written(word, encoding):
    text = f'print("{word}")\n'
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["latin-1", "iso-8859-2", "iso-8859-15"])
def test_a_declared_encoding_is_obeyed(encoding):
    text = f"# -*- coding: {encoding} -*-\nprint('é ü ß ç')\n"
    assert decode(text.encode(encoding)) == text
