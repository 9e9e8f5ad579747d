<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="town_fog" tilewidth="640" tileheight="192" tilecount="2" columns="2">
 <image source="tiles/town_fog.png" width="1280" height="192"/>
</tileset>
