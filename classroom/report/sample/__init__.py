"""Simulated classes: the desk's sample, and those on which the report is tried."""

from .term import sample_class

__all__ = ["sample_class"]
