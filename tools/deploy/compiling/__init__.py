"""Turns the source into what a handheld loads. In order:

strip, touchless, pruning   drop types, comments, touch, and what we never use of Adafruit's code
shrink                      writes each constant in its place
joining, bundle             join modules that load together, since each import costs a collection
compiler                    compiles to .mpy; where nothing can, squeeze makes the source fit
short_names                 lets fields and functions share short names, which saves 15 KB of heap

A traceback then names only the modules. For a readable one, deploy with `--source`.
"""
