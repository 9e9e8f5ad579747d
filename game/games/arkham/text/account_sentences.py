"""The sentences from which an investigator's night is told. Each has a form for either gender."""

from typing import NamedTuple

from game.text.language import phrase


class Sentence(NamedTuple):
    m: str
    f: str


Wordings = tuple[Sentence, ...]
"""Ways to say one thing, so that two accounts on a page do not read alike."""

CAME_LATE = (
    Sentence(
        phrase("He took up the case from another's hands."),
        phrase("She took up the case from another's hands."),
    ),
)
SEAL = (
    Sentence(
        phrase("The seal {at} is his: it shut the way {to}."),
        phrase("The seal {at} is hers: it shut the way {to}."),
    ),
    Sentence(
        phrase("He went {to}, came back, and sealed the gate {at}."),
        phrase("She went {to}, came back, and sealed the gate {at}."),
    ),
)
SEALS = (
    Sentence(
        phrase("The signs cut {at} are all in his hand."),
        phrase("The signs cut {at} are all in her hand."),
    ),
    Sentence(
        phrase("Gate after gate he sealed: {at}."),
        phrase("Gate after gate she sealed: {at}."),
    ),
)
CLOSING = (
    Sentence(
        phrase("From the gate {at} he found his way {to}, and on returning shut it."),
        phrase("From the gate {at} she found her way {to}, and on returning shut it."),
    ),
    Sentence(
        phrase("The gate {at} led {to} until he shut it."),
        phrase("The gate {at} led {to} until she shut it."),
    ),
)
CLOSINGS = (
    Sentence(
        phrase("There were gates {at}, and he shut them."),
        phrase("There were gates {at}, and she shut them."),
    ),
    Sentence(
        phrase("He shut the gates {at}."),
        phrase("She shut the gates {at}."),
    ),
)
KILL = (
    Sentence(
        phrase("{at} he met {monster}, and only he walked away."),
        phrase("{at} she met {monster}, and only she walked away."),
    ),
    Sentence(
        phrase("He killed once: it was {monster}, {at}."),
        phrase("She killed once: it was {monster}, {at}."),
    ),
)
KILLS = (
    Sentence(
        phrase("{count} died at his hands, and the worst was {foe}, {at}."),
        phrase("{count} died at her hands, and the worst was {foe}, {at}."),
    ),
    Sentence(
        phrase("Of the {count} that he put down, {monster} {at} died hardest."),
        phrase("Of the {count} that she put down, {monster} {at} died hardest."),
    ),
    Sentence(
        phrase("{count} crossed his path and went no farther, among them {foe} {at}."),
        phrase("{count} crossed her path and went no farther, among them {foe} {at}."),
    ),
)
BOSS = (
    Sentence(
        phrase("It was he who brought down {monster}, {at}."),
        phrase("It was she who brought down {monster}, {at}."),
    ),
)
RAID = (
    Sentence(
        phrase("The raid {at} was launched on his evidence."),
        phrase("The raid {at} was launched on her evidence."),
    ),
)
RUMOR = (
    Sentence(
        phrase("While the town whispered of {rumor}, he went and put a stop to it."),
        phrase("While the town whispered of {rumor}, she went and put a stop to it."),
    ),
)
SEEN_THROUGH = (
    Sentence(
        phrase("He saw the affair {affair} through to its end."),
        phrase("She saw the affair {affair} through to its end."),
    ),
    Sentence(
        phrase("Only he knows the whole of the affair {affair}."),
        phrase("Only she knows the whole of the affair {affair}."),
    ),
)
LEFT_OPEN = (
    Sentence(
        phrase("He never learned how the affair {affair} came out."),
        phrase("She never learned how the affair {affair} came out."),
    ),
)
INSANE = (
    Sentence(
        phrase("What he saw {at} was more than his mind could hold."),
        phrase("What she saw {at} was more than her mind could hold."),
    ),
    Sentence(
        phrase("{at} he began to laugh, and had to be led away."),
        phrase("{at} she began to laugh, and had to be led away."),
    ),
)
SENSELESS = (
    Sentence(
        phrase("{at} he was left for dead."),
        phrase("{at} she was left for dead."),
    ),
    Sentence(
        phrase("He was picked up {at}, barely breathing."),
        phrase("She was picked up {at}, barely breathing."),
    ),
)
LOST = (
    Sentence(
        phrase("He was lost {at}, and for a while was nowhere at all."),
        phrase("She was lost {at}, and for a while was nowhere at all."),
    ),
    Sentence(
        phrase("{at} he lost the way, and would not say afterward where he had been."),
        phrase("{at} she lost the way, and would not say afterward where she had been."),
    ),
)
JAILED = (
    Sentence(
        phrase("For his pains he was arrested {at}."),
        phrase("For her pains she was arrested {at}."),
    ),
)
ASKED = (
    Sentence(
        phrase("His was the quiet work: asking questions, most of them {at}."),
        phrase("Hers was the quiet work: asking questions, most of them {at}."),
    ),
)
WATCHED = (
    Sentence(
        phrase("The night asked little of him, but he did not go home."),
        phrase("The night asked little of her, but she did not go home."),
    ),
)
HURT_IT_MOST = (
    Sentence(
        phrase("When {name} woke, nobody hurt it more than he did."),
        phrase("When {name} woke, nobody hurt it more than she did."),
    ),
)
SHIELDED = (
    Sentence(
        phrase("In the last battle he stepped between {name} and a friend."),
        phrase("In the last battle she stepped between {name} and a friend."),
    ),
    Sentence(
        phrase("At the end he stood where a blow meant for another would fall."),
        phrase("At the end she stood where a blow meant for another would fall."),
    ),
)
WORKED_RITES = (
    Sentence(
        phrase("With the sky coming down, he spoke the rite and did not stumble."),
        phrase("With the sky coming down, she spoke the rite and did not stumble."),
    ),
    Sentence(
        phrase("In the last battle it was his voice that carried the rite."),
        phrase("In the last battle it was her voice that carried the rite."),
    ),
    Sentence(
        phrase("While others fought, he knelt in the street with the chalk."),
        phrase("While others fought, she knelt in the street with the chalk."),
    ),
)
FELL_IN_BATTLE = (
    Sentence(
        phrase("He was still facing {name} when it took him."),
        phrase("She was still facing {name} when it took her."),
    ),
    Sentence(
        phrase("He stood his ground before {name}, and nothing was found to bury."),
        phrase("She stood her ground before {name}, and nothing was found to bury."),
    ),
    Sentence(
        phrase("He held out against {name} a little longer than he could."),
        phrase("She held out against {name} a little longer than she could."),
    ),
)
DEVOURED = (
    Sentence(
        phrase("He was last seen {at}."),
        phrase("She was last seen {at}."),
    ),
)
NEVER_CAME_BACK = (
    Sentence(
        phrase("He strayed out of time and space {at}, and never found the way back."),
        phrase("She strayed out of time and space {at}, and never found the way back."),
    ),
)
GAVE_UP = (
    Sentence(
        phrase("At last he had had enough, and nobody blamed him."),
        phrase("At last she had had enough, and nobody blamed her."),
    ),
)
LAST_SEAL = (
    Sentence(
        phrase("The last sign of all was his."),
        phrase("The last sign of all was hers."),
    ),
)
LAST_GATE = (
    Sentence(
        phrase("When he turned away from the last gate, there were no more."),
        phrase("When she turned away from the last gate, there were no more."),
    ),
)
LAST_BLOW = (
    Sentence(
        phrase("The last blow was his, and {name} has all eternity to remember it."),
        phrase("The last blow was hers, and {name} has all eternity to remember it."),
    ),
)
HORRORS = {
    2: phrase("two horrors"),
    3: phrase("three horrors"),
    4: phrase("four horrors"),
    5: phrase("five horrors"),
    6: phrase("six horrors"),
    7: phrase("seven horrors"),
    8: phrase("eight horrors"),
    9: phrase("nine horrors"),
}
"""Small counts, which prose spells out."""
