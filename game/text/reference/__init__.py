"""The words of the reference: the rules' articles, the glossary, and searching them."""
