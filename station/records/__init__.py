"""Everything that the station keeps, in one SQLite database."""
