"""The pen, and the things that every kind of page is made of."""
