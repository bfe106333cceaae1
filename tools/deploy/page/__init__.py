"""Builds the web page."""
