"""Replies out of a console, a mail, a folder and a file of many."""

import textwrap
from email.message import EmailMessage
from pathlib import Path

import pytest

from classroom.records.reply import DamagedReplyError, read_replies, read_reply
from classroom.records.sections import Sections
from classroom.records.sources.saved import replies_in
from mathmaze_ui.records.reply import reply_lines
from tests.running import TOP

OLD = (TOP / "tests/fixtures/release_2_pupils.txt").read_text()


def test_a_reply_is_read_out_of_a_noisy_console(handheld):
    one, status = handheld({40: 30}), "\x1b]0;🐍code.py | 10.0.0\x1b\\"
    text = one.text().replace("\r\n", "\r\nAuto-reload is off\r\n", 2)
    assert read_reply(f"{text[:50]}\r\n{text[:60]}{status}{text[60:]}{text[:30]}") == one.reply()
    assert read_reply("\n".join(reply_lines(Sections()))).books == ()


def test_a_reply_that_is_cut_or_changed_is_never_believed(handheld):
    text = handheld({40: 30}).text().strip()
    for at, letter in enumerate(text):
        assert read_reply(text[:at]) is None
        if letter not in "\r\n":
            assert not read_replies(text[:at] + "01"[letter == "0"] + text[at + 1 :]).replies
    with pytest.raises(DamagedReplyError):
        read_reply(text.replace("page 0", "page 1"))
    assert read_replies(text.replace("records 2", "records 3")).faults == ["newer"]


def test_a_reply_gets_no_end_if_its_records_are_cleared_on_the_way(handheld):
    one = handheld({1: 1, 2: 1})
    lines = reply_lines(one.sections)
    begun = [next(lines), next(lines)]
    one.sections.clear()
    one.switch_on()
    assert read_replies("\n".join([*begun, *lines])) == ([], ["cut"])


def mail(text, **how):
    message = EmailMessage()
    message["Subject"] = "Hausaufgabe für Sie"
    message.set_content(f"Grüße\n\n{text}", **how)
    message.add_alternative(f"<p>{text[:60]}</p>", subtype="html")
    return message.as_string()


MANGLED = {
    "wrapped": lambda text: textwrap.fill(text, 23),
    "cut anywhere": lambda text: "\r\n".join(text[at : at + 7] for at in range(0, len(text), 7)),
    "quoted twice": lambda text: textwrap.indent(textwrap.fill(text, 40), "> > "),
    "with a subject": lambda text: f"Math Maze records 2b\n{text}Math Maze records 3\nBye",
    "capitals": str.upper,
    "each line a sentence": lambda text: ".\n".join(map(str.capitalize, text.splitlines())),
    "one line": lambda text: f'Dear Ms Abel, "{text.replace(chr(10), chr(0xA0))}" Best, Dee',
    "base64": lambda text: mail(text, cte="base64"),
    "quoted-printable": lambda text: mail(text, cte="quoted-printable"),
}


@pytest.mark.parametrize("how", MANGLED)
def test_replies_of_both_formats_are_read_after_a_mail_program_has_had_them(handheld, how):
    text = handheld({1: 2, 12: 200}).text() + OLD + handheld({3: 1}).text()
    clean = read_replies(text)
    assert len(clean.replies) == 3 and replies_in(MANGLED[how](text).encode()) == clean


def test_a_folder_stands_for_the_records_in_it(report, handheld, saved):
    saved(handheld({1: 1}), "in/a.txt")
    saved(handheld({2: 2}), "in/monday/b", "utf-16")
    Path("in/both.txt").write_text(handheld({3: 3}).text() + handheld({3: 1, 4: 4}).text())
    Path("in/photo.jpg").write_bytes(bytes(range(256)))
    Path("in/._a.txt").write_text("mathmaze records 2")
    assert report("in", "in/a.txt", "--json").answers == {1: 1, 2: 2, 3: 4, 4: 4}


def test_a_bad_source_is_named_and_the_rest_are_read(report, handheld, saved):
    text, odd = handheld({1: 1}).text(), handheld({1: 1})
    Path("cut").write_text(text[:-8] + handheld({4: 1}).text())
    Path("changed").write_text(text.replace("page 0", "page 1"))
    Path("register").write_text("Anna")
    record = odd.record(1)
    record.counts[0] = 20_000
    odd.keep(1, record)
    bad = {"cut": "cut short", "changed": "checksum", "register": "--names", "gone": "no such"}
    bad[saved(odd, "odd")] = "not a handheld's"
    result = report(*bad, saved(handheld({2: 3})), "--json", "--out", "r.html", status=2)
    assert result.answers == {2: 3, 4: 1} and Path("r.html").exists()
    for name, cause in bad.items():
        assert cause in result.err.partition(f"{name}: FAILED")[2].splitlines()[0]
