"""The simulator as a handheld on the teacher's desk: it runs with what its drive holds."""

from classroom.classes.handing import FILE_NAME
from simulator.desktop.playtest import Playtest


def new_drive(chip="A1"):
    boot_out = "Adafruit CircuitPython 10.0.0 on 2025-10-01; Pico with rp2040\n"
    return {"boot_out.txt": f"{boot_out}Board ID:raspberry_pi_pico\nUID:{chip}\n".encode()}


class Handheld:
    def __init__(self, drive):
        self.drive, self.nvm = drive, None

    def race(self, which, winner, loser):
        """Switches on, and two pupils of the first or the second class race to the end."""
        file, classes = self.drive["settings.toml"], self.drive[FILE_NAME]
        self.play = play = Playtest("pico_lcd", "play", self.nvm, file=file, classes=classes)
        self.nvm = play.nvm
        if which:
            play.press(*["right"] * which, "p1")
        for button, pupil in (("p1", winner), ("p2", loser)):
            play.until("register")
            for _ in range(pupil):
                if play.state()["choice"] != pupil:
                    play.press("right")
            play.press(button)
        for _ in range(play.state()["goals"][0]):
            play.answer(1)
            play.until("countdown", "search", "over")
        assert play.state()["winner"] == 1
        return play.state()

    def console(self, question):
        questions, said, board = [b"?" in question], [], self.play.board
        board.asked = lambda: bool(questions) and questions.pop()
        board.send = lambda data: said.append(data[:64]) or len(data[:64])
        self.play.wait(2000)
        return b"".join(said)
