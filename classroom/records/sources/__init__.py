"""Where records come from: a handheld, a simulator's memory, or a file of the web page."""
