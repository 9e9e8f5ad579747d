<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="town_fences" tilewidth="64" tileheight="64" tilecount="9" columns="9">
 <image source="tiles/town_fences.png" width="576" height="64"/>
</tileset>
