<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="scenery" tilewidth="422" tileheight="338" tilecount="103" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="88" height="103" source="../tiles/tracks/scenery/apple_tree_1.png"/>
 </tile>
 <tile id="1">
  <image width="104" height="122" source="../tiles/tracks/scenery/apple_tree_2.png"/>
 </tile>
 <tile id="2">
  <image width="73" height="92" source="../tiles/tracks/scenery/bear.png"/>
 </tile>
 <tile id="3">
  <image width="75" height="132" source="../tiles/tracks/scenery/birch_autumn_1.png"/>
 </tile>
 <tile id="4">
  <image width="76" height="153" source="../tiles/tracks/scenery/birch_autumn_2.png"/>
 </tile>
 <tile id="5">
  <image width="80" height="132" source="../tiles/tracks/scenery/birch_spring_1.png"/>
 </tile>
 <tile id="6">
  <image width="75" height="153" source="../tiles/tracks/scenery/birch_spring_2.png"/>
 </tile>
 <tile id="7">
  <image width="78" height="132" source="../tiles/tracks/scenery/birch_summer_1.png"/>
 </tile>
 <tile id="8">
  <image width="76" height="153" source="../tiles/tracks/scenery/birch_summer_2.png"/>
 </tile>
 <tile id="9">
  <image width="243" height="174" source="../tiles/tracks/scenery/bog.png"/>
 </tile>
 <tile id="10">
  <image width="62" height="38" source="../tiles/tracks/scenery/bush.png"/>
 </tile>
 <tile id="11">
  <image width="60" height="41" source="../tiles/tracks/scenery/bush_autumn.png"/>
 </tile>
 <tile id="12">
  <image width="60" height="40" source="../tiles/tracks/scenery/bush_marsh.png"/>
 </tile>
 <tile id="13">
  <image width="60" height="39" source="../tiles/tracks/scenery/bush_roses.png"/>
 </tile>
 <tile id="14">
  <image width="60" height="40" source="../tiles/tracks/scenery/bush_steppe.png"/>
 </tile>
 <tile id="15">
  <image width="344" height="338" source="../tiles/tracks/scenery/chest_oak.png"/>
 </tile>
 <tile id="16">
  <image width="130" height="182" source="../tiles/tracks/scenery/church.png"/>
 </tile>
 <tile id="17">
  <image width="124" height="115" source="../tiles/tracks/scenery/church_sunken.png"/>
 </tile>
 <tile id="18">
  <image width="36" height="29" source="../tiles/tracks/scenery/cornflowers.png"/>
 </tile>
 <tile id="19">
  <image width="145" height="174" source="../tiles/tracks/scenery/crossroads_stone.png"/>
 </tile>
 <tile id="20">
  <image width="76" height="16" source="../tiles/tracks/scenery/crumbs.png"/>
 </tile>
 <tile id="21">
  <image width="35" height="111" source="../tiles/tracks/scenery/cypress_1.png"/>
 </tile>
 <tile id="22">
  <image width="41" height="132" source="../tiles/tracks/scenery/cypress_2.png"/>
 </tile>
 <tile id="23">
  <image width="36" height="29" source="../tiles/tracks/scenery/daisies.png"/>
 </tile>
 <tile id="24">
  <image width="135" height="83" source="../tiles/tracks/scenery/duck_in_ice_hole.png"/>
 </tile>
 <tile id="25">
  <image width="294" height="201" source="../tiles/tracks/scenery/fair.png"/>
 </tile>
 <tile id="26">
  <image width="54" height="54" source="../tiles/tracks/scenery/feather.png"/>
 </tile>
 <tile id="27">
  <image width="40" height="36" source="../tiles/tracks/scenery/feather_grass.png"/>
 </tile>
 <tile id="28">
  <image width="172" height="132" source="../tiles/tracks/scenery/ferry.png"/>
 </tile>
 <tile id="29">
  <image width="70" height="130" source="../tiles/tracks/scenery/fir_1.png"/>
 </tile>
 <tile id="30">
  <image width="84" height="152" source="../tiles/tracks/scenery/fir_2.png"/>
 </tile>
 <tile id="31">
  <image width="62" height="114" source="../tiles/tracks/scenery/fir_snowy_1.png"/>
 </tile>
 <tile id="32">
  <image width="74" height="137" source="../tiles/tracks/scenery/fir_snowy_2.png"/>
 </tile>
 <tile id="33">
  <image width="58" height="92" source="../tiles/tracks/scenery/fir_young.png"/>
 </tile>
 <tile id="34">
  <image width="58" height="84" source="../tiles/tracks/scenery/fir_young_snowy.png"/>
 </tile>
 <tile id="35">
  <image width="88" height="75" source="../tiles/tracks/scenery/fountain.png"/>
 </tile>
 <tile id="36">
  <image width="80" height="73" source="../tiles/tracks/scenery/fox.png"/>
 </tile>
 <tile id="37">
  <image width="101" height="74" source="../tiles/tracks/scenery/frog_princess.png"/>
 </tile>
 <tile id="38">
  <image width="422" height="235" source="../tiles/tracks/scenery/garden_wall.png"/>
 </tile>
 <tile id="39">
  <image width="302" height="260" source="../tiles/tracks/scenery/gate_whitestone.png"/>
 </tile>
 <tile id="40">
  <image width="308" height="260" source="../tiles/tracks/scenery/gate_winter.png"/>
 </tile>
 <tile id="41">
  <image width="53" height="49" source="../tiles/tracks/scenery/goose.png"/>
 </tile>
 <tile id="42">
  <image width="50" height="62" source="../tiles/tracks/scenery/hare.png"/>
 </tile>
 <tile id="43">
  <image width="144" height="121" source="../tiles/tracks/scenery/hare_white.png"/>
 </tile>
 <tile id="44">
  <image width="134" height="82" source="../tiles/tracks/scenery/hares_in_a_boat.png"/>
 </tile>
 <tile id="45">
  <image width="68" height="81" source="../tiles/tracks/scenery/haystack.png"/>
 </tile>
 <tile id="46">
  <image width="96" height="172" source="../tiles/tracks/scenery/hen_legged_hut.png"/>
 </tile>
 <tile id="47">
  <image width="67" height="86" source="../tiles/tracks/scenery/heron.png"/>
 </tile>
 <tile id="48">
  <image width="93" height="85" source="../tiles/tracks/scenery/horse.png"/>
 </tile>
 <tile id="49">
  <image width="83" height="77" source="../tiles/tracks/scenery/horse_bay.png"/>
 </tile>
 <tile id="50">
  <image width="64" height="33" source="../tiles/tracks/scenery/ice_floe.png"/>
 </tile>
 <tile id="51">
  <image width="134" height="118" source="../tiles/tracks/scenery/izba_green.png"/>
 </tile>
 <tile id="52">
  <image width="134" height="118" source="../tiles/tracks/scenery/izba_red.png"/>
 </tile>
 <tile id="53">
  <image width="134" height="134" source="../tiles/tracks/scenery/izba_snowy.png"/>
 </tile>
 <tile id="54">
  <image width="134" height="118" source="../tiles/tracks/scenery/izba_thatched.png"/>
 </tile>
 <tile id="55">
  <image width="256" height="260" source="../tiles/tracks/scenery/koscheis_castle.png"/>
 </tile>
 <tile id="56">
  <image width="138" height="151" source="../tiles/tracks/scenery/ladya.png"/>
 </tile>
 <tile id="57">
  <image width="58" height="85" source="../tiles/tracks/scenery/lantern.png"/>
 </tile>
 <tile id="58">
  <image width="108" height="127" source="../tiles/tracks/scenery/maple.png"/>
 </tile>
 <tile id="59">
  <image width="36" height="29" source="../tiles/tracks/scenery/marigolds.png"/>
 </tile>
 <tile id="60">
  <image width="254" height="202" source="../tiles/tracks/scenery/mountain_1.png"/>
 </tile>
 <tile id="61">
  <image width="204" height="147" source="../tiles/tracks/scenery/mountain_2.png"/>
 </tile>
 <tile id="62">
  <image width="144" height="107" source="../tiles/tracks/scenery/mountain_3.png"/>
 </tile>
 <tile id="63">
  <image width="103" height="126" source="../tiles/tracks/scenery/oak_autumn.png"/>
 </tile>
 <tile id="64">
  <image width="108" height="127" source="../tiles/tracks/scenery/oak_summer.png"/>
 </tile>
 <tile id="65">
  <image width="272" height="238" source="../tiles/tracks/scenery/palace.png"/>
 </tile>
 <tile id="66">
  <image width="53" height="63" source="../tiles/tracks/scenery/pike.png"/>
 </tile>
 <tile id="67">
  <image width="36" height="29" source="../tiles/tracks/scenery/poppies.png"/>
 </tile>
 <tile id="68">
  <image width="55" height="65" source="../tiles/tracks/scenery/reeds_1.png"/>
 </tile>
 <tile id="69">
  <image width="57" height="57" source="../tiles/tracks/scenery/reeds_2.png"/>
 </tile>
 <tile id="70">
  <image width="341" height="337" source="../tiles/tracks/scenery/robbers_oak.png"/>
 </tile>
 <tile id="71">
  <image width="68" height="40" source="../tiles/tracks/scenery/rock.png"/>
 </tile>
 <tile id="72">
  <image width="68" height="40" source="../tiles/tracks/scenery/rock_snowy.png"/>
 </tile>
 <tile id="73">
  <image width="63" height="82" source="../tiles/tracks/scenery/scarecrow.png"/>
 </tile>
 <tile id="74">
  <image width="194" height="168" source="../tiles/tracks/scenery/serpent.png"/>
 </tile>
 <tile id="75">
  <image width="36" height="50" source="../tiles/tracks/scenery/sheaf.png"/>
 </tile>
 <tile id="76">
  <image width="27" height="71" source="../tiles/tracks/scenery/skull_post.png"/>
 </tile>
 <tile id="77">
  <image width="188" height="229" source="../tiles/tracks/scenery/sleeping_head.png"/>
 </tile>
 <tile id="78">
  <image width="82" height="104" source="../tiles/tracks/scenery/snag.png"/>
 </tile>
 <tile id="79">
  <image width="63" height="98" source="../tiles/tracks/scenery/snowman.png"/>
 </tile>
 <tile id="80">
  <image width="86" height="81" source="../tiles/tracks/scenery/stall.png"/>
 </tile>
 <tile id="81">
  <image width="108" height="95" source="../tiles/tracks/scenery/stone_idol.png"/>
 </tile>
 <tile id="82">
  <image width="63" height="70" source="../tiles/tracks/scenery/sunflowers.png"/>
 </tile>
 <tile id="83">
  <image width="73" height="56" source="../tiles/tracks/scenery/swan.png"/>
 </tile>
 <tile id="84">
  <image width="302" height="243" source="../tiles/tracks/scenery/terem_harvest.png"/>
 </tile>
 <tile id="85">
  <image width="288" height="295" source="../tiles/tracks/scenery/terem_stilts.png"/>
 </tile>
 <tile id="86">
  <image width="282" height="291" source="../tiles/tracks/scenery/terem_summer.png"/>
 </tile>
 <tile id="87">
  <image width="46" height="33" source="../tiles/tracks/scenery/toadstools.png"/>
 </tile>
 <tile id="88">
  <image width="197" height="162" source="../tiles/tracks/scenery/toll_bar.png"/>
 </tile>
 <tile id="89">
  <image width="154" height="147" source="../tiles/tracks/scenery/troll.png"/>
 </tile>
 <tile id="90">
  <image width="122" height="106" source="../tiles/tracks/scenery/turnip.png"/>
 </tile>
 <tile id="91">
  <image width="130" height="140" source="../tiles/tracks/scenery/walking_stove.png"/>
 </tile>
 <tile id="92">
  <image width="266" height="219" source="../tiles/tracks/scenery/water_king.png"/>
 </tile>
 <tile id="93">
  <image width="37" height="29" source="../tiles/tracks/scenery/water_lily.png"/>
 </tile>
 <tile id="94">
  <image width="92" height="46" source="../tiles/tracks/scenery/wattle.png"/>
 </tile>
 <tile id="95">
  <image width="233" height="202" source="../tiles/tracks/scenery/wayside_inn.png"/>
 </tile>
 <tile id="96">
  <image width="84" height="89" source="../tiles/tracks/scenery/well.png"/>
 </tile>
 <tile id="97">
  <image width="191" height="105" source="../tiles/tracks/scenery/whale_with_village.png"/>
 </tile>
 <tile id="98">
  <image width="96" height="111" source="../tiles/tracks/scenery/willow_1.png"/>
 </tile>
 <tile id="99">
  <image width="108" height="124" source="../tiles/tracks/scenery/willow_2.png"/>
 </tile>
 <tile id="100">
  <image width="128" height="157" source="../tiles/tracks/scenery/windmill.png"/>
 </tile>
 <tile id="101">
  <image width="100" height="87" source="../tiles/tracks/scenery/wolf.png"/>
 </tile>
 <tile id="102">
  <image width="94" height="75" source="../tiles/tracks/scenery/yurt.png"/>
 </tile>
</tileset>
