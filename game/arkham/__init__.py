"""Arkham Gates."""
