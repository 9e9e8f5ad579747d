"""What things are worth, in clues, with a module for each kind of thing.

`effects` values them for an average investigator. The other parts value them for one
investigator as he stands, and an `Appraisal` holds one of each.
"""
