"""The two papers' features: windows of a start-up, and frames of a vibration."""
