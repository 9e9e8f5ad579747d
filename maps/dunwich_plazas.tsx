<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="dunwich_plazas" tilewidth="384" tileheight="320" tilecount="4" columns="4">
 <image source="tiles/dunwich_plazas.png" width="1536" height="320"/>
</tileset>
