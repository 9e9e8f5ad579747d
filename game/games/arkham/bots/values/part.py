"""The base of an appraisal's parts."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.games.arkham.bots.appraisal import Appraisal


class Part:
    """Values one kind of thing for one investigator. It reaches the other parts through `me`."""

    def __init__(self, me: "Appraisal") -> None:
        self.me = me
        self.outlook = me.outlook
        self.sheet = me.sheet
        self.state = me.state
        self.prices = me.prices
        self.catalogue = me.catalogue
