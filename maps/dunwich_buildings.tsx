<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="dunwich_buildings" tilewidth="320" tileheight="320" tilecount="9" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="320" height="320" source="tiles/buildings/wizards_hill.png"/>
 </tile>
 <tile id="1">
  <image width="320" height="320" source="tiles/buildings/whateley_farm.png"/>
 </tile>
 <tile id="2">
  <image width="320" height="320" source="tiles/buildings/cold_spring_glen.png"/>
 </tile>
 <tile id="3">
  <image width="320" height="320" source="tiles/buildings/gardner_place.png"/>
 </tile>
 <tile id="4">
  <image width="320" height="320" source="tiles/buildings/hopyard.png"/>
 </tile>
 <tile id="5">
  <image width="320" height="320" source="tiles/buildings/hermit_shack.png"/>
 </tile>
 <tile id="6">
  <image width="320" height="320" source="tiles/buildings/dunwich_village.png"/>
 </tile>
 <tile id="7">
  <image width="320" height="320" source="tiles/buildings/carnival.png"/>
 </tile>
 <tile id="8">
  <image width="320" height="320" source="tiles/buildings/brook_bridge.png"/>
 </tile>
</tileset>
