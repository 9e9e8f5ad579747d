"""The mechanics of the towns on the extra boards, one to a module.

A town uses those that its entry and its map name, and no rule knows any town by its id.
`routes` finds the ways by train and by boat.
"""
