<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="kingdom_fog" tilewidth="64" tileheight="64" tilecount="280" columns="20">
 <image source="../tiles/tracks/kingdom_fog.png" width="1280" height="896"/>
</tileset>
