<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="arrows" tilewidth="64" tileheight="64" tilecount="32" columns="8">
 <image source="../tiles/tracks/arrows.png" width="512" height="256"/>
</tileset>
