"""A vendor's page to a spec, in three stages: `read`, `interpret` and `assemble`.

The last two put what they cannot decide into `Questions`, and what became of each row into the
`Ledger`. May import `spec` and the layers below them.
"""
