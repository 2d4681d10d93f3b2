"""The report to share."""

import lxml.html
from onnx import helper

from models import ones, onnx_model, write
from support import write_spec

SPEC = "fallback: host\noperators: {ai.onnx: {MatMul: supported, Erf: unsupported}}"


def report(cli, pairs, name="erf"):
    model = onnx_model("float[1,4] x0", "y = MatMul(x0, w)", stored={"w": ones(4, 4)})
    for n in range(pairs):
        model.graph.node.append(helper.make_node("MatMul", [f"x{n}", "w"], [f"m{n}"]))
        model.graph.node.append(helper.make_node("Erf", [f"m{n}"], [f"x{n + 1}"], f"{name}{n}"))
    arguments = ("check", write("m.onnx", model), "-b", write_spec("a.yaml", SPEC), "-b", "ort-cpu")
    return cli(*arguments, "--format", "html", status=1).stdout


def test_it_has_each_backends_outcome_causes_and_partitions(cli):
    page = lxml.html.fromstring(report(cli, 3))
    acme, cpu = page.xpath("//*[@data-backend]")
    assert (acme.get("data-backend"), acme.get("data-outcome")) == ("acme", "split")
    assert cpu.get("data-outcome") == "whole"
    assert "Erf×3: Not supported." in acme.text_content()
    assert [len(one.xpath(".//rect[@class='partition']")) for one in (acme, cpu)] == [3, 1]
    assert len(acme.xpath(".//svg[@class='nodes']/rect[@class='fallback']")) == 3
    assert not page.xpath("//script | //link | //*[@src]")


def test_node_names_stay_text(cli):
    name = '</title></code><script>alert("é")</script>[a](https://example.org)'
    text = report(cli, 1, name)
    page = lxml.html.fromstring(text)
    assert not page.xpath("//script | //a[starts-with(@href, 'http')]")
    assert f"{name}0" in page.xpath("//code/text()")
    assert text.isascii()


def test_it_stays_small_at_ten_thousand_nodes(cli):
    text = report(cli, 5000)
    assert len(text) < 400_000
    assert "Erf×5,000" in lxml.html.fromstring(text).text_content()
