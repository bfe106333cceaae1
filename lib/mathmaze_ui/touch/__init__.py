"""The table under a finger. No handheld carries this folder."""
