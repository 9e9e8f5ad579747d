<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="nightingale_ground" tilewidth="64" tileheight="64" tilecount="704" columns="32">
 <image source="../tiles/tracks/nightingale_ground.png" width="2048" height="1408"/>
</tileset>
