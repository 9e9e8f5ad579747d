<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="buildings" tilewidth="320" tileheight="320" tilecount="30" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="320" height="320" source="tiles/buildings/train_station.png"/>
 </tile>
 <tile id="1">
  <image width="320" height="320" source="tiles/buildings/newspaper.png"/>
 </tile>
 <tile id="2">
  <image width="320" height="320" source="tiles/buildings/curio_shop.png"/>
 </tile>
 <tile id="3">
  <image width="320" height="320" source="tiles/buildings/bank.png"/>
 </tile>
 <tile id="4">
  <image width="320" height="320" source="tiles/buildings/asylum.png"/>
 </tile>
 <tile id="5">
  <image width="320" height="320" source="tiles/buildings/square.png"/>
 </tile>
 <tile id="6">
  <image width="320" height="320" source="tiles/buildings/roadhouse.png"/>
 </tile>
 <tile id="7">
  <image width="320" height="320" source="tiles/buildings/diner.png"/>
 </tile>
 <tile id="8">
  <image width="320" height="320" source="tiles/buildings/police_station.png"/>
 </tile>
 <tile id="9">
  <image width="320" height="320" source="tiles/buildings/isle.png"/>
 </tile>
 <tile id="10">
  <image width="320" height="320" source="tiles/buildings/docks.png"/>
 </tile>
 <tile id="11">
  <image width="320" height="320" source="tiles/buildings/unnamable.png"/>
 </tile>
 <tile id="12">
  <image width="320" height="320" source="tiles/buildings/general_store.png"/>
 </tile>
 <tile id="13">
  <image width="320" height="320" source="tiles/buildings/graveyard.png"/>
 </tile>
 <tile id="14">
  <image width="320" height="320" source="tiles/buildings/cave.png"/>
 </tile>
 <tile id="15">
  <image width="320" height="320" source="tiles/buildings/science_building.png"/>
 </tile>
 <tile id="16">
  <image width="320" height="320" source="tiles/buildings/administration.png"/>
 </tile>
 <tile id="17">
  <image width="320" height="320" source="tiles/buildings/library.png"/>
 </tile>
 <tile id="18">
  <image width="320" height="320" source="tiles/buildings/lodge.png"/>
 </tile>
 <tile id="19">
  <image width="320" height="320" source="tiles/buildings/witch_house.png"/>
 </tile>
 <tile id="20">
  <image width="320" height="320" source="tiles/buildings/woods.png"/>
 </tile>
 <tile id="21">
  <image width="320" height="320" source="tiles/buildings/magic_shop.png"/>
 </tile>
 <tile id="22">
  <image width="320" height="320" source="tiles/buildings/hospital.png"/>
 </tile>
 <tile id="23">
  <image width="320" height="320" source="tiles/buildings/boarding_house.png"/>
 </tile>
 <tile id="24">
  <image width="320" height="320" source="tiles/buildings/church.png"/>
 </tile>
 <tile id="25">
  <image width="320" height="320" source="tiles/buildings/historical_society.png"/>
 </tile>
 <tile id="26">
  <image width="320" height="320" source="tiles/buildings/sky.png"/>
 </tile>
 <tile id="27">
  <image width="320" height="320" source="tiles/buildings/lost.png"/>
 </tile>
 <tile id="28">
  <image width="320" height="320" source="tiles/buildings/jail.png"/>
 </tile>
 <tile id="29">
  <image width="320" height="320" source="tiles/buildings/outskirts.png"/>
 </tile>
</tileset>
