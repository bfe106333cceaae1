"""The save as a computer meets it: the file that is laid on a drive, and a state folder."""
