"""A class: its file, its register and its pictures."""
