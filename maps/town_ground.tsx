<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="town_ground" tilewidth="64" tileheight="64" tilecount="144" columns="12">
 <image source="tiles/town_ground.png" width="768" height="768"/>
</tileset>
