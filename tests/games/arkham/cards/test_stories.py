"""The built-in stories and scars."""

from collections import Counter

from game.games.arkham.cards.catalogue import open_box


def what_it_does(mark):
    return mark.model_dump_json(include={"modifiers", "triggers", "power"})


def test_every_investigator_has_a_name_and_a_story_of_his_own():
    catalogue = open_box().catalogue
    assert {each.investigator for each in catalogue.stories.values()} == {*catalogue.investigators}
    assert all(each.full_name for each in catalogue.investigators.values())
    assert catalogue.marked_by.keys() == {*catalogue.gifts, *catalogue.griefs}


def test_there_are_twelve_injuries_and_twelve_madnesses_and_no_two_do_the_same():
    scars = open_box().catalogue.scars.values()
    assert Counter(each.vital for each in scars) == {"stamina": 12, "sanity": 12}
    assert len(set(map(what_it_does, scars))) == len(scars)
