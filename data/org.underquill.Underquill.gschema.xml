<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="org.underquill.Underquill" path="/org/underquill/Underquill/">
    <key name="window-width" type="i">
      <default>1280</default>
      <summary>Window width</summary>
    </key>
    <key name="window-height" type="i">
      <default>800</default>
      <summary>Window height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="window-sidebar" type="b">
      <default>true</default>
      <summary>Whether the sidebar is shown</summary>
    </key>
    <key name="window-page" type="i">
      <default>0</default>
      <summary>The sidebar’s page, counted from 0</summary>
    </key>
    <key name="new-maps-scale" type="s">
      <default>'5 ft'</default>
      <summary>What a square of a new map stands for</summary>
    </key>
    <key name="new-maps-style" type="s">
      <default>'ink'</default>
      <summary>The style of new maps</summary>
    </key>
    <key name="stock-system" type="s">
      <default>'none'</default>
      <summary>The game system that new maps are stocked for</summary>
    </key>
    <key name="stock-party" type="s">
      <default>'4'</default>
      <summary>How many characters the party has</summary>
    </key>
    <key name="stock-party-level" type="s">
      <default>'3'</default>
      <summary>The party’s level</summary>
    </key>
    <key name="export-format" type="s">
      <default>'png'</default>
      <summary>The format that was exported last</summary>
    </key>
    <key name="export-options" type="a{sv}">
      <default>{}</default>
      <summary>The last choices for each format, as texts by FORMAT/OPTION</summary>
    </key>
    <key name="monitor-densities" type="a{sv}">
      <default>{}</default>
      <summary>The pixels an inch of each monitor that has been measured for play</summary>
    </key>
    <key name="took-over-key-file" type="b">
      <default>false</default>
      <summary>Whether the settings of earlier releases have been taken over</summary>
    </key>
  </schema>
</schemalist>
