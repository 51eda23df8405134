"""A backend for the client packages' tests. `__main__` describes how to use it."""
