"""The class on a handheld: the register, and what the passcode opens."""
