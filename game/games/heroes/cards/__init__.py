"""The cards of Hero of Heroes, and the vocabulary that they are written in."""
