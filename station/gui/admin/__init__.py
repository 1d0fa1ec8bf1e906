"""The Admin tab: a page for each step from a new motor type to a released model."""
