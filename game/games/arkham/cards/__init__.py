"""The models of Arkham's cards, and the vocabulary that they are written in."""
