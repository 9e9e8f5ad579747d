"""The words of the Kingdom and the Saga: whatever takes both games to tell."""
