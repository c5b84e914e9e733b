<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-wellplayed-game">
    <comment>Well Played game</comment>
    <sub-class-of type="application/json"/>
    <icon name="wellplayed"/>
    <glob pattern="*.wpgame"/>
  </mime-type>
</mime-info>
