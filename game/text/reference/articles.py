"""The rules, read from the manual's own pages: docs/GAME-rules.md, and its translations.

A translation is in docs/CODE, or beside the language's catalogues.

Each `##` heading begins an article, and ends in `<a id="NAME" data-icon="WORD"></a>`. A link leads
to `term:WORD`, `card:ID`, `#NAME` or `GAME-rules.md#NAME`. What stands above the first article is
for the manual's readers alone, as are pictures, options' ids and the marks that tie rules to tests.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import count, pairwise, repeat
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from game.folders import MANUAL
from game.pack_format import ContentError, Problem, did_you_mean, refusal
from game.pack_format.limits import MAX_RULES_PAGE
from game.pack_format.locales import LocaleFolder
from game.pack_format.toml_files import read_text
from game.text.language import Language
from game.text.reference.prose import Address, Block, Paragraph, Span, Spans, Table, spans_in

_PAGE = "-rules.md"
_FOR_THE_MANUAL = re.compile(r"\s*<sup>[^<]*</sup>| \(`[\w-]+`\)|!\[[^]]*]\(\S+\)")
_TITLE = re.compile(r'(?P<title>.+) <a id="(?P<name>[\w-]+)" data-icon="(?P<icon>.+)"></a>')


class Article(NamedTuple):
    name: str
    title: str
    icon: str
    """A word of the game's that has an icon, or the name of an emblem."""
    blocks: tuple[Block, ...]


@cache
def english_pages() -> dict[str, Path]:
    """Return the manual's rules page of each game."""
    return {it.name.removesuffix(_PAGE): it for it in sorted(MANUAL.glob(f"*{_PAGE}"))}


@cache
def english_articles(game: str) -> tuple[Article, ...]:
    return read_articles(game, english_pages()[game].read_text("utf-8"))


@cache
def articles(game: str, say: Language) -> tuple[Article, ...]:
    """Return a game's rules, with the English for each article that is not translated."""
    translated, _ = translated_articles(game, say.code, say.folders)
    return tuple(translated.get(each.name, each) for each in english_articles(game))


def translated_articles(
    game: str, code: str, folders: Iterable[LocaleFolder]
) -> tuple[dict[str, Article], list[Problem]]:
    """Return a language's usable articles by name, and what is wrong with the others."""
    english = {each.name: each for each in english_articles(game)}
    known = set().union(*map(_links, english.values()))
    found: dict[str, Article] = {}
    problems: list[Problem] = []
    pages = [MANUAL / code / f"{game}{_PAGE}", *(it.find(f"{game}{_PAGE}") for it in folders)]
    for path in (page for page in pages if page and page.is_file()):
        try:
            page = _read_translated_page(game, path)
        except ContentError as error:
            problems += error.problems
            continue
        for article in page:
            if article.name not in english:
                fault = f"the English page has no such article{did_you_mean(article.name, english)}"
            elif strays := sorted(_links(article) - known):
                fault = f"links to {strays[0].name!r}, which the English page does not"
            else:
                found.setdefault(article.name, article._replace(icon=english[article.name].icon))
                continue
            problems.append(Problem(str(path), f"#{article.name}", fault))
    return found, problems


def _read_translated_page(game: str, path: Path) -> tuple[Article, ...]:
    """Return the articles of a translated rules page. Raises ContentError."""
    page = read_text(path, str(path))
    if len(page) > MAX_RULES_PAGE:
        raise refusal(str(path), f"is longer than {MAX_RULES_PAGE} characters")
    try:
        return read_articles(game, page)
    except ValueError as error:
        raise refusal(str(path), str(error)) from None


def _links(article: Article) -> set[Address]:
    return {span.link for span in spans_in(*article.blocks) if span.link}


def read_articles(game: str, page: str) -> tuple[Article, ...]:
    """Parse a rules page. Raises ValueError for what the window could not show."""
    tokens = MarkdownIt().enable("table").parse(_FOR_THE_MANUAL.sub("", page))
    nodes = SyntaxTreeNode(tokens).children
    starts = [place for place, node in enumerate(nodes) if node.tag == "h2"]
    return tuple(_article(game, *nodes[a:b]) for a, b in pairwise([*starts, len(nodes)]))


def _article(game: str, heading: SyntaxTreeNode, *body: SyntaxTreeNode) -> Article:
    if not (named := _TITLE.fullmatch(heading[0].content)):
        raise ValueError(f"the heading {heading[0].content!r} lacks its id or its icon")
    blocks = tuple(block for node in body for block in _blocks(game, node))
    return Article(named["name"], named["title"], named["icon"], blocks)


def _blocks(game: str, node: SyntaxTreeNode) -> Iterator[Block]:
    def spans(parent: SyntaxTreeNode) -> Spans:
        return tuple(_spans(game, parent, Span("")))

    match node.type:
        case "paragraph":
            yield Paragraph(spans(node))
        case "bullet_list" | "ordered_list":
            markers = repeat("•") if node.type == "bullet_list" else map("{}.".format, count(1))
            yield from map(Paragraph, map(spans, node.children), markers)
        case "table":
            rows = (row for part in node.children for row in part.children)
            yield Table(tuple(tuple(map(spans, row.children)) for row in rows))
        case _:
            raise ValueError(f"an article cannot hold a {node.type}")


def _spans(game: str, node: SyntaxTreeNode, manner: Span) -> Iterator[Span]:
    if node.type == "strong":
        manner = manner._replace(strong=True)
    elif node.type == "link":
        manner = manner._replace(link=_address(game, str(node.attrs["href"])))
    elif node.type == "softbreak":
        yield manner._replace(text=" ")
    elif node.type == "text" and node.content:
        yield manner._replace(text=node.content)
    elif node.type in ("code_inline", "html_inline"):
        raise ValueError(f"an article cannot hold {node.content!r}")
    for child in node.children:
        yield from _spans(game, child, manner)


def _address(game: str, target: str) -> Address:
    match re.split("([:#])", target):
        case "term", ":", word:
            return Address(game, "terms", word)
        case "card", ":", card:
            return Address(game, "cards", card)
        case page, "#", name:
            return Address(page.removesuffix(_PAGE) or game, "rules", name)
    raise ValueError(f"the link {target!r} leads to no term, card or article")
