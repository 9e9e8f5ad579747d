"""Gaining a status, losing one, and meeting a fate, each in two persons."""

from game.games.arkham.cards.terms import Status
from game.text.language import phrase
from game.text.voice import Verb

BECOMING: dict[Status, Verb] = {
    "blessed": (phrase("become blessed"), phrase("is blessed")),
    "cursed": (phrase("become cursed"), phrase("is cursed")),
    "retainer": (phrase("gain a retainer"), phrase("gains a retainer")),
    "loan": (phrase("take a bank loan"), phrase("takes a bank loan")),
    "deputy": (phrase("become the Deputy"), phrase("becomes the Deputy")),
    "member": (phrase("join the Lodge"), phrase("joins the Lodge")),
}
ENDING: dict[Status, Verb] = {
    "blessed": (phrase("lose your blessing"), phrase("loses their blessing")),
    "cursed": (phrase("be rid of your curse"), phrase("is rid of their curse")),
    "retainer": (phrase("lose your retainer"), phrase("loses their retainer")),
    "member": (phrase("leave the Lodge"), phrase("leaves the Lodge")),
}
FATES: dict[str, Verb] = {
    "delayed": (phrase("you are delayed"), phrase("is delayed")),
    "arrested": (phrase("you are arrested"), phrase("is arrested")),
    "lost": (phrase("you are lost between worlds"), phrase("is lost between worlds")),
    "devoured": (phrase("you are devoured"), phrase("is devoured")),
}
