"""The application: the test cycle, its records, the window and the command line."""
