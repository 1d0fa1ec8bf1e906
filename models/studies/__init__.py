"""The two papers' experiments, on any labelled recordings. Start at `models.studies.run`."""
