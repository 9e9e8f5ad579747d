<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="dunwich_scenery" tilewidth="128" tileheight="160" tilecount="24" columns="8">
 <tileoffset x="-32" y="0"/>
 <image source="tiles/dunwich_scenery.png" width="1024" height="480"/>
</tileset>
