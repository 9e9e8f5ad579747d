<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="town_arrows" tilewidth="128" tileheight="128" tilecount="6" columns="3">
 <image source="tiles/town_arrows.png" width="384" height="256"/>
</tileset>
