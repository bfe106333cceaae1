"""The Referee's words: what a player can do, and what can happen."""

# Actions 0 to 3 are the D-pad, numbered as the grid's directions.
PRESS = 4  # a player's own button: call, turn a sign, or hand in
PAUSE = 5
GO_ON = 6
HINT = 7
SKIP = 8  # a vote to see the answer
TAKE_BACK_VOTES = 9
LEAVE = 10

# What happened is a set of these bits, so that saying it allocates nothing.
NOTHING = 0
NEW_PHASE = 1
BEAT = 2  # the countdown or a verdict has moved on
LIT = 8  # a long search has lit one more card
STEPPED = 16
REFUSED = 32
ROUTE_SPENT = 64
VOTED = 128
HINTED = 256
JUDGED = 512
KEEP = 1024  # the game as it now stands should outlive a power cut
