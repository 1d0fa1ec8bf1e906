"""Motor power: granted for a bounded time, and off however the station stops."""

GUARDIAN_FLAG = "--power-guardian"
