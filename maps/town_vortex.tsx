<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="town_vortex" tilewidth="256" tileheight="256" tilecount="1" columns="1">
 <image source="tiles/town_vortex.png" width="256" height="256"/>
</tileset>
