"""The teacher's desk: a page, and the Python that it calls on Pyodide.

The scripts in page/ hold no rule. They ask calls/, in a worker, and store each answer beside its
class file, so that her classes show before Python has started. For a handheld, the page copies the
drive into Pyodide's file system, the deploy planner works out the steps, and the page does them.
"""
