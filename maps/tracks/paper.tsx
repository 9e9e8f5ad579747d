<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="paper" tilewidth="64" tileheight="64" tilecount="16" columns="4">
 <image source="../tiles/tracks/paper.png" width="256" height="256"/>
</tileset>
