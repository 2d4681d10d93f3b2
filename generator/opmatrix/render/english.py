"""Every fixed word of the built-in documents, by the key with which a project replaces it.

A key that ends in `_one` serves in place of its namesake when `{count}` is 1.
"""

from opmatrix.limits.prose.own_words import ASIDES

TITLES = {
    "title_support": "{backend}: supported operators",
    "title_versions": "{backend}: operator versions",
    "title_layers": "{backend}: layers and operators",
    "title_opsets": "{backend}: operator sets",
    "title_limitations": "{backend}: known limitations",
    "title_changes": "{backend}: changes since {since}",
    "title_comparison": "Operator support compared",
    "describes": "This describes {backend}.",
    "source": "Source: {source}.",
    "devices": "Devices: {devices}.",
}
HEADINGS = {
    "general_limits": "Limits on every operator",
    "known_limitations": "Known limitations",
    "operators": "Operators",
    "operator_mapping": "Operator mapping",
    "removed_at_import": "Removed at import",
    "only_in_patterns": "Only inside a pattern",
    "fused_patterns": "Fused patterns",
    "other_operators": "Other operators",
    "coverage": "Coverage",
    "validated_versions": "Validated versions",
    "device_features": "Device features",
    "errata": "Errata",
    "erratum": "Erratum:",
    "through_opset": "{set} through opset {number}",
    "opset": "{set} opset {number}",
    "uncategorised": "Other",
}
COLUMNS = {
    "operator": "Operator",
    "summary": "Summary",
    "status": "Status",
    "versions": "Versions",
    "types": "Types",
    "native_layer": "Native layer",
    "notes": "Notes",
    "comments": "Comments",
    "number": "No.",
    "layer": "Layer",
    "operator_set": "Operator set",
    "pattern": "Pattern",
    "tool": "Tool",
    "version": "Version",
    "note": "Note",
    "feature": "Feature",
    "since_opset": "Since opset",
    "aliases": "Aliases",
}
STATUSES = {
    "supported": "Supported",
    "limited": "Limited",
    "planned": "Planned",
    "unsupported": "Not supported",
    "fused": "Only in a pattern",
    "exempt": "Exempt",
    "expanded": "By its function body",
    "unlisted": "Not listed",
    "uncovered": "Not covered",
    "has_feature": "✓ Yes",
    "lacks_feature": "✗ No",
    "deprecated": "deprecated",
    "no_layer": "No layer named",
    "all_versions": "all",
    "types_not_stated": "types not stated",
    "also_called": "also {names}",
}
LEGENDS = {
    "asterisk": "Supported within the limits listed under Known limitations.",
    "kernel_versions": "Versions are the operator's own, and `11+` means version 11 alone.",
    "opset_numbers": "Numbers are the model's opset. `7-12` covers opsets 7 to 12, and `14+` "
    "covers opset 14 and above.",
    "kernel_numbers": "Numbers are versions of the operator, not of the model's opset: a model "
    "uses the newest version of each operator that its opset holds. `7-12` covers every version "
    "from 7 to 12. `14+` covers version 14 alone, so it stops matching once a newer version of "
    "the operator exists.",
    "means_limited": "Runs within limits, which the backend's own page gives.",
    "means_planned": "Does not run yet.",
    "means_fused": "Runs only as a part of a fused pattern.",
    "means_exempt": "Only declares a constant, an input or an output, so it blocks no model.",
    "means_expanded": "Has no kernel, and runs where the operators that define it do.",
    "means_unlisted": "It is not known whether it runs.",
    "means_uncovered": "Is newer than what is described, or than what the runtime loads.",
    "means_scope": "Parentheses give the opsets and devices that run it, where not all do.",
    "have_general_limits": "The tables leave out the limits that hold for every operator of "
    "{backends}.",
    "nothing_to_compare": "There is no operator to compare.",
    "blank_types": "A blank under Types means types not stated.",
}
COVERAGE = {
    "totals": "Of {count} operators: {counts}.",
    "totals_one": "Of 1 operator: {counts}.",
    "none_listed": "No operator is listed, so it is not known whether any runs.",
    "none_supported": "No operator is supported.",
    "count_supported": "{count} supported",
    "count_limited": "{count} supported with limits",
    "count_planned": "{count} planned",
    "count_unsupported": "{count} not supported",
    "count_without_entry": "{count} that can run without an entry",
    "count_unlisted": "{count} not listed",
    "unlisted_functions": "These {set} operators are not listed, but are functions. The runtime "
    "expands them, so each runs where its body does:",
    "unlisted_functions_in_opsets": "These {set} operators are not listed, but are functions. The "
    "runtime expands them (some only in the opsets given), so each runs where its body does:",
    "unlisted_exempt": "These {set} operators are not listed, but only declare a constant, an "
    "input or an output, so they block no model:",
    "unlisted_in_patterns": "These {set} operators are not listed, but run inside a fused pattern:",
    "unlisted_unknown": "These {set} operators are not listed, so it is not known whether they "
    "run:",
    "unlisted_unsupported": "These other {set} operators are not supported:",
}
LIMITATIONS = {
    "no_limitations": "No limitation is stated.",
    "shared_by": "{names} and {count} more",
    "applies_to": "This section is about {names}.",
    "also_limits_of": "See also the limits shared by {names}.",
    "types_are": "Types: {types}.",
    "runs_in": "Runs {where}.",
    "see": "See {links}.",
    "matches_if": "It matches only if, in {operator}, {condition}.",
    "waives": "Here {operator} is not bound by {things}.",
    "waived_status": "its own status",
    "waived_types": "its own types",
    "waived_limits": "the limits that it has elsewhere",
}
REMARKS = {
    "loads_only": "{set} models are loaded only {where}.",
    "loads_ir_versions": "A model's IR version must be {numbers}.",
    "input_types": "A model's inputs must be {types}.",
    "output_types": "A model's outputs must be {types}.",
    "boundary_types": "Only a model's inputs, outputs and constants may be {types}.",
    "inner_types": "A model's inputs and outputs must not be {types}.",
    "tried_types": "Nothing is said of {set} nodes with other types than {types}.",
    "workaround": "Workaround: {text}",
    "expands": "An {set} function without a kernel runs if its body does.",
    "expands_unchanged": "An {set} function without a kernel runs if its body does, unless an "
    "operator in the body has changed since it was written.",
    "computes_as": "Where there is no {given} kernel, {given} is computed as {used}.",
    "runs_only_on": "Runs only on {devices}.",
    "listed_only_for": "Listed only for {devices}.",
    "out_of_cover": "Listed only for opsets or devices that are not covered here.",
    "only_declares": "It only declares a constant, an input or an output, so a model check lets "
    "it pass.",
    "remark": "{what}.",
    "remark_in": "{what} {where}.",
    "by_body": "Runs where its function body does.",
    "by_body_in": "{where}, it runs where its function body does.",
    "is_folded": "removed at import",
    "is_decomposed": "rewritten as other operators",
    "is_fused": "runs only inside {pattern}",
    "is_known_fused": "known to run only inside {pattern}",
    "is_planned": "planned",
    "is_unsupported": "not supported",
    "is_unlisted": "not listed",
    "the_pattern": "the {names} pattern",
    "some_pattern": "a fused pattern",
    "on_devices": "on {devices}",
    "from_opset": "from opset {numbers}",
    "in_opsets": "in opsets {numbers}",
    "in_opsets_one": "in opset {numbers}",
    "from_version": "from operator version {numbers}",
    "in_versions": "in operator versions {numbers}",
    "in_versions_one": "in operator version {numbers}",
}
INDEX = {
    "members": "{opset} has {count} operators.",
    "members_one": "{opset} has 1 operator.",
    "registered_in": "They are taken from {source}.",
    "membership": "Which of them run depends on the backend and the device.",
    "since_previous": "Changes since opset {number}",
    "added": "Added:",
    "new_version": "New version:",
    "removed": "Removed:",
    "unchanged": "No operator changed.",
    "also_listed": "The backend also lists these, which are not members:",
    "only_listed": "The backend lists:",
}
CHANGES = {
    "title_first_release": "{backend}: changes",
    "first_release": "{backend} is the first release described.",
    "no_changes": "Nothing changed from {since} to {backend}.",
    "change_counts": "From {since} to {backend}: {changes}, {losses}.",
    "count_changes": "{count} changes",
    "count_changes_one": "1 change",
    "count_losses": "{count} losses",
    "count_losses_one": "1 loss",
    "lost": "Lost or tightened",
    "gained": "Gained or loosened",
    "other_changes": "Other changes",
    "change_applies": "Applies to {count}:",
}
PUNCTUATION = {"comma": ", ", "and": " and ", "or": " or ", "colon": ": "}
"""These are taken as they stand, with their spaces."""

GROUPS = {
    "Titles": TITLES,
    "Headings": HEADINGS,
    "Columns": COLUMNS,
    "Statuses": STATUSES,
    "Legends": LEGENDS,
    "Coverage": COVERAGE,
    "Limitations": LIMITATIONS,
    "Around a `says` or a `text`": ASIDES,
    "Remarks": REMARKS,
    "Opset index": INDEX,
    "Changes": CHANGES,
    "Punctuation": PUNCTUATION,
}
ENGLISH = {key: text for group in GROUPS.values() for key, text in group.items()}
