"""The projects that the site's tests build."""

import json
import random
import shutil
import subprocess
import sys
import textwrap

from support import ROOT

COMMAND = (sys.executable, "-m", "opmatrix")

# Each would leave an element, attribute or text with "pwned" or "SECRET" in it, if it took effect.
ATTACKS = (
    "<script>window.pwned=1</script>",
    "<img src=pwned onerror=window.pwned=1>",
    '"><b class="pwned">',
    "[x](javascript:window.pwned=1)",
    "![x](https://example.org/pwned.png)",
    "*x*{: .pwned onclick=window.pwned=1 }",
    '--8<-- "secret.txt"',
    "{{ 7*191 }}",
)
HOSTILE = "=1+1 " + " ".join(ATTACKS) + " | cell"
HOSTILE_LINES = "@SUM(1)\n\n</div></section>\n\n" + "\n\n".join(ATTACKS) + "\n{: .pwned }\n# pwned"
HOSTILE_NAME = "=</title><img src=pwned onerror=window.pwned=1>{: .pwned }"
FRIENDLY = "Use `a|b<c>`, [the guide](https://example.org/guide?a=1&b=2) or [the data](data.md)."
TEMPLATES = ("support-table", "layer-table", "version-table")

_ALPHA = """
    format: 1
    kind: backend
    id: alpha
    name: Alpha NPU
    release: "1.9"
    source: {title: Alpha manual, url: "https://example.org/alpha", date: "2024-01-15"}
    vendor: Acme
    hardware: NPU
    devices: [A1, A2]
    unlisted: unsupported
    errata: [The manual misspells Relu.]
    opsets:
      ai.onnx: {through: 19}
      com.alpha: {custom: true}
    operators:
      ai.onnx:
        Abs: supported
        Add: {types: [float32, int8]}
        Relu: {versions: 13+, types: [float32]}
        Erf: planned
        Conv:
          layer: AlphaConv
          types: [float32]
          limits: [{require: {attr.group: 1}}]
      com.alpha: {Scale: supported, scale: unsupported, SCALE: planned, index: supported}
"""
_ALPHA_NEWER = """
    format: 1
    kind: backend
    id: alpha
    name: Alpha NPU
    release: "1.10"
    extends: alpha@1.9
    source: {date: "2024-06-01"}
    operators:
      ai.onnx:
        Erf: supported
        Sin: {devices: [A2]}
"""
_BETA = """
    format: 1
    kind: backend
    id: beta
    name: Beta GPU
    release: "22.10"
    vendor: Initech
    hardware: GPU
    opsets: {ai.onnx: {through: 21}, tflite: {}, openvino: {through: 5}}
    operators:
      ai.onnx:
        Abs: supported
        Cos: supported
        Loop: unsupported
        Conv: {limits: [{require: {input.X.rank: 4}}]}
      tflite: {CONV_2D: supported}
      openvino: {Convolution: supported}
"""


def run(folder, *arguments, **options):
    command = (*COMMAND, *arguments)
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


def new_project(folder, specs=None):
    """What `init` writes, with `specs` (file name to text) in place of its example."""
    folder.mkdir(exist_ok=True)
    run(folder, "init")
    if specs:
        (folder / "specs/backends/my-backend.yaml").unlink()
        for name, text in specs.items():
            (folder / "specs/backends" / name).write_text(textwrap.dedent(text), encoding="utf-8")
    return folder


def _spec(id, **keys):
    return json.dumps({"format": 1, "kind": "backend", "id": id, "release": "1", **keys})


def _hostile(template):
    texts = [HOSTILE, HOSTILE_LINES, FRIENDLY]
    links = [{"url": 'https://example.org/"onclick="pwned', "title": HOSTILE}]
    remarks = {"notes": texts, "errata": texts, "links": links}
    limits = [{"text": HOSTILE_LINES}, {"text": HOSTILE, "note": HOSTILE, **remarks}]
    del limits[1]["notes"]
    limits.append({"require": {"input.0.rank": 4}, "says": HOSTILE + " said"})
    own = {"category": HOSTILE_NAME, "extra": {HOSTILE_NAME: HOSTILE}}
    return _spec(
        f"evil-{template}",
        name=HOSTILE_NAME,
        release=HOSTILE_NAME,
        template=template,
        vendor=HOSTILE_NAME,
        extra=own["extra"],
        description=HOSTILE_LINES,
        source={"title": HOSTILE, "url": links[0]["url"]},
        devices=[HOSTILE_NAME, "B"],
        opsets={"ai.onnx": {"through": 13}, "com.evil": {"custom": True}},
        limits=[{"text": HOSTILE + " again"}],
        layers={HOSTILE_NAME: remarks},
        patterns={HOSTILE_NAME: {"nodes": ["Tan", "Tanh"], **remarks}},
        features=[{"name": HOSTILE, "devices": ["B"], "footnote": HOSTILE_LINES}],
        validated=[{"name": HOSTILE, "version": HOSTILE, "note": HOSTILE_LINES}],
        operators={
            "ai.onnx": {
                "Tan": {"layer": HOSTILE_NAME, "limits": limits, **own, **remarks},
                "Tanh": {"devices": [HOSTILE_NAME], "notes": [HOSTILE_LINES]},
                "Sinh": {"status": "unsupported", **remarks},
            },
            "com.evil": {HOSTILE_NAME: {"limits": limits}},
        },
        **remarks,
    )


def several_backends(folder):
    specs = {"alpha-1.9.yaml": _ALPHA, "alpha-1.10.yaml": _ALPHA_NEWER, "beta.yaml": _BETA}
    new_project(folder, specs | {f"evil-{name}.json": _hostile(name) for name in TEMPLATES})
    # A project may switch on the extensions that make attribute lists and includes work.
    config = folder / "mkdocs.yml"
    extensions = "markdown_extensions:\n  - attr_list\n  - md_in_html\n  - pymdownx.snippets\n"
    config.write_text(config.read_text().replace("markdown_extensions:\n", extensions))
    (folder / "secret.txt").write_text("SECRET")
    with (folder / "opmatrix.yaml").open("a") as file:
        file.write(f"site: {json.dumps({'intro': HOSTILE})}\n")
    return folder


def whole_catalogue(folder):
    tiny(folder)
    (folder / "opmatrix.yaml").write_text("format: 1\nsite: {catalogue: true, check: true}\n")
    shutil.copytree(ROOT / "site/manual", folder / "site/manual")
    kept = "".join(f"  !/operators/ai.onnx/{name}.md\n" for name in ("attention", "conv"))
    excluded = "exclude_docs: |\n  /operators/*/*\n  /opsets/\n  /backends/*/*/\n"
    (folder / "mkdocs.yml").write_text((ROOT / "mkdocs.yml").read_text() + excluded + kept)
    return folder


def tiny(folder):
    """One backend with a set of its own, which builds in a second."""
    operators = {"com.solo": {"Scale": {"notes": ["first note"]}, "Shift": "unsupported"}}
    spec = _spec("solo", name="Solo", opsets={"com.solo": {"custom": True}}, operators=operators)
    return new_project(folder, {"solo.json": spec})


def host_site(folder, settings="", start=tiny):
    """A maintainer's own MkDocs site, with a project started beside it."""
    (folder / "docs").mkdir()
    (folder / "docs/index.md").write_text("# Acme\n")
    (folder / "docs/install.md").write_text("# Install\n")
    (folder / "mkdocs.yml").write_text(f"site_name: Acme\n{settings}")
    start(folder)
    return folder


def full_size(folder):
    """The size that the site is designed for: 20 backends and 700 operators."""
    choose = random.Random(0).choice
    stems = ("Conv", "Pool", "Reduce", "Gather", "Resize", "Quantize", "BatchNormalization")
    names = [f"{stem}{number}" for stem in stems for number in range(100)]
    limited = {"types": ["float32"], "limits": [{"text": "The input must have 4 dimensions."}]}
    entries = ("supported", "supported", "unsupported", "planned", {"types": ["int8"]}, limited)
    specs = {
        f"b{number}.json": _spec(
            f"b{number:02}",
            name=f"{choose(('Acme', 'Northwind Runtime', 'Initech'))} NPU {number}",
            opsets={"com.big": {"custom": True}},
            operators={"com.big": {name: choose(entries) for name in names}},
        )
        for number in range(20)
    }
    return new_project(folder, specs)
