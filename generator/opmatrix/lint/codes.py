"""The codes that are raised while a file is read, before any rule can run."""

READING_CODES = {
    "encoding": "The file is not UTF-8, UTF-16 or UTF-32.",
    "syntax": "The file is not YAML or JSON.",
    "too-large": "A limit on size, nesting or expansion is passed.",
    "newer-format": "The file is for a newer opmatrix.",
    "duplicate-key": "A mapping has a key twice.",
    "duplicate": "A name is listed twice, or two specs have one id and release.",
    "unknown-key": "A mapping has a key that the format lacks.",
    "missing-key": "A required key is missing.",
    "unknown-word": "A key holds a word that it does not take, such as a misspelt status.",
    "schema": "A value has the wrong form.",
    "unknown-opset": "An operator set is neither known nor marked `custom`, or is not declared.",
    "unknown-reference": "`use`, `limits_of`, `extends`, `amend`, `remove`, `$NAME` or "
    "`derived.NAME` names nothing.",
    "cycle": "References lead in a circle.",
    "bad-range": "`versions` holds something that is not a range.",
    "backward-range": "A range ends before it starts.",
    "bad-subject": "A test's subject is not well formed.",
    "unused-suppression": "A suppression silences nothing. This one is a warning.",
    "region": "A region's markers are malformed or unpaired.",
    "no-region": "A file under `regions` has no marker. This one is a warning.",
    "empty-output": "An output or a region comes out empty. This one is a warning.",
    "unknown-category": "A key under `words.categories` is no category. This one is a warning.",
    "no-check-page": "The site is built without its model check. This one is a warning.",
    "template": "A template has a syntax error, or fails as it runs.",
}
