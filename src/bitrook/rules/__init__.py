"""What a Python caller holds: boards, moves, pieces, sets of squares, outcomes and reasons."""
