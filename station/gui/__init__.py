"""The window. Only this package imports Qt."""

import PySide6.QtCore  # noqa: F401  (pyqtgraph uses whichever Qt is imported first)
