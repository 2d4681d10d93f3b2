"""The files of the site's model check: Pyodide, the packages, opmatrix itself and the specs."""
