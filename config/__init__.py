"""Settings, recipes and the few types that every other package shares."""
