"""A stage of the journey: the round's table and screens, with twists, stars and lessons."""
