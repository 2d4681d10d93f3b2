"""The static site: its pages and the MkDocs run."""
