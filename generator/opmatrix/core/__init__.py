"""The shared words: data types, version ranges, definitions, graphs and diagnostics."""
