"""The journey's syllabus, and the tool that makes its puzzles."""
