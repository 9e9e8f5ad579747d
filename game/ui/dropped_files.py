"""Opening a pack or a save that is dropped on the window.

The games are imported only then, since the title screen does without them.
"""

from pathlib import Path

from game.file_names import name_key
from game.pack_format import MANIFEST
from game.saves import SaveError
from game.ui.app import App
from game.ui.scenes.question import QuestionScene

_ARCHIVES = (".zip", ".rar", ".7z")
"""Only a zip can be installed, but the Packs screen is the one to say so."""


def open_dropped_file(app: App, path: Path) -> None:
    """Install a pack, or import a save and, unless a game is being played, show it in the list."""
    from game.session import import_save
    from game.ui.scenes.load import LoadScene
    from game.ui.scenes.packs import install_dropped_pack
    from game.ui.scenes.table import TableScene

    is_playing = any(isinstance(scene, TableScene) for scene in app.scenes)
    if path.suffix.lower() in _ARCHIVES or name_key(path.name) == MANIFEST or path.is_dir():
        install_dropped_pack(app, path, is_playing)
        return
    try:
        imported = import_save(path)
    except SaveError as error:
        app.warn(error)
        return
    if is_playing:
        app.push(QuestionScene(app, app.say("Imported"), app.say("It is among the saved games.")))
    else:
        app.pop_to_title()
        app.push(saves := LoadScene(app))
        saves.show_imported(imported)
