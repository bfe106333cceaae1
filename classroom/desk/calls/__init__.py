"""What the page can ask for. page/python/calls.ts has the same list, with the types.

No call remembers anything: a class comes in as its file's bytes, and a changed one goes out so.
"""
