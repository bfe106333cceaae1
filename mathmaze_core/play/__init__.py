"""A game in play: the Referee, the modes, the robot and the coach."""
