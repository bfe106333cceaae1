"""What is printed for each child of a class, with their name and picture."""
