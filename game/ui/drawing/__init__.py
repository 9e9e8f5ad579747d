"""Colours, type and pictures, and the canvas that they are put on."""
