<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="clearings" tilewidth="192" tileheight="192" tilecount="15" columns="3">
 <image source="../tiles/tracks/clearings.png" width="576" height="960"/>
</tileset>
