"""The commands, their arguments, and what they print."""

import json
import os
import sys
import time
from importlib import metadata
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, BadParameter, Exit, Option, Typer

from game.ai import plan_matches
from game.cli.arguments import parse_picks, parse_seats, parse_size, require_known
from game.cli.benchmark import GROUPS, run_bench
from game.cli.simulation import run_batch
from game.cli.window import draw_picture, open_window
from game.engine import Changed
from game.games import GAMES, open_game
from game.pack_format.locales import ENGLISH, language_code
from game.pack_format.model import OWNER_MARK
from game.packs import open_pack
from game.packs.card_sets import card_sets
from game.packs.checks import check_content
from game.packs.starter import write_starter
from game.saves import SaveError, state_hash
from game.session import SavedGame, read_game
from game.text.locales import find_languages
from game.text.templates import write_template

app = Typer(
    help="Gates & Heroes. With no command, it opens the window.",
    add_completion=False,
    pretty_exceptions_enable=False,
    # Plain messages are not wrapped or boxed, so a script can search them.
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _installed_language(code: str | None) -> str | None:
    if code is not None:
        require_known("--lang", [code], list(find_languages()))
    return code


_PICKS = sorted({key for spec in GAMES.values() for key in spec.table_picks + spec.seat_picks})
# Not checked by typer: the reader of saves has the better messages.
SavePath = Annotated[Path, Argument(metavar="SAVE", help="A saved game.", readable=False)]
LangFlag = Annotated[
    str | None,
    Option(
        metavar="CODE",
        help="In place of the language in the settings: en, ru, or one that a pack brings.",
        callback=_installed_language,
    ),
]
JsonFlag = Annotated[bool, Option("--json", help="Print one JSON object and nothing else.")]


def _print_version(is_asked: bool) -> None:
    if is_asked:
        print(f"gates-and-heroes {metadata.version('gates-and-heroes')}")
        raise Exit


@app.callback()
def common_options(
    version: Annotated[
        bool, Option("--version", help="Print the version.", callback=_print_version, is_eager=True)
    ] = False,
) -> None:
    pass


@app.command()
def play(
    save: Annotated[Path | None, Argument(help="A game to go on with.", readable=False)] = None,
    lang: LangFlag = None,
) -> None:
    """Open the window."""
    open_window(save, lang)


@app.command()
def simulate(
    game: Annotated[str, Argument(help=f"One of: {', '.join(GAMES)}.")],
    games: Annotated[int, Option(min=1, metavar="N", help="How many games to play.")] = 100,
    seats: Annotated[str, Option(help="A number, or a range like 1-8 to rotate through.")] = "4",
    ai: Annotated[str, Option(help="Levels, with commas; they rotate through seats.")] = "normal",
    seed: Annotated[int, Option(help="The same seed gives the same games.")] = 1,
    option: Annotated[
        list[str] | None, Option(metavar="NAME", help="A rules option; may be repeated.")
    ] = None,
    pick: Annotated[
        list[str] | None,
        Option(metavar="KEY=VALUE", help=f"KEY is one of: {', '.join(_PICKS)}."),
    ] = None,
    pack: Annotated[
        list[Path] | None,
        Option(metavar="PATH", exists=True, help="A pack's folder or zip; may be repeated."),
    ] = None,
    jobs: Annotated[
        int, Option(min=1, metavar="N", help="How many processes may play at once.")
    ] = 1,
    save_dir: Annotated[Path | None, Option(file_okay=False, help="Save each game here.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Play games between bots, and count how they end."""
    require_known("GAME", [game], GAMES)
    levels = [level.strip() for level in ai.split(",")]
    options = sorted(set(option or ()))
    packs = {path: open_pack(path) for path in pack or ()}
    opened = open_game(game, GAMES[game].packs_in_play(options, set(packs.values())))
    for path in (path for path, each in packs.items() if each not in opened.added):
        raise BadParameter(f"{path} has no cards for this game of {game}", param_hint="--pack")
    require_known("--ai", levels, opened.bots)
    require_known("--option", options, opened.options)
    picks = parse_picks(pick or (), GAMES[game].seat_picks)
    matches = plan_matches(games, parse_seats(seats, opened.seats), levels, options, seed, *picks)
    began = time.perf_counter()
    tally = run_batch(opened, matches, games, len(levels), min(jobs, os.cpu_count() or 1), save_dir)
    seconds = round(time.perf_counter() - began, 3)
    if as_json:
        endings = dict(sorted(tally.endings.items()))
        _print_json(
            games=tally.games,
            finished=tally.finished,
            wins=tally.wins,
            endings=endings,
            decisions=tally.decisions,
            seconds=seconds,
        )
        return
    print(f"Finished: {tally.finished} of {tally.games}, in {seconds:.1f} s")
    print(f"Decisions: {tally.decisions}")
    for level, wins in zip(levels, tally.wins, strict=True):
        print(f"Won by {level}: {wins} ({wins / tally.games:.1%})")
    for reason, count in tally.endings.most_common():
        print(f"Ending {reason}: {count}")


@app.command()
def verify(save: SavePath, as_json: JsonFlag = False) -> None:
    """Check every line of a save, and change nothing."""
    try:
        saved = read_game(save)
    except SaveError as error:
        if as_json:
            _print_json(ok=False, format=None, events=None, state_hash=None, **_as_json(error))
        raise
    version, events, state = saved.log.header.format, _events_in(saved), state_hash(saved.states)
    for notice in saved.notices:
        print(f"note: {notice}", file=sys.stderr)
    if as_json:
        notices = [_as_json(notice) for notice in saved.notices]
        _print_json(ok=True, format=version, events=events, state_hash=state, notices=notices)
    else:
        print(f"ok: format {version}, {events} events, state {state}")


@app.command()
def check(
    target: Annotated[
        Path | None,
        Argument(metavar="[PACK_OR_MAP]", help="By default, all that is built in.", readable=False),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Validate cards, maps and languages, and say how much of each language is translated."""
    report = check_content(target)
    counts = dict(sorted(report.counts.items()))
    for problem in report.problems:
        print(problem, file=sys.stderr)
    if as_json:
        languages = {code: each._asdict() for code, each in report.languages.items()}
        _print_json(
            ok=not report.problems, problems=report.problems, counts=counts, languages=languages
        )
    elif not report.problems:
        print("ok", *(f"{kind}: {count}" for kind, count in counts.items()), sep="\n")
        for code, progress in report.languages.items():
            print(f"language {code}: {progress}")
    if report.problems:
        raise Exit(1)


@app.command()
def new_pack(folder: Annotated[Path, Argument(metavar="DIR", help="A new folder.")]) -> None:
    """Write a small working pack to start from."""
    name = write_starter(folder)
    print(f"Wrote the pack {name} in {folder}. To try it:")
    place = f'"{folder}"' if " " in str(folder) else folder
    print(f"  gates-and-heroes check {place}")
    for game, cards in card_sets().items():
        for key, entry in cards.starter_picks.items():
            pick = f"{key}={name}{OWNER_MARK}{entry}"
            print(f"  gates-and-heroes simulate {game} --pack {place} --pick {pick}")


@app.command()
def new_language(
    code: Annotated[str, Argument(help="The language's code, such as de or pt_BR.")],
    folder: Annotated[Path, Argument(metavar="DIR", help="A new folder, or a pack's.")],
) -> None:
    """Write empty catalogues and the rules pages, for a translator to fill in."""
    known = language_code(code)
    if known is None or known == ENGLISH:
        message = f"{code!r} is not the code of a language to translate into, such as de or pt_BR"
        raise BadParameter(message, param_hint="CODE")
    print(f"Wrote the files to translate in {write_template(known, folder)}.")


@app.command()
def screenshot(
    save: SavePath,
    out: Annotated[Path, Option(metavar="PNG", dir_okay=False, help="The picture to write.")],
    size: Annotated[str, Option(metavar="WxH", help="Its size in pixels.")] = "1920x1080",
    lang: LangFlag = None,
    at: Annotated[
        int | None, Option(min=0, metavar="EVENT", help="Show the table after this many events.")
    ] = None,
) -> None:
    """Draw a save's table to a picture. Needs no display."""
    pixels = parse_size(size)
    # This also keeps a slip of the hand from drawing over a save.
    if out.suffix.lower() != ".png":
        raise BadParameter(f"{out} does not end in .png", param_hint="--out")
    if not out.parent.is_dir():
        raise BadParameter(f"there is no folder {out.parent}", param_hint="--out")
    if at is not None and at > (events := _events_in(read_game(save))):
        raise BadParameter(f"the save has only {events} events", param_hint="--at")
    draw_picture(save, out, pixels, lang, at)


@app.command()
def bench(
    groups: Annotated[
        list[str] | None,
        Argument(metavar="[GROUP]...", help=f"Any of: {', '.join(GROUPS)}. By default, all."),
    ] = None,
    events: Annotated[
        int, Option(min=100, max=100_000, metavar="N", help="The length of the shorter save.")
    ] = 100_000,
    as_json: JsonFlag = False,
) -> None:
    """Time what a player waits for, and the engine."""
    require_known("GROUP", groups or (), GROUPS)
    figures = run_bench(groups or GROUPS, events)
    if as_json:
        _print_json(**figures)
    else:
        print(*(f"{key}: {figure}" for key, figure in figures.items()), sep="\n")


def _events_in(saved: SavedGame) -> int:
    return sum(type(record) is Changed for record in saved.records)


def _as_json(error: SaveError) -> dict[str, Any]:
    return {"problem": error.problem, "line": error.line, "message": str(error)}


def _print_json(**fields: Any) -> None:
    print(json.dumps(fields))
