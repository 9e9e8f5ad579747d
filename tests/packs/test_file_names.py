"""Zips as people's archivers write them, and names as their systems spell them."""

import stat
import struct
import sys
import zlib
from zipfile import ZIP_BZIP2, ZipFile, ZipInfo

import pytest

from game.boards import load_tiles
from game.file_names import portable_name
from game.pack_format import ContentError
from game.packs import install_pack, list_packs, open_pack, portrait_of
from game.packs.checks import check_content

pytestmark = pytest.mark.slow

ARROWS, TILESET = "maps/tiles/tracks/arrows.png", "maps/tracks/arrows.tsx"


class Unflagged(ZipInfo):
    """A member whose name is written in an encoding that the zip does not declare."""

    def __init__(self, name, encoding):
        super().__init__(name)
        self.written = name.encode(encoding, errors="replace")

    def _encodeFilenameFlags(self):  # noqa: N802
        return self.written, self.flag_bits


def files_in(folder):
    files = (each for each in folder.rglob("*") if each.is_file())
    return {each.relative_to(folder).as_posix(): each.read_bytes() for each in files}


def zip_of(draft, member=lambda name: f"orchard/{name}", more=()):
    with ZipFile(path := draft.folder.with_suffix(".zip"), "w") as archive:
        for name, content in files_in(draft.folder).items():
            archive.writestr(member(name), content)
        for name, content in more:
            archive.writestr(name, content)
    return path


def rename_arrows(draft, on_disk, in_the_tileset=None):
    (image := draft.folder / ARROWS).rename(image.with_name(on_disk))
    draft.edit(TILESET, "arrows.png", in_the_tileset or on_disk)


def marked(name, mode):
    member = ZipInfo(name)
    member.external_attr = mode << 16
    return member


@pytest.mark.sample
@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("cp866", "стрелки"),
        ("cp866", "рай"),  # these bytes are sound UTF-8 too
        ("cp437", "flèches"),
        ("cp850", "direção"),
        ("cp852", "strzałki"),
        ("cp932", "表示"),  # the second byte is that of a backslash
        ("gbk", "箭头"),
        ("utf-8", "стрелки"),
    ],
)
def test_a_zip_in_any_windows_code_page_installs_whole(draft, encoding, name):
    rename_arrows(draft, f"{name}.png")
    pack = install_pack(zip_of(draft, lambda file: Unflagged(f"{name}/{file}", encoding)))
    assert files_in(pack.folder) == files_in(draft.folder)


@pytest.mark.parametrize(("encoding", "name"), [("cp437", "Léeme.txt"), ("cp866", "Сказкаv2.txt")])
def test_a_name_that_no_map_calls_for_is_kept_too(draft, encoding, name):
    pack = install_pack(zip_of(draft, more=[(Unflagged(f"orchard/{name}", encoding), "hello")]))
    assert (pack.folder / name).read_text() == "hello"


def test_the_unicode_name_that_an_archiver_adds_is_believed(draft):
    member = Unflagged("orchard/Κήπος.txt", "ascii")
    field = struct.pack("<BI", 1, zlib.crc32(member.written)) + member.filename.encode()
    member.extra = struct.pack("<HH", 0x7075, len(field)) + field
    assert (install_pack(zip_of(draft, more=[(member, "")])).folder / "Κήπος.txt").exists()


@pytest.mark.parametrize(
    ("prefix", "slash", "more"),
    [
        ("orchard\\", "\\", [("orchard\\maps\\", "")]),
        ("./", "/", [("./", "")]),
        ("Downloads/new/orchard/", "/", []),
        ("", "/", [("/", "")]),
        ("", "/", [(marked("maps", stat.S_IFDIR), "")]),
        ("", "/", [(".DS_Store", ""), ("maps/Thumbs.db", ""), ("._pack.toml", "\0\5")]),
        ("", "/", [(f"__MACOSX/._{number}", "") for number in range(2001)]),
        ("", "/", [(marked(".#pack.toml", stat.S_IFLNK), "an editor's lock")]),
    ],
    ids=["backslashes", "dot", "nested", "root", "bare folder", "litter", "much litter", "lock"],
)
def test_however_it_is_wrapped_it_is_the_same_files(draft, prefix, slash, more):
    pack = install_pack(zip_of(draft, lambda name: prefix + name.replace("/", slash), more))
    assert files_in(pack.folder) == files_in(draft.folder)


def test_a_folder_unzipped_within_several_others_is_found(draft, tmp_path):
    (tmp_path / "a" / "b").mkdir(parents=True)
    draft.folder.rename(tmp_path / "a" / "b" / "c")
    assert open_pack(tmp_path / "a").id == "orchard"


def test_what_lies_beside_the_pack_or_is_hidden_or_of_no_known_kind_is_kept(draft):
    more = {
        "LICENSE": "1",
        "pyproject.toml": "[tool.ruff]",
        "old/first.tmx": "2",
        "orchard/.notes": "3",
        "orchard/cover.psd": "4",
    }
    path = zip_of(draft, more=more.items())
    assert {each.encode() for each in more.values()} <= {
        *files_in(install_pack(path).folder).values()
    }
    assert (check_content(path).problems, open_pack(path).digest) == (
        [],
        open_pack(draft.folder).digest,
    )


@pytest.mark.parametrize("name", ["more.toml", "orchard/...and more.toml"])
def test_cards_that_would_not_be_read_are_named(draft, name):
    path = zip_of(draft, more=[(name, "[items.orchard__hat]".encode("utf-16"))])
    [problem] = check_content(path).problems
    assert "more.toml: has cards that are not read" in problem
    install_pack(path)
    assert [problem.endswith(str(flaw)) for flaw in list_packs()[0].flaws] == [True]


@pytest.mark.parametrize(
    ("name", "kept"),
    [
        ("which way?.png", "which way%3F.png"),
        ("left:right.png", "left%3Aright.png"),
        ("aux.png", "aux_.png"),
        ("etc./a.png", "etc%2E/a.png"),
        ("auxiliary.png", "auxiliary.png"),
    ],
)
def test_a_name_that_windows_cannot_hold_is_respelt_and_still_found(draft, name, kept):
    draft.edit(TILESET, "arrows.png", name)
    pack = install_pack(zip_of(draft, lambda file: file.replace("arrows.png", name)))
    images = {tile.image for tile in load_tiles(pack.folder / draft.track)}
    assert pack.folder / "maps/tiles/tracks" / kept in images
    assert portable_name(kept) == kept


@pytest.mark.skipif(sys.platform == "win32", reason="no folder there has such a file")
def test_such_a_name_is_found_in_a_folder_too(draft):
    rename_arrows(draft, "which way?.png")
    assert draft.problems == []


@pytest.mark.parametrize("names", [("Read.txt", "read.txt"), ("й.txt", "и\u0306.txt")])
def test_two_names_that_some_system_takes_for_one_fail_check_and_neither_is_lost(draft, names):
    path = zip_of(draft, more=[(f"orchard/{name}", name) for name in names])
    [problem] = check_content(path).problems
    assert "rename" in problem
    draft.write(names[0], "")
    if (draft.folder / names[1]).exists():
        with pytest.raises(ContentError, match="takes it for another"):
            install_pack(path)
    else:
        folder = install_pack(path).folder
        assert tuple((folder / name).read_text("utf-8") for name in names) == names


@pytest.mark.parametrize(
    ("field", "value", "said"),
    [
        ("flag_bits", 1, "has a password"),
        ("compress_type", 9, "is compressed with Deflate64; unpack the zip"),
        ("compress_type", ZIP_BZIP2, "is compressed with BZip2"),
        ("external_attr", stat.S_IFLNK << 16, "is a link"),
        ("CRC", 1, "Bad CRC"),
        ("filename", "orchard/pack.toml/notes", "rename it"),
    ],
)
def test_a_file_that_cannot_be_unpacked_is_named_and_nothing_is_installed(
    draft, home, field, value, said
):
    with ZipFile(path := zip_of(draft), "a") as archive:
        archive.writestr(value if field == "filename" else "orchard/notes", "hello")
        setattr(archive.infolist()[-1], field, value)
    with pytest.raises(ContentError, match=said) as refusal:
        install_pack(path)
    assert ("notes" in str(refusal.value), home.exists()) == (True, False)


@pytest.mark.parametrize(
    ("member", "said"),
    [
        ("orchard/pack.toml.txt", "rename pack.toml.txt"),
        ("orchard.zip", "holds orchard.zip; unpack it"),
        (None, "is a RAR archive"),
    ],
)
def test_what_is_nearly_a_zipped_pack_is_told_how_to_become_one(tmp_path, member, said):
    (path := tmp_path / "mail.zip").write_bytes(b"Rar!\x1a\x07\x01\0")
    if member:
        with ZipFile(path, "w") as archive:
            archive.writestr(member, "")
    with pytest.raises(ContentError, match=said):
        install_pack(path)


def test_a_download_that_broke_off_is_told_from_a_file_that_is_no_zip(draft):
    path = draft.zipped()
    path.write_bytes(path.read_bytes()[:9999])
    with pytest.raises(ContentError, match="is cut short"):
        install_pack(path)


@pytest.mark.parametrize(
    ("on_disk", "in_the_tileset"),
    [
        ("маи\u0306.png", "май.png"),
        ("май.png", "маи\u0306.png"),
        ("Arrows.PNG", "arrows.png"),
        ("arrows.png", "arrows.png "),
        ("СТРЕЛКИ.png", "../Tracks/стрелки.png"),
        ("arrows.png", "..\\tracks\\arrows.png"),
    ],
)
def test_an_image_is_found_under_any_spelling_that_some_system_accepts(
    draft, on_disk, in_the_tileset
):
    rename_arrows(draft, on_disk, in_the_tileset)
    assert draft.problems == []
    for pack in (open_pack(draft.folder), install_pack(draft.zipped())):
        assert on_disk in {tile.image.name for tile in load_tiles(pack.folder / draft.track)}


@pytest.mark.parametrize(
    "name", ["pack.toml", "maps", "maps/tracks/orchard__tale.tmx", TILESET, "art"]
)
def test_any_other_name_in_the_wrong_case_is_the_same_pack(draft, name):
    picture = (draft.folder / ARROWS).read_bytes()
    draft.write("art/adventures/orchard__tale.png", picture)
    digest, path = open_pack(draft.folder).digest, draft.folder / name
    path.rename(path.with_name(path.name.upper()))
    assert (draft.problems, install_pack(draft.zipped()).digest) == ([], digest)
    assert portrait_of("adventures", "orchard__tale")[0].read_bytes() == picture


def test_a_tilesets_image_may_lie_among_the_art(draft):
    draft.write("art/arrows.png", (draft.folder / ARROWS).read_bytes())
    draft.edit(TILESET, "../tiles/tracks", "../../art")
    assert draft.problems == []
