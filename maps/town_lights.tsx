<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="town_lights" tilewidth="448" tileheight="448" tilecount="6" columns="3">
 <tileoffset x="-192" y="192"/>
 <image source="tiles/town_lights.png" width="1344" height="896"/>
</tileset>
