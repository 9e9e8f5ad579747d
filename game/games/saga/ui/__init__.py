"""The Kingdom and the Saga in the window, made of the two games' own views."""
