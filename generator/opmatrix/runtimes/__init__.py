"""Extract facts from installed runtimes, and hold specs against them."""
