"""The journey on the desktop: its syllabus, the tool that makes its puzzles, and their reader."""
