"""`check` as it runs in a browser, where the site's page calls it.

May import `check` and the layers below it.

Nothing here may need a package that `site/check_page/downloads.py` does not fetch.
"""
