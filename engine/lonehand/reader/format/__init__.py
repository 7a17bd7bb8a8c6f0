"""The keys of each kind of file, declared once for reading and for the JSON Schemas."""
