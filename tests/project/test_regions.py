import pytest

BEGIN, END = "<!-- opmatrix:begin acme short -->", "<!-- opmatrix:end -->"


@pytest.fixture(autouse=True)
def _readme_is_named(project):
    project.configure(regions="README.md")
    project.write("templates/short.md.j2", "{{ spec.id }}\n{{ spec.release }}\n")


@pytest.mark.parametrize(
    ("mark", "codec", "ending"),
    [
        ("", "utf-8", "\n"),
        ("", "utf-8", "\r\n"),
        ("\ufeff", "utf-8", "\r\n"),
        ("\ufeff", "utf-16-le", "\r\n"),
        ("\ufeff", "utf-16-be", "\n"),
        ("", "utf-16-le", "\r"),
        ("", "utf-16-be", "\n"),
        ("\ufeff", "utf-32-le", "\n"),
        ("\ufeff", "utf-32-be", "\n"),
        ("", "cp1252", "\r\n"),
    ],
)
def test_every_byte_outside_a_region_stays(cli, project, mark, codec, ending):
    def saved(inner):
        region = f"{BEGIN}\n{inner}{END}\n".replace("\n", ending)
        return f"{mark}# Café  \r\n\n{region}\tmiddle\x0c\n\n{region}no newline".encode(codec)

    readme = project.write("README.md", saved("old\n"))
    assert "README.md is out of date" in cli("generate", "--check", status=1).stdout
    cli("generate")
    assert readme.read_bytes() == saved("\nacme\n1.0\n\n")
    cli("generate", "--check")


@pytest.mark.parametrize("codec", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_region_may_begin_right_after_the_mark(cli, project, codec):
    readme = project.write("README.md", f"\ufeff{BEGIN}\n{END}\n".encode(codec))
    cli("generate")
    assert readme.read_bytes() == f"\ufeff{BEGIN}\n\nacme\n1.0\n\n{END}\n".encode(codec)


def test_a_stray_legacy_byte_after_a_mark_stays(cli, project):
    head = b"\xef\xbb\xbfCaf\xe9\n\n"
    readme = project.write("README.md", head + f"{BEGIN}\n{END}\n".encode())
    cli("generate")
    assert readme.read_bytes() == head + f"{BEGIN}\n\nacme\n1.0\n\n{END}\n".encode()


def test_a_built_in_table_brings_no_title_and_names_its_release(cli, project):
    readme = project.write("README.md", f"{BEGIN.replace('short', 'support-table')}\n{END}\n")
    cli("generate")
    text = readme.read_text()
    assert "| Abs | Supported |" in text
    assert "Acme 1.0" in text
    assert "\n# " not in text
    assert "Do not edit" not in text


@pytest.mark.parametrize(
    "text",
    [
        f"```\n{BEGIN}\n{END}\n```\n",
        f"~~~~\n~~~\n{BEGIN}\n~~~~\n",
        f"- a\n\n  > ```\n  > {BEGIN}\n",
        f"a\n\n    {BEGIN}\n",
        f"Write `{BEGIN}` there.\n",
        f"Write `a\nb {BEGIN}` there.\n",
        f"Write \\{BEGIN} there.\n",
        f"<details>\nWrite `{BEGIN}` there.\n</details>\n",
    ],
)
def test_a_marker_in_code_is_an_example(cli, project, text):
    readme = project.write("README.md", text)
    cli("generate")
    assert readme.read_text() == text


def test_a_region_may_lie_in_raw_html(cli, project):
    readme = project.write("README.md", f"<div>`\n{BEGIN}\n{END}\n`</div>\n")
    cli("generate")
    assert readme.read_text() == f"<div>`\n{BEGIN}\n\nacme\n1.0\n\n{END}\n`</div>\n"


@pytest.mark.parametrize("before", ["Run `make`", "A stray `", f"`{END}`", "<p>`make`"])
def test_a_marker_after_a_backtick_is_not_passed_over(project, refused, before):
    project.write("README.md", f"{before} {BEGIN}\n")
    assert "not a region marker" in refused(1)


def test_a_region_in_a_list_item_is_indented(cli, project):
    readme = project.write("README.md", f"- a\n\n  {BEGIN}\n  {END}\n")
    cli("generate")
    assert "\n  acme\n  1.0\n" in readme.read_text()


def test_spec_text_cannot_end_a_region(cli, project):
    project.edit(f'{{notes: "a\\n{END}\\n```"}}')
    project.write("README.md", f"{BEGIN.replace('short', 'support-table')}\n{END}\n")
    cli("generate")
    cli("generate", "--check")


@pytest.mark.parametrize(
    ("text", "status", "said"),
    [
        (f"{BEGIN}\nMine\n", 1, "no end marker"),
        (f"{BEGIN}\nMine\n{BEGIN}\n{END}\n", 1, "no end marker"),
        (f"{END}\n", 1, "never began"),
        (f"{BEGIN} Mine\n{END}\n", 1, "not a region marker"),
        (f"<!-- opmatrix:begin -->\n{END}\n", 1, "names a spec"),
        (f"{BEGIN.replace('acme', 'acmee')}\n{END}\n", 2, 'did you mean "acme"?'),
        (f"{BEGIN.replace('short', 'shrot')}\n{END}\n", 2, 'did you mean "short"?'),
    ],
)
def test_a_bad_region_loses_nothing(project, refused, text, status, said):
    project.write("README.md", f"Title\n\n{text}")
    message = refused(status)
    assert "README.md:3:1" in message
    assert said in message


def test_a_file_that_is_named_must_exist(refused):
    assert "cannot read README.md" in refused()


def test_a_file_no_longer_named_is_kept(cli, project):
    readme = project.write("README.md", f"{BEGIN}\n{END}\n")
    cli("generate")
    content = readme.read_bytes()
    project.configure()
    cli("generate")
    assert readme.read_bytes() == content
