"""What CircuitPython runs: check the drive, find the board, start the game."""

if __name__ == "__main__":
    try:
        import storage

        # Lets the game write its save file. Once a computer has found the drive, it is too late.
        storage.remount("/", True, disable_concurrent_write_protection=True)
    except RuntimeError:
        pass
    # This file cannot lean on any other being whole.
    try:
        from mathmaze_ui.checkup import damaged_files, forget

        damaged = damaged_files()
        forget()
        del damaged_files, forget
    except Exception:
        damaged = ["lib/mathmaze_ui"]
    try:
        import boards

        board = boards.find()
        if damaged:
            board.wake()
            board.display.auto_refresh = True  # for the console, should the next line fail
            from mathmaze_ui.damage import halt

            halt(board, damaged)
    except Exception:
        if not damaged:
            raise
        from time import sleep

        print("Math Maze is damaged.\nPlease deploy it again.")
        # If the code ended, CircuitPython's own words would push these off a small screen.
        while True:
            sleep(1)
    from mathmaze_ui.main import run

    run(board)
