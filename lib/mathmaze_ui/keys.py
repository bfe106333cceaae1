"""Turns the edges of bouncing, sticking keys into presses, in a fair order."""

from __future__ import annotations

from mathmaze_core.ticks import since

from .board import KEY_COUNT, LOST_EVENTS, MENU, P1, KeyEvent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_core.maze.dice import Dice

    from .board import Board

NO_KEY = -1
_STUCK_MS = 10000
_LONGEST_WAIT_MS = 60000  # in the queue; anything that seems older has wrapped, and is newer


class Keys:
    def __init__(self, board: Board, luck: Dice) -> None:
        self._board = board
        self._luck = luck
        self._event = KeyEvent()
        self._unread = False  # the event belongs to the next scan
        self._down = 0  # a bit a key
        self._edge_at = [since(board.ticks(), _LONGEST_WAIT_MS)] * KEY_COUNT
        self._scan = 0  # the presses of one scan that are still to be handed out
        self._held = NO_KEY
        self._shown_at = self._oldest = 0
        self.time = 0  # of the last press
        self.held_since = 0

    def start_anew(self, now: int) -> None:
        """From here on, only keys that are pressed after `now` count."""
        self._shown_at = now
        self._scan = 0
        self.let_go()

    def let_go(self) -> None:
        """The direction that is down no longer counts as held."""
        self._held = NO_KEY

    def next(self) -> int:
        """The next press, or NO_KEY."""
        while not self._scan:
            if not self._read_scan():
                self._grow_old()
                return NO_KEY
        scan = self._scan
        key = 0 if scan & 15 else MENU
        if key == 0:
            while not scan >> key & 1:
                key += 1
            self._held, self.held_since = key, self.time
        elif scan >> P1 & 15:
            # The queue lists a scan's presses by key number, which would give player 1 each tie.
            while key == MENU or not scan >> key & 1:
                key = P1 + self._luck.below(4)
        self._scan ^= 1 << key
        return key

    def held(self) -> int:
        """The direction that was pressed last, while it stays down; else NO_KEY."""
        held = self._held
        return held if held != NO_KEY and self._down >> held & 1 else NO_KEY

    def jammed(self, now: int) -> int:
        """A bit for each key that has been down for too long to be held by a child."""
        old = [1 << key for key in range(KEY_COUNT) if since(now, self._edge_at[key]) > _STUCK_MS]
        return self._down & sum(old)

    def _grow_old(self) -> None:
        """Keeps old times a minute old, or they would seem new again when the ticks wrap."""
        now = self._board.ticks()
        key = self._oldest = (self._oldest + 1) % KEY_COUNT
        if since(now, self._edge_at[key]) > _LONGEST_WAIT_MS:
            self._edge_at[key] = since(now, _LONGEST_WAIT_MS)
        if since(now, self._shown_at) > _LONGEST_WAIT_MS:
            self._shown_at = since(now, _LONGEST_WAIT_MS)

    def _read_scan(self) -> bool:
        """Gathers the presses that share a time. Returns whether there were any."""
        event = self._event
        scan = 0
        while self._unread or self._board.read_key(event):
            if event.key == LOST_EVENTS:
                self._down = 0
                continue
            self._unread = scan != 0 and event.time != self.time
            if self._unread:
                break
            if self._is_press(event):
                scan |= 1 << event.key
                self.time = event.time
        directions = scan & 15
        # Two directions at once mean neither.
        self._scan = scan ^ directions if directions & (directions - 1) else scan
        return scan != 0

    def _is_press(self, event: KeyEvent) -> bool:
        # The first edge counts, since waiting for a contact to settle would reorder a close race.
        key = event.key
        settled = since(event.time, self._edge_at[key]) >= self._board.bounce_ms
        self._edge_at[key] = event.time
        self._down = self._down | 1 << key if event.pressed else self._down & ~(1 << key)
        if not (event.pressed and settled):
            return False
        if key < P1:
            self.let_go()
        return not 0 < since(self._shown_at, event.time) < _LONGEST_WAIT_MS
