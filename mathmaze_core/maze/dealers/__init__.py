"""The dealers of the topics beyond the card game. A device loads only the one that it needs."""
