from pygame import Surface

from game.ui.drawing.surface_cache import SurfaceCache


def kept(cache):
    return [key for key in "abcd" if cache.find(key)]


def test_the_least_recently_used_go_first_also_when_the_limit_changes():
    cache = SurfaceCache(300)
    for key in "abc":
        cache.keep(key, Surface((10, 10)))
    cache.find("a")
    cache.most = 200
    cache.keep("d", Surface((10, 10)))
    assert kept(cache) == ["a", "d"]


def test_a_surface_over_the_limit_is_returned_and_pushes_out_nothing():
    cache, large = SurfaceCache(100), Surface((20, 20))
    cache.keep("a", Surface((10, 10)))
    assert cache.keep("b", large) is large
    assert kept(cache) == ["a"]
