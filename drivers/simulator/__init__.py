"""A rig made of equations. Its fault sizes are assumptions, not measurements."""
