"""Find spec files, read them with positions, validate and resolve them."""
