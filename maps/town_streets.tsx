<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="town_streets" tilewidth="128" tileheight="128" tilecount="12" columns="6">
 <tileoffset x="-32" y="32"/>
 <image source="tiles/town_streets.png" width="768" height="256"/>
</tileset>
