"""The Decide page: the checks themselves, run in the browser by Pyodide."""
