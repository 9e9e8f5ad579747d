<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="town_plazas" tilewidth="352" tileheight="224" tilecount="9" columns="3">
 <tileoffset x="-16" y="16"/>
 <image source="tiles/town_plazas.png" width="1056" height="672"/>
</tileset>
