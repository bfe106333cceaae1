import mathmaze  # noqa: F401  (appends the device's folders, and so `tests`, to sys.path)
