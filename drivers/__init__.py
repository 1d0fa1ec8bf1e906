"""Where samples come from and how power is switched."""
