"""What the language server knows, over text in memory. Only `server.py` knows the protocol."""
