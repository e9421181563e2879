<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-bramble-game">
    <comment>Bramble game</comment>
    <sub-class-of type="application/json"/>
    <icon name="bramble"/>
    <glob pattern="game.json" weight="60"/>
  </mime-type>
  <mime-type type="application/x-tiled-tmj">
    <comment>Tiled map (JSON)</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.tmj"/>
  </mime-type>
  <mime-type type="application/x-tiled-tmx">
    <comment>Tiled map</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.tmx"/>
  </mime-type>
</mime-info>
