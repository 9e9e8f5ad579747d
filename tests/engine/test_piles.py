import pytest

from game.engine import Pile


def test_the_order_of_the_deal_leaves_no_trace():
    assert Pile.of("cab") == Pile.of("abc")


def test_any_card_in_the_bag_may_come_up_and_copies_count():
    assert Pile.of("aab").put_under("z").candidates() == ("a", "a", "b")


def test_cards_put_under_come_up_in_order_once_the_bag_is_empty():
    pile = Pile.of("a").put_under("z", "y").without("a")
    assert pile.candidates() == ("z",)
    assert pile.without("z").candidates() == ("y",)
    assert Pile().candidates() == ()


def test_a_search_reaches_the_bottom_only_when_the_bag_has_nothing_that_fits():
    pile = Pile.of("aB").put_under("Z", "Y")
    assert pile.candidates(str.isupper) == ("B",)
    assert pile.without("B").candidates(str.isupper) == ("Z",)


def test_a_revealed_card_lies_on_top_and_is_the_copy_that_is_taken():
    pile = Pile.of("aab").revealed("a")
    assert (pile.top, pile.candidates()) == (("a",), ("a", "b"))
    assert pile.revealed("a").top == ("a", "a")
    assert pile.without("a") == Pile.of("ab")


def test_a_reshuffle_returns_only_the_cards_that_it_names():
    pile = Pile.of("m").put_under("z", "a", "k").reshuffled("za")
    assert (pile.bag, pile.bottom, len(pile)) == (("a", "m", "z"), ("k",), 4)


def test_many_cards_leave_the_bag_at_once_as_they_would_one_by_one():
    pile = Pile.of("aabbc").put_under("a")
    assert pile.without_from_the_bag("bab") == pile.without("b").without("a").without("b")
    with pytest.raises(ValueError, match="'c' is not in the pile"):
        pile.without_from_the_bag("cc")
