<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="innsmouth_plazas" tilewidth="384" tileheight="320" tilecount="5" columns="5">
 <image source="tiles/innsmouth_plazas.png" width="1920" height="320"/>
</tileset>
