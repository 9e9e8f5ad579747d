<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="waysides" tilewidth="192" tileheight="192" tilecount="26" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="100" height="140" source="../tiles/tracks/scenery/dead_oak.png"/>
 </tile>
 <tile id="1">
  <image width="72" height="128" source="../tiles/tracks/scenery/dead_fir.png"/>
 </tile>
 <tile id="2">
  <image width="80" height="54" source="../tiles/tracks/scenery/thorns.png"/>
 </tile>
 <tile id="3">
  <image width="84" height="44" source="../tiles/tracks/scenery/bones.png"/>
 </tile>
 <tile id="4">
  <image width="48" height="62" source="../tiles/tracks/scenery/crow_on_a_stump.png"/>
 </tile>
 <tile id="5">
  <image width="64" height="52" source="../tiles/tracks/scenery/broken_wheel.png"/>
 </tile>
 <tile id="6">
  <image width="140" height="44" source="../tiles/tracks/scenery/mist.png"/>
 </tile>
 <tile id="7">
  <image width="36" height="44" source="../tiles/tracks/scenery/wisp.png"/>
 </tile>
 <tile id="8">
  <image width="56" height="94" source="../tiles/tracks/scenery/wayside_cross.png"/>
 </tile>
 <tile id="9">
  <image width="80" height="42" source="../tiles/tracks/scenery/rail_fence.png"/>
 </tile>
 <tile id="10">
  <image width="56" height="88" source="../tiles/tracks/scenery/lamp_post.png"/>
 </tile>
 <tile id="11">
  <image width="192" height="192" source="../tiles/tracks/scenery/danger_1.png"/>
 </tile>
 <tile id="12">
  <image width="192" height="192" source="../tiles/tracks/scenery/danger_2.png"/>
 </tile>
 <tile id="13">
  <image width="192" height="192" source="../tiles/tracks/scenery/danger_3.png"/>
 </tile>
 <tile id="14">
  <image width="80" height="106" source="../tiles/tracks/scenery/signpost_nightingale_s02.png"/>
 </tile>
 <tile id="15">
  <image width="80" height="106" source="../tiles/tracks/scenery/signpost_nightingale_s12.png"/>
 </tile>
 <tile id="16">
  <image width="80" height="106" source="../tiles/tracks/scenery/signpost_kolobok_s02.png"/>
 </tile>
 <tile id="17">
  <image width="80" height="106" source="../tiles/tracks/scenery/signpost_kolobok_s10.png"/>
 </tile>
 <tile id="18">
  <image width="80" height="106" source="../tiles/tracks/scenery/signpost_kolobok_s19.png"/>
 </tile>
 <tile id="19">
  <image width="80" height="106" source="../tiles/tracks/scenery/signpost_water_king_s02.png"/>
 </tile>
 <tile id="20">
  <image width="80" height="106" source="../tiles/tracks/scenery/signpost_water_king_s12.png"/>
 </tile>
 <tile id="21">
  <image width="80" height="106" source="../tiles/tracks/scenery/signpost_firebird_s02.png"/>
 </tile>
 <tile id="22">
  <image width="80" height="106" source="../tiles/tracks/scenery/signpost_firebird_s20.png"/>
 </tile>
 <tile id="23">
  <image width="80" height="106" source="../tiles/tracks/scenery/signpost_koschei_s02.png"/>
 </tile>
 <tile id="24">
  <image width="80" height="106" source="../tiles/tracks/scenery/signpost_koschei_s13.png"/>
 </tile>
 <tile id="25">
  <image width="80" height="106" source="../tiles/tracks/scenery/signpost_koschei_s22.png"/>
 </tile>
</tileset>
