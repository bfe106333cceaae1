"""Builds the teacher's desk, and holds those of its calls that need the deploy planner."""
