"""The words of the reference: the rules' articles, and the search."""
