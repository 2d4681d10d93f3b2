import pytest

from opmatrix.core import textfiles
from opmatrix.core.errors import OpmatrixError, SpecError


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("codec", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_text_reads_the_same_however_it_was_saved(mark, codec, ending):
    text = "format: 1\nname: Größe 😀\n"
    assert textfiles.decode((mark + text.replace("\n", ending)).encode(codec), "f") == text


def test_a_legacy_code_page_is_not_guessed():
    with pytest.raises(SpecError, match=r"f:2:10: error\[encoding\].*0xe9.*\n.*UTF-8"):
        textfiles.decode("format: 1\nname: Café x\n".encode("cp1252"), "f")


@pytest.mark.parametrize(
    ("codec", "damage"), [("utf-8", b"\xe9 "), ("utf-16-le", b"\0\xdc"), ("utf-16-be", b"\xdc\0")]
)
def test_a_mark_does_not_move_the_place_of_a_bad_byte(codec, damage):
    with pytest.raises(SpecError, match=rf"f:1:7: error.*not valid {codec.upper()}"):
        textfiles.decode("\ufeffname: ".encode(codec) + damage, "f")


def test_the_size_limit(tmp_path):
    with (path := tmp_path / "big.yaml").open("wb") as file:
        file.truncate(textfiles.MAX_TEXT_BYTES + 1)
    with pytest.raises(OpmatrixError, match=r"big\.yaml is larger than the limit of 32 MiB"):
        textfiles.read_text(path)


@pytest.mark.parametrize(("name", "cause"), [("absent", "No such file"), (".", "directory")])
def test_an_unreadable_file_names_the_cause(tmp_path, name, cause):
    with pytest.raises(OpmatrixError, match=f"cannot read .*{cause}"):
        textfiles.read_text(tmp_path / name)
