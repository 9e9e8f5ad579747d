<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="borders" tilewidth="64" tileheight="64" tilecount="10" columns="2">
 <image source="../tiles/tracks/borders.png" width="128" height="320"/>
</tileset>
