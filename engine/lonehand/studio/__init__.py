"""The studio: a page in which to write, play, prove and publish. `page/` draws it.

`site.py` and `libraries.py` make its files. The rest runs in its workers, under Pyodide. Each worker has a
copy of the open book in Pyodide's own file system, so all that reads a folder serves there as it is.
"""
