<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="dunwich_roads" tilewidth="64" tileheight="64" tilecount="792" columns="36">
 <image source="tiles/dunwich_roads.png" width="2304" height="1408"/>
</tileset>
