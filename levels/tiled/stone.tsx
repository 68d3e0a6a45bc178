<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="stone" tilewidth="64" tileheight="64" tilecount="32" columns="8">
 <image source="stone.png" width="512" height="256"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="solid"/>
 <tile id="2" type="solid"/>
 <tile id="3" type="solid"/>
 <tile id="4" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,64 64,0 64,64"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="5" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,64 0,0 64,64"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="6" type="one_way"/>
 <tile id="7" type="one_way"/>
 <tile id="8" type="solid"/>
 <tile id="9" type="solid"/>
 <tile id="10" type="solid"/>
 <tile id="11" type="solid"/>
 <tile id="12" type="solid"/>
 <tile id="13" type="solid"/>
 <tile id="14" type="spikes">
  <objectgroup draworder="index">
   <object id="1" x="0" y="32" width="64" height="32"/>
  </objectgroup>
 </tile>
 <tile id="16" type="solid"/>
 <tile id="17" type="solid"/>
 <tile id="18" type="solid"/>
 <tile id="19" type="solid"/>
 <tile id="24">
  <animation>
   <frame tileid="24" duration="130"/>
   <frame tileid="25" duration="130"/>
   <frame tileid="26" duration="130"/>
   <frame tileid="27" duration="130"/>
  </animation>
 </tile>
</tileset>
