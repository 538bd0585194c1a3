<?xml version="1.0" encoding="UTF-8"?>
<!--
  A figure set for Cartload: the size of the cart, and the figures that fall into it.
  In this kind of file, a comment stands between marks like those around this one.

  Name may have 14 characters.
  A cell is BlockSize + BlockSpacing pixels wide: here 11 + 1 = 12.
  Window is the cart's left, right, top and bottom in pixels: here 96 / 12 = 8 columns, and 144 / 12 = 12 rows.
  A cart may be from 4 by 6 to 32 by 24. Side by side takes one of up to 15 by 22.
-->
<Game Name="Biscuit Tin" BlockSize="11" BlockSpacing="1" Window="0,96,144,0">

  <!--
    A set has up to 32 figures, and a figure up to 16 blocks. Each figure needs Type="Template".
    Kind is the fruit on its crates.
    A figure turns about 0, 0. PosX counts cells to the right of that, and PosY cells above it.
  -->
  <Figure Name="Crumb" Type="Template" Kind="Whitecurrant">
    <Block PosX="0" PosY="0"/>
  </Figure>

  <Figure Name="Finger" Type="Template" Kind="Lemon">
    <Block PosX="-1" PosY="0"/> <Block PosX="0" PosY="0"/> <Block PosX="1" PosY="0"/>
  </Figure>

  <Figure Name="Nibbled" Type="Template" Kind="Strawberry">
    <Block PosX="0" PosY="1"/>
    <Block PosX="0" PosY="0"/> <Block PosX="1" PosY="0"/>
  </Figure>

  <Figure Name="Fig roll" Type="Template" Kind="Fig">
    <Block PosX="-1" PosY="1"/> <Block PosX="0" PosY="1"/> <Block PosX="1" PosY="1"/>
    <Block PosX="-1" PosY="0"/> <Block PosX="0" PosY="0"/> <Block PosX="1" PosY="0"/>
  </Figure>

  <!-- The blocks of a figure need not touch side to side. -->
  <Figure Name="Broken" Type="Template" Kind="Orange">
    <Block PosX="1" PosY="1"/>
    <Block PosX="0" PosY="0"/>
  </Figure>
</Game>
