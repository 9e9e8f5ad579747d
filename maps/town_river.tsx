<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="town_river" tilewidth="64" tileheight="64" tilecount="432" columns="48">
 <image source="tiles/town_river.png" width="3072" height="576"/>
</tileset>
