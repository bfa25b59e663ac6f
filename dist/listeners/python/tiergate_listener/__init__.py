"""Hears pytest and unittest from a folder on PYTHONPATH, which also holds the step's settings."""

import os

FOLDER = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
