"""The class register, however a teacher has saved it."""
