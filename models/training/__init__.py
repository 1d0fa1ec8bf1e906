"""Fitting and validating station models. Only this part needs scikit-learn."""
