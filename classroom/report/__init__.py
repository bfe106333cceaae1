"""The teacher's report: reading records, the class file, what they say, and the page."""
