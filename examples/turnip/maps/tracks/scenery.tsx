<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="scenery" tilewidth="422" tileheight="338" tilecount="18" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="88" height="103" source="../tiles/tracks/scenery/apple_tree_1.png"/>
 </tile>
 <tile id="7">
  <image width="78" height="132" source="../tiles/tracks/scenery/birch_summer_1.png"/>
 </tile>
 <tile id="23">
  <image width="36" height="29" source="../tiles/tracks/scenery/daisies.png"/>
 </tile>
 <tile id="30">
  <image width="84" height="152" source="../tiles/tracks/scenery/fir_2.png"/>
 </tile>
 <tile id="41">
  <image width="53" height="49" source="../tiles/tracks/scenery/goose.png"/>
 </tile>
 <tile id="45">
  <image width="68" height="81" source="../tiles/tracks/scenery/haystack.png"/>
 </tile>
 <tile id="49">
  <image width="83" height="77" source="../tiles/tracks/scenery/horse_bay.png"/>
 </tile>
 <tile id="54">
  <image width="134" height="118" source="../tiles/tracks/scenery/izba_thatched.png"/>
 </tile>
 <tile id="59">
  <image width="36" height="29" source="../tiles/tracks/scenery/marigolds.png"/>
 </tile>
 <tile id="64">
  <image width="108" height="127" source="../tiles/tracks/scenery/oak_summer.png"/>
 </tile>
 <tile id="67">
  <image width="36" height="29" source="../tiles/tracks/scenery/poppies.png"/>
 </tile>
 <tile id="73">
  <image width="63" height="82" source="../tiles/tracks/scenery/scarecrow.png"/>
 </tile>
 <tile id="75">
  <image width="36" height="50" source="../tiles/tracks/scenery/sheaf.png"/>
 </tile>
 <tile id="82">
  <image width="63" height="70" source="../tiles/tracks/scenery/sunflowers.png"/>
 </tile>
 <tile id="90">
  <image width="122" height="106" source="../tiles/tracks/scenery/turnip.png"/>
 </tile>
 <tile id="94">
  <image width="92" height="46" source="../tiles/tracks/scenery/wattle.png"/>
 </tile>
 <tile id="96">
  <image width="84" height="89" source="../tiles/tracks/scenery/well.png"/>
 </tile>
 <tile id="100">
  <image width="128" height="157" source="../tiles/tracks/scenery/windmill.png"/>
 </tile>
</tileset>
