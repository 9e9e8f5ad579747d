<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="innsmouth_buildings" tilewidth="320" tileheight="320" tilecount="8" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="320" height="320" source="tiles/buildings/innsmouth_jail.png"/>
 </tile>
 <tile id="1">
  <image width="320" height="320" source="tiles/buildings/esoteric_order.png"/>
 </tile>
 <tile id="2">
  <image width="320" height="320" source="tiles/buildings/hotel.png"/>
 </tile>
 <tile id="3">
  <image width="320" height="320" source="tiles/buildings/grocery.png"/>
 </tile>
 <tile id="4">
  <image width="320" height="320" source="tiles/buildings/marsh_refinery.png"/>
 </tile>
 <tile id="5">
  <image width="320" height="320" source="tiles/buildings/falcon_point.png"/>
 </tile>
 <tile id="6">
  <image width="320" height="320" source="tiles/buildings/devil_reef.png"/>
 </tile>
 <tile id="7">
  <image width="320" height="320" source="tiles/buildings/yhanthlei.png"/>
 </tile>
</tileset>
