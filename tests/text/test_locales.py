import json
import shutil

import pytest
from babel.messages.pofile import read_po

from game.cli import main
from game.games import open_game
from game.pack_format import Declined, Text, reading
from game.packs import open_pack
from game.packs.checks import check_content
from game.text import language, language_names
from game.text.reference.articles import articles
from game.text.templates import write_catalogue
from tests.text.language_packs import HEADER, install_language

ROUND = 'msgid "Round {round}"\nmsgstr "%s"\n\nmsgid "Quit"\nmsgstr "Ende"\n'


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("GATES_AND_HEROES_HOME", str(tmp_path))


def run(capsys, *arguments):
    with pytest.raises(SystemExit) as stop:
        main(list(map(str, arguments)))
    return stop.value.code, *capsys.readouterr()


def test_a_pack_adds_a_language_that_falls_back_on_english():
    install_language("de", ROUND % "Runde {round}")
    say = language("de")
    assert language_names() == {"en": "English", "ru": "Русский", "de": "Deutsch"}
    assert (say("Round {round}", round=3), say("Load")) == ("Runde 3", "Load")
    assert say.plural("{n} clue", "{n} clues", 2) == "2 clues"


def test_a_zipped_pack_brings_its_language_and_no_toml_is_read_for_it(monkeypatch):
    pack = install_language("pt-br", name__txt="\ufeffBrasileiro\r\n")
    shutil.make_archive(str(pack), "zip", pack.parent, pack.name)
    shutil.rmtree(pack)
    (pack.parent / "broken.zip").write_bytes(b"PK\3\4")
    monkeypatch.delattr(reading, "_read")
    assert (language_names()["pt_BR"], language("pt_BR")("Quit")) == ("Brasileiro", "Ende")


def test_a_language_that_is_not_there_gives_way_to_the_next():
    assert [language("de", None, "ru").code, language("../ru").code] == ["ru", "en"]


def test_a_pack_cannot_change_the_games_own_translations():
    install_language("ru")
    assert language("ru")("Quit") != "Ende"


def test_a_cards_own_text_comes_before_a_catalogues_and_english_comes_last():
    install_language(
        "de",
        'msgctxt "card"\nmsgid "Hare"\nmsgstr "Hase {x}"\n\n'
        'msgctxt "card, as the object of a verb"\nmsgid "Hare"\nmsgstr "den Hasen"\n',
    )
    say = language("de")
    texts = [Text(en="Hare", de="Lampe"), Text(en="Hare", ru="Заяц"), Text(en="Fox", ru="Лиса")]
    assert list(map(say.text, texts)) == ["Lampe", "Hase {x}", "Fox"]
    cards = [
        Declined(name="Hare", accusative={"de": "Meister Lampe"}),
        Declined(name="Hare", accusative="Зайца"),
        Declined(name="Fox", accusative="Лису"),
    ]
    assert [say.as_object(card, "it") for card in cards] == ["Meister Lampe", "den Hasen", "it"]


def test_a_cards_text_in_an_unknown_language_is_refused():
    with pytest.raises(ValueError, match="'rus' is not a language's code"):
        Text(en="Hare", rus="Заяц")


@pytest.mark.parametrize(
    "translation",
    [
        "{round.__class__}",
        "{round[0]}",
        "{round!r}",
        "{round:{round.real}}",
        "{round:999999999}",
        "{round:|>999999999}",
        "{round:er|sie}",
        "{runde}",
        "{}",
        "{round",
        "\\t{round}",
        pytest.param("x" * 1001, id="long"),
    ],
)
def test_a_bad_translation_is_named_by_line_and_costs_only_itself(translation):
    pack = install_language("de", ROUND % translation)
    say = language("de")
    assert (say("Round {round}", round=3), say("Quit")) == ("Round 3", "Ende")
    (problem,) = check_content(pack).problems
    assert "scenes.po: line 4: " in problem
    assert open_pack(pack).id == "words_de"


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (HEADER + 'msgid "Load"\nmsgstr "Laden\n', 5),
        (HEADER + 'msgid "Load"\nmsgstr “Laden”\n', 5),
        (HEADER + '"Laden"\n#\n"Laden"\n', 6),
        (HEADER.replace("n != 1", "1 / n"), 1),
        (HEADER.replace("n != 1", "n"), 1),
        (HEADER.replace("n != 1", "__import__"), 1),
        (HEADER.replace("=2", "=99999999999") + 'msgid "a"\nmsgid_plural "b"\nmsgstr[0] "c"', 4),
    ],
)
def test_a_broken_catalogue_is_named_by_line_and_the_others_are_read(text, line):
    pack = install_language("de", common__po=text)
    assert (language("de")("Load"), language("de")("Quit")) == ("Load", "Ende")
    (problem,) = check_content(pack).problems
    assert f"common.po: line {line}: " in problem


def test_a_catalogue_as_notepad_saves_it_is_read():
    pack = install_language("de", 'msgid "Quit"\nmsgstr "Schließen"\n')
    path = pack / "locale" / "de" / "scenes.po"
    path.write_bytes(path.read_text("utf-8").replace("\n", "\r\n").encode("utf-16"))
    assert language("de")("Quit") == "Schließen"


def test_a_folder_that_is_named_for_no_language_is_reported():
    (problem,) = check_content(install_language("German")).problems
    assert "name it like de or pt_BR" in problem
    assert list(language_names()) == ["en", "ru"]


def test_each_article_of_the_rules_falls_back_on_english_by_itself():
    first, second, *rest = articles("heroes", language("en"))
    page = "".join(
        f'## Titel <a id="{name}" data-icon="none"></a>\n\n{text}\n\n'
        for name, text in ((first.name, "Los."), (second.name, "[Nichts](card:nothing)"))
    )
    pack = install_language("de", heroes_rules__md=page, saga_rules__md="## Ohne Namen")
    translated, *others = articles("heroes", language("de"))
    assert (translated.title, translated.icon, others) == ("Titel", first.icon, [second, *rest])
    assert articles("saga", language("de")) == articles("saga", language("en"))
    link, heading = check_content(pack).problems
    assert f"heroes-rules.md: #{second.name}: links to 'nothing'" in link
    assert "saga-rules.md: the heading 'Ohne Namen' lacks its id" in heading


def test_the_template_is_a_sound_pack_and_check_counts_what_is_filled_in(tmp_path, capsys):
    pack = tmp_path / "packs" / "german"
    assert run(capsys, "new-language", "de", pack)[0] == 0
    hero = next(iter(open_game("heroes").rules.box.catalogue.heroes.values()))
    for file, context, english in (("scenes", None, "Quit"), ("cards", "card", hero.name.en)):
        path = pack / "locale" / "de" / f"{file}.po"
        with path.open("rb") as source:
            catalog = read_po(source)
        catalog.get(english, context).string = "Ende"
        write_catalogue(path, catalog)
    assert run(capsys, "new-language", "de", pack)[0] == 1
    assert (language("de")("Quit"), language("de").text(hero.name)) == ("Ende", "Ende")
    code, out, _ = run(capsys, "check", pack, "--json")
    german = json.loads(out)["languages"]["de"]
    done = [german[part][0] for part in ("messages", "card_texts", "rules_articles")]
    assert (code, german["name"], done) == (0, "Deutsch", [1, 1, 0])


def test_lang_takes_only_a_language_that_is_there(capsys):
    install_language("de")
    code, _, error = run(capsys, "play", "--lang", "fr")
    assert code == 2
    assert "en, ru, de" in error
