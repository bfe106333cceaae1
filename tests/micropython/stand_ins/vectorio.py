"""Imported by the layout library, which draws no lines for us."""

Rectangle = None
