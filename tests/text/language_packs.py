"""Writing a player's pack that brings a language."""

from game import folders

HEADER = 'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=n != 1;\\n"\n\n'
"""Three lines, so the first message is on line 4."""


def install_language(code, messages='msgid "Quit"\nmsgstr "Ende"\n', **files):
    """Return the pack's folder. In the names of further files, _ stands for - and __ for a dot."""
    pack = folders.packs_folder() / f"words_{code.lower()}"
    folder = pack / "locale" / code
    folder.mkdir(parents=True)
    (pack / "pack.toml").write_text(f'format = 1\nid = "{pack.name}"\nversion = 1\nname = "Words"')
    (folder / "scenes.po").write_text(HEADER + messages, "utf-8")
    for name, text in files.items():
        (folder / name.replace("__", ".").replace("_", "-")).write_text(text, "utf-8")
    return pack
