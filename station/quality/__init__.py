"""Traceability and quality: who may be tested, what stops the line, and what the tests show."""
