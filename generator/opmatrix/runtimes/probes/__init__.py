"""Small valid models on each side of what a spec says."""
