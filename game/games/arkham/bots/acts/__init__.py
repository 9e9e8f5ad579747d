"""The battle in acts, as every level plays it. The unit is one hit.

`values` says what a life, a wound and each rite are worth, and `stands` shares out a round's work.
"""
