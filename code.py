"""What CircuitPython runs: find the board, start the game."""

if __name__ == "__main__":
    import boards

    board = boards.find()
    from mathmaze_ui.main import run

    run(board)
