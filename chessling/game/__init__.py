"""A game between two players: its terms, its clock, what they ask of each other, its result."""
