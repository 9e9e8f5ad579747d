"""Arkham Gates on the screen."""
