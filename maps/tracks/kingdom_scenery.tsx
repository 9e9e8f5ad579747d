<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="kingdom_scenery" tilewidth="224" tileheight="306" tilecount="8" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="150" height="160" source="../tiles/tracks/kingdom_scenery/balalaika_tentacle.png"/>
 </tile>
 <tile id="1">
  <image width="224" height="240" source="../tiles/tracks/kingdom_scenery/carved_gate.png"/>
 </tile>
 <tile id="2">
  <image width="200" height="218" source="../tiles/tracks/kingdom_scenery/door_home.png"/>
 </tile>
 <tile id="3">
  <image width="200" height="306" source="../tiles/tracks/kingdom_scenery/gambrel_on_hens_legs.png"/>
 </tile>
 <tile id="4">
  <image width="112" height="184" source="../tiles/tracks/kingdom_scenery/gaslight.png"/>
 </tile>
 <tile id="5">
  <image width="96" height="82" source="../tiles/tracks/kingdom_scenery/shoggoth_loaf.png"/>
 </tile>
 <tile id="6">
  <image width="168" height="166" source="../tiles/tracks/kingdom_scenery/sleeping_turnip.png"/>
 </tile>
 <tile id="7">
  <image width="140" height="94" source="../tiles/tracks/kingdom_scenery/stranded_flivver.png"/>
 </tile>
</tileset>
