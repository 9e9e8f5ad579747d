"""A bot's reason is true of its deed, and stands on the line that tells of that deed."""

import re

import pytest

from game.engine import Chosen
from game.games.arkham import options as town
from game.games.arkham.cards.catalogue import open_box as town_box
from game.games.arkham.position import Position as Town
from game.games.arkham.text import Narrator as TownNarrator
from game.games.arkham.text.motives import why as why_in_town
from game.games.heroes import options as road
from game.games.heroes.cards.catalogue import open_box as road_box
from game.games.heroes.position import Position as Road
from game.games.heroes.text import Narrator as RoadNarrator
from game.games.heroes.text.motives import why as why_on_the_road
from game.text import language
from game.ui.drawing.theme import SEAT_COLOURS
from tests.ui.transcripts import ALL_OPTIONS, Transcript

EN = language("en")
PROMISES = {
    "for the clues": "clue",
    "for the money": r"\$|loan|retainer",
    "to recover": "[Rr]ecover|[Rr]estore",
    "to be rid of a curse": "curse",
    "for better gear": "item|weapon|tome|[Tt]akes? ",
    "to learn a spell": "spell",
    "to learn a skill": "skill",
    "to find an ally": "all(y|ies)",
    "for a blessing": "blessed",
    "for the Deputy's badge": "Deputy",
    "to get a gate closed": "[Cc]lose",
    "to buy time": "falls by",
    "to save time": "movement point|anywhere|[Rr]eturn",
    "to be rid of a monster": "monster|to the cup",
    "there are powers to pay for": "Mana",
    "for the Experience": r"[Gg]ain.* Experience",
    "for the spoils": "[Dd]raw|[Tt]ake|[Ss]teal",
    "for the company": "companion",
    "to cover ground": "forward",
    "to see what lies ahead": "[Tt]urns? up",
}
"""What the button of an offer or a power must say, for each reason that names a gain."""
DEEDS = {
    "SetSliders": "moves the sliders",
    "Walk": "walks|takes the train|by boat|goes [0-9]",
    "Drive": "walks|moves",
    "Fetch": "by boat",
    "PickSpace": "moves|reappears|comes back",
    "Use": r" uses | casts | reads | calls on |\)$",
    "Give": "hands",
    "Take": "hands",
    "RepayLoan": "owes the Bank nothing",
    "GiveEvidence": "towards the raid|gives up a",
    "BreakJail": "tries the bars",
    "Fight": "fights",
    "Wield": "readies",
    "Shield": "shields a companion",
    "WorkRite": "begins a rite",
    "SpendClue": "spends a clue",
    "HaveEncounter": "has an encounter",
    "Buy": "gains|buys",
    "PickCard": "gains|along|loses|discards",
    "Seal": "sets a seal",
    "Accept": "chooses",
    "Evade": "slip past",
    "Flee": "flee",
    "Close": "on the gate",
    "PickSeat": "picks",
    "TryTask": "Rumor",
    "Pass": "stays|no seal|gate open|dice stand|no deal",
    "AttackMonster": "takes on",
    "AttackHero": "attacks",
    "Retreat": "retreats",
    "Equip": "takes up|puts on|equips|swaps",
    "PickUp": "picks up",
    "Sell": "sells",
    "Agree": "pays|in exchange for",
    "Haggle": "offers a service",
    "PickLock": "tries the lock",
    "Catch": "tries to catch",
    **dict.fromkeys(("PickItem", "Discard"), "discards|loses the Trick|picks up"),
    **dict.fromkeys(("PickMonsterTrophy", "PickGateTrophy", "PickTrophy"), "gives up a"),
}
"""How the log tells of each kind of option."""
TOLD_OF_THE_OTHER_PARTY = ("Take", "Agree", "Fetch")
MIXED = ("normal", "easy", "normal", "random")
GAMES = [
    pytest.param("arkham", MIXED, 1, ALL_OPTIONS, marks=pytest.mark.sample),
    pytest.param("heroes", MIXED, 1, (), marks=pytest.mark.sample),
    *(("arkham", ("normal", "easy", "normal"), n, ALL_OPTIONS * (n % 2)) for n in range(2, 10)),
    *(("heroes", ("normal", "easy", "normal"), n, ()) for n in range(2, 5)),
    ("arkham", ("hard", "normal"), 1, ()),
    ("heroes", ("hard", "normal"), 1, ()),
]


def why(option, motive):
    words = why_in_town if isinstance(option, town.ArkhamOption) else why_on_the_road
    return words(EN, option, motive)


def narrator_of(table, option):
    if isinstance(option, town.ArkhamOption):
        return TownNarrator(EN, Town(town_box().catalogue, table.states["arkham"]))
    return RoadNarrator(EN, Road(road_box().catalogue, table.states["heroes"]))


@pytest.mark.parametrize(("name", "levels", "seed", "options"), GAMES)
def test_every_reason_fits_its_deed(name, levels, seed, options):
    """A hint gives the same reason for the same advice, so each pick is judged as a hint is."""
    promised = []

    def judge(table, advice):
        option, reason, asked = advice.option, why(advice.option, advice.motive), table.decision
        if isinstance(option, town.SetSliders):
            now = table.states["arkham"].sheets[option.seat].sliders
            speed, fight, lore = (new > old for new, old in zip(option.stops, now, strict=True))
            assert speed or reason != "to get further"
            assert fight or reason != "to be ready for a fight"
            assert fight or lore or reason != "to be ready to close a gate"
        is_aid = type(asked.question).__name__ == "Check"
        is_a_card = isinstance(option, town.Accept | town.Use | road.Accept | road.Use)
        if is_a_card and not is_aid and reason in PROMISES:
            label = narrator_of(table, option).option(asked.question, option)
            assert re.search(PROMISES[reason], label.detail), (label, reason)
            promised.append(reason)
        if isinstance(option, road.Accept):
            hero = table.states["heroes"].sheets[option.seat]
            assert hero.wounds or hero.companion_wounds or reason != "to recover"
            assert hero.spent or reason != "there are powers to pay for"

    played = Transcript(name, levels, seed, options, on_advice=judge)
    reasoned = [line for line in played.told("en")[1] if line.reason]
    for line in reasoned:
        if line.reason == "on a whim":  # It is true of whatever a random bot does.
            continue
        if line.reason == "not worth spending more on":
            assert " check " in line.text
            continue
        option = next(
            record.option
            for record in reversed(played.table.records[: line.at + 1])
            if isinstance(record, Chosen) and why(record.option, record.motive) == line.reason
        )
        assert re.search(DEEDS[type(option).__name__], line.text), (option, line.wording)
        if type(option).__name__ not in TOLD_OF_THE_OTHER_PARTY:
            assert line.mark == SEAT_COLOURS[option.seat], line.wording
    assert promised
    assert len(reasoned) > 20
    in_russian = [line.at for line in played.told("ru")[1] if line.reason]
    assert in_russian == [line.at for line in reasoned]
