"""Physical measurements, with units, for the guard and for fixed limits."""
