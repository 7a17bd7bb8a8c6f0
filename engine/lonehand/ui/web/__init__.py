"""The front end in a browser. This is its Python side, which runs under Pyodide; `page/` draws it."""
