"""Stand-ins for hardware at the level of the wire, which the real libraries talk to."""
