"""Looking through cards for what is printed on them."""

from game.pack_format import Model


def cards_of(section, adventure):
    return [card for card in section.values() if card.adventure == adventure]


def deck_of(catalogue, adventure):
    """By id, the Milestones of an adventure's own deck; for None, the common ones."""
    return {
        name: card
        for name, card in catalogue.milestones.items()
        if card.adventure == adventure and card.copies and not card.follows
    }


def fields_within(value):
    """Every (field, value) of a card, however deep; a tuple gives one pair for each member."""
    for field, held in value:
        for each in held if isinstance(held, tuple) else (held,):
            yield field, each
            if isinstance(each, Model):
                yield from fields_within(each)


def parts(cards, kind):
    return [each for card in cards for _, each in fields_within(card) if isinstance(each, kind)]
