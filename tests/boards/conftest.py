"""A three-space hamlet, which each test changes in one place."""

import pytest

HAMLET = """<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" renderorder="right-down" width="3" height="2"
     tilewidth="64" tileheight="64" infinite="0">
 <tileset firstgid="1" source="ground.tsx"/>
 <tileset firstgid="5" source="props.tsx"/>
 <layer id="1" name="ground" width="3" height="2">
  <data encoding="csv">1,0,0,0,0,4</data>
 </layer>
 <objectgroup id="2" name="spaces">
  <object id="1" name="lane" type="street" x="0" y="0" width="60" height="100"/>
  <object id="2" name="inn" type="location" x="64" y="0" width="60" height="100">
   <properties><property name="unstable" type="bool" value="true"/></properties>
  </object>
  <object id="3" name="mill" type="location" x="128" y="0" width="60" height="100"/>
 </objectgroup>
 <objectgroup id="3" name="links">
  <object id="4" type="link" x="30" y="50">
   <properties><property name="forward" value="white"/></properties>
   <polyline points="0,0 20,60 64,0"/>
  </object>
  <!--link-->
 </objectgroup>
 <objectgroup id="4" name="anchors">
  <object id="5" name="inn" type="label" x="90" y="99"><point/></object>
  <!--anchor-->
 </objectgroup>
 <!--layer-->
</map>
"""
GROUND = """<tileset name="ground" tilewidth="64" tileheight="64" tilecount="4" columns="2">
 <image source="ground.png" width="128" height="128"/>
</tileset>
"""
PROPS = """<tileset name="props" tilewidth="96" tileheight="160" tilecount="1" columns="0">
 <tile id="2"><image source="tree.png" width="96" height="160"/></tile>
</tileset>
"""


@pytest.fixture
def hamlet(tmp_path):
    """Writes the hamlet, with each (old, new) replacement made in the one place it fits."""

    def write(*changes):
        files = {"hamlet.tmx": HAMLET, "ground.tsx": GROUND, "props.tsx": PROPS}
        for old, new in changes:
            assert sum(text.count(old) for text in files.values()) == 1, old
            files = {name: text.replace(old, new) for name, text in files.items()}
        for name, text in files.items():
            (tmp_path / name).write_text(text, "utf-8")
        (tmp_path / "ground.png").touch()
        (tmp_path / "tree.png").touch()
        return tmp_path / "hamlet.tmx"

    return write
