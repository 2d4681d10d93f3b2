"""One limit: parse it, say it in words, evaluate it on a node."""
