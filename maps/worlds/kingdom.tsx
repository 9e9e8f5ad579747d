<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="kingdom" tilewidth="64" tileheight="64" tilecount="102" columns="6">
 <image source="../tiles/worlds/kingdom.png" width="384" height="1088"/>
</tileset>
