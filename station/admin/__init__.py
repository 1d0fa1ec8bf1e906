"""What engineers do to a station. Whatever changes it checks the role and is audited."""
