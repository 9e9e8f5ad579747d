<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="town_bridges" tilewidth="64" tileheight="64" tilecount="154" columns="22">
 <image source="tiles/town_bridges.png" width="1408" height="448"/>
</tileset>
